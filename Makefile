BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
HARNESS_PACKAGES := yaml-0.1 libxxhash

CORE_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard core/*/*.c))
HARNESS_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(filter-out harness/cli/main.c,$(wildcard harness/*/*.c harness/*/*/*.c)))
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/*/*.c tests/*/*/*.c))

all: $(BUILD)/takt

$(BUILD)/core/%.o: INCLUDES := -Icore
$(BUILD)/harness/%.o: INCLUDES := -Iharness -Iharness/include -D_XOPEN_SOURCE=700
$(BUILD)/tests/%.o: INCLUDES := -Icore -Iharness -Iharness/include -Itests -D_XOPEN_SOURCE=700
$(BUILD)/%_avx2.o: TARGET_FLAGS := -mavx2 -mbmi -mbmi2 -mpopcnt
$(BUILD)/%_avx512.o: TARGET_FLAGS := -mavx512f -mavx512dq -mavx512bw -mavx512vl -mbmi -mbmi2 -mpopcnt

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 $(WARNINGS) -Icore/include $(INCLUDES) $(CFLAGS) $(TARGET_FLAGS) -MMD -MP -c $< -o $@

$(BUILD)/libtakt.a: $(CORE_OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^
$(BUILD)/libtakt-harness.a: $(HARNESS_OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^
$(BUILD)/takt: $(BUILD)/harness/cli/main.o $(BUILD)/libtakt-harness.a $(BUILD)/libtakt.a
	$(CC) $(CFLAGS) $^ $(shell pkg-config --libs $(HARNESS_PACKAGES)) -o $@
$(BUILD)/takt-tests: $(TEST_OBJECTS) $(BUILD)/libtakt-harness.a $(BUILD)/libtakt.a
	$(CC) $(CFLAGS) $^ $(shell pkg-config --libs criterion $(HARNESS_PACKAGES)) -lm -o $@

-include $(CORE_OBJECTS:.o=.d) $(HARNESS_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)
