# `make fuzz` runs every target, or TARGETS='trace api', for FUZZ_SECONDS each. With 0 it only replays their seeds.
FUZZ_SECONDS ?= 300
# Tracing comparisons of numbers would take most of the time. Those of texts are still followed.
FUZZ_CFLAGS := -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	-fno-sanitize-coverage=trace-cmp

FLAGS.fuzz = $(FLAGS.harness)

.PHONY: fuzz
fuzz: $(BUILD)/takt
	@$(MAKE) $(ON_ALL_CORES) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS) $(filter -Werror,$(CFLAGS))' \
		$(BUILD)/fuzz/takt-fuzz
	@bash fuzz/run.sh $(BUILD) $(FUZZ_SECONDS) $(TARGETS)

$(BUILD)/takt-fuzz: $(call objects,$(call sources,fuzz,c)) $(INTERNAL_ARCHIVES)
	$(LINK) -fsanitize=fuzzer $(call package_libs,$(HARNESS_PACKAGES))
