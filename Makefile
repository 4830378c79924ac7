# `make` builds the command and the libraries under build/. docs/building.md lists every target and variable.
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Libraries by their pkg-config names. scripts/packages.sh knows what each package manager calls them.
CORE_PACKAGES := libxxhash
HARNESS_PACKAGES := yaml-0.1 libxxhash expat jansson zlib libzstd
TEST_PACKAGES := criterion $(HARNESS_PACKAGES)

VERSION := $(shell sed -n 's/.*define TAKT_VERSION "\(.*\)"/\1/p' core/include/takt/types.h)

.PHONY: all core run test test-browser clean
.SUFFIXES:
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

include mk/compile.mk mk/libraries.mk mk/lint.mk mk/bench.mk mk/install.mk mk/cross.mk mk/matrix.mk mk/coverage.mk mk/fuzz.mk
include mk/examples.mk mk/browser.mk

all: $(BUILD)/takt $(LIBRARIES)
core: $(BUILD)/libtakt.a

$(BUILD)/takt: $(call objects,$(MAIN_SOURCE)) $(INTERNAL_ARCHIVES)
	$(LINK) $(call package_libs,$(HARNESS_PACKAGES))

$(BUILD)/takt-tests: $(call objects,$(TEST_SOURCES)) $(INTERNAL_ARCHIVES) $(call folders,$(TEST_SOURCES))
	$(LINK) $(call package_libs,$(TEST_PACKAGES)) -lm -pthread

run:
	@$(PACKAGES) install $(HARNESS_PACKAGES)
	@$(MAKE) $(ON_ALL_CORES) $(BUILD)/takt
	$(BUILD)/takt run

test:
	@$(PACKAGES) install $(TEST_PACKAGES)
	@$(MAKE) $(ON_ALL_CORES) $(BUILD)/takt $(BUILD)/takt-tests
	$(BUILD)/takt-tests
	$(BUILD)/takt run

test-browser: $(BUILD)/takt node_modules/.package-lock.json
	TAKT=$(abspath $(BUILD)/takt) node --test $(wildcard tests/browser/*.test.mjs)

clean:
	rm -rf $(BUILD)
