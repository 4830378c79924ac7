# The sources, the flags that each of them gets, and how they are compiled and linked.
sources = $(sort $(wildcard $(foreach depth,* */* */*/*,$(addsuffix /$(depth).$2,$1))))
objects = $(patsubst %,$(BUILD)/%.o,$(basename $1))
# As prerequisites, these relink a target when one of its sources is deleted.
folders = $(sort $(dir $1))

CODE_FOLDERS := core harness tests bench fuzz examples packaging scripts
MAIN_SOURCE := harness/cli/main.c
CORE_SOURCES := $(call sources,core,c)
HARNESS_SOURCES := $(filter-out $(MAIN_SOURCE),$(call sources,harness,c))
TEST_SOURCES := $(call sources,tests,c)

MACHINE := $(shell $(CC) $(CFLAGS) -dumpmachine)
ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

PACKAGES := PKG_CONFIG='$(PKG_CONFIG)' sh scripts/packages.sh
package_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $1))
package_libs = $(shell $(PKG_CONFIG) --libs $1)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wformat=2
# Clang takes each use of an enum as an int for a change of sign. gcc checks the real ones.
# Hot loops join conditions with & and | on purpose, to keep branches out.
CLANG_WARNINGS := -Wno-sign-conversion -Wno-bitwise-instead-of-logical
COMPILER_WARNINGS := $(if $(findstring clang,$(shell $(CC) --version)),$(CLANG_WARNINGS))
LANGUAGE.c := -std=c11 -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE.cpp := -std=c++11
POSIX := -D_XOPEN_SOURCE=700

# What the sources under each top folder may include.
FLAGS.core = -Icore $(call package_flags,$(CORE_PACKAGES))
FLAGS.harness = -Iharness -Iharness/include $(POSIX) $(call package_flags,$(HARNESS_PACKAGES))
FLAGS.packaging = -Iharness/include
FLAGS.tests = -Icore -Iharness -Iharness/include -Itests $(POSIX) $(call package_flags,$(TEST_PACKAGES))

# Only NAME_avx2.c and NAME_avx512.c may use those instructions: the core calls them once it has asked the processor.
ifneq ($(filter x86_64-% amd64-%,$(MACHINE)),)
FLAGS.avx2 := -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS.avx512 := -mavx512f -mavx512dq -mavx512bw -mavx512vl -mbmi -mbmi2 -mpopcnt
endif

# Both core/ and harness/ have a base/, and the harness's tests mean the harness's.
source_flags = $(LANGUAGE$(suffix $1)) $(WARNINGS) -Icore/include $(FLAGS.$(firstword $(subst /, ,$1))) \
	$(if $(filter tests/harness/%,$1),-iquote harness) $(if $(filter %/sixteen_lanes.c,$1),-Wno-psabi) \
	$(foreach set,avx2 avx512,$(if $(filter %_$(set).c,$1),$(FLAGS.$(set))))

# A line for each file made; V=1 shows the commands instead.
announce = $(if $(V),,@printf '  %-4s %s\n' $1 $@;) mkdir -p $(@D) &&
LINK = $(call announce,LD) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a %.so,$^) $(LDLIBS)

$(BUILD)/%.o: %.c
	$(call announce,CC) $(CC) $(call source_flags,$<) $(COMPILER_WARNINGS) $(PIC) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The player's page, style and scripts, as an array in C.
PLAYER_PAGE := $(BUILD)/generated/player_page
$(PLAYER_PAGE).c: harness/view/embed.sh harness/view/page $(wildcard harness/view/page/*)
	$(call announce,GEN) sh harness/view/embed.sh harness/view/page >$@
$(PLAYER_PAGE).o: $(PLAYER_PAGE).c
	$(call announce,CC) $(CC) $(LANGUAGE.c) -Iharness $(PIC) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

# Stops before the first compiler error if a library is missing, and names its package.
.PHONY: have-CORE have-HARNESS have-TEST
have-CORE have-HARNESS have-TEST: have-%:
	@$(PACKAGES) check $($*_PACKAGES)
$(call objects,$(CORE_SOURCES)): | have-CORE
$(call objects,$(HARNESS_SOURCES) $(MAIN_SOURCE)): | have-HARNESS
$(call objects,$(TEST_SOURCES)): | have-TEST

-include $(call sources,$(addprefix $(BUILD)/,$(CODE_FOLDERS)),d)
