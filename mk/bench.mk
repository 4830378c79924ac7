# `make bench` measures, on every row or on ROWS='crowd-* runners'. `make bench-check` only checks the results.
CXXFLAGS ?= -O2 -g
PEER_PACKAGES := chipmunk/chipmunk.h box2d

FLAGS.bench = -Ibench $(FLAGS.harness)
BENCH_SUPPORT := $(call objects,$(call sources,bench/support,c))
RUN_BENCH = set -f; MAKE='$(MAKE) $(ON_ALL_CORES)' bash bench/run.sh

.PHONY: bench bench-check plot get-peers
# In a folder of its own, so that no object from a debugging build is timed.
bench:
	+@$(RUN_BENCH) $(BUILD)/timed $(ROWS)
bench-check:
	+@$(RUN_BENCH) $(BUILD) --quick $(ROWS)
plot:
	@mkdir -p $(BUILD)
	+@MAKE='$(MAKE) $(ON_ALL_CORES)' bash bench/plot.sh $(BUILD)/timed > $(BUILD)/cost.svg
	cp $(BUILD)/cost.svg docs/cost.svg

BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,animation blocks bodies copy features outside portable rays)
$(BENCH_PROGRAMS): %: %.o $(BENCH_SUPPORT) $(BUILD)/internal/libtakt.a
	$(LINK) -lm
$(BUILD)/bench/blocks: $(BUILD)/harness/scenario/blocks.o

$(BUILD)/bench/import: $(BUILD)/bench/import.o $(BENCH_SUPPORT) $(INTERNAL_ARCHIVES)
	$(LINK) $(call package_libs,$(HARNESS_PACKAGES))

$(BUILD)/bench/bodies-shared: $(BUILD)/bench/bodies.o $(BENCH_SUPPORT) $(BUILD)/libtakt.so
	$(LINK)

$(BUILD)/bench/cell_loop: bench/cell_loop.c
	$(call announce,CC) $(CC) -O3 -march=native $< -o $@

get-peers:
	@$(PACKAGES) install $(PEER_PACKAGES)
$(call objects,bench/peers/chipmunk.c bench/peers/box2d.cpp) tidy/bench/peers/chipmunk.c tidy/bench/peers/box2d.cpp: \
	| get-peers

PEER_PARTS := $(BUILD)/bench/peers/main.o $(BENCH_SUPPORT) $(BUILD)/internal/libtakt.a
$(BUILD)/bench/chipmunk: $(BUILD)/bench/peers/chipmunk.o $(PEER_PARTS)
	$(LINK) -lchipmunk -lm
$(BUILD)/bench/box2d: $(BUILD)/bench/peers/box2d.o $(PEER_PARTS)
	$(call announce,LD) $(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(call package_libs,box2d)

$(BUILD)/%.o: %.cpp
	$(call announce,CXX) $(CXX) $(call source_flags,$<) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c $< -o $@
