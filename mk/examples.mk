# `make examples` builds the programs of examples/ as a user would: from the public headers and libraries alone.
EXAMPLE_PACKAGES := sdl2
EXAMPLES := $(addprefix $(BUILD)/examples/,first bounce rollback mine-game mine-takt trail)
TRAIL_SOURCES := $(call sources,examples/sdl,c)
WITH_HARNESS = $(LINK) $(call package_libs,$(HARNESS_PACKAGES) $1)

FLAGS.examples = -Iharness/include
$(call objects,$(TRAIL_SOURCES)) $(addprefix tidy/,$(TRAIL_SOURCES)): FLAGS.examples += $(call package_flags,$(EXAMPLE_PACKAGES))
$(call objects,$(TRAIL_SOURCES)) $(addprefix tidy/,$(TRAIL_SOURCES)): | get-sdl

.PHONY: examples get-sdl
examples: $(EXAMPLES)

get-sdl:
	@$(PACKAGES) install $(EXAMPLE_PACKAGES)

$(BUILD)/examples/first $(BUILD)/examples/rollback: %: %.o $(BUILD)/libtakt.a
	$(LINK)
$(BUILD)/examples/bounce: %: %.o $(BUILD)/libtakt.a
	$(call announce,LD) $(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^

GAME_LIBRARIES := $(BUILD)/libtakt-harness.a $(BUILD)/libtakt.a
$(BUILD)/examples/mine-game: $(call objects,examples/host/game.c examples/host/mine.c) $(GAME_LIBRARIES)
	$(WITH_HARNESS)
$(BUILD)/examples/mine-takt: $(call objects,examples/host/command.c examples/host/mine.c) $(GAME_LIBRARIES)
	$(WITH_HARNESS)
$(BUILD)/examples/trail: $(call objects,$(TRAIL_SOURCES)) $(GAME_LIBRARIES)
	$(call WITH_HARNESS,$(EXAMPLE_PACKAGES))
