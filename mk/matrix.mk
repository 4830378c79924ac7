# `make matrix`: the scenarios in SCENARIOS replayed on every target below, with every tick's hash compared.
SCENARIOS ?= scenarios

TARGET.gcc-O0 := gcc -O0
TARGET.gcc-O3 := gcc -O3 -ffast-math
TARGET.clang-O0 := clang -O0
TARGET.clang-O3 := clang -O3 -ffast-math
TARGET.plain-c := gcc -O1 -DTAKT_NO_VECTOR_EXTENSIONS
TARGET.i686 := i686-linux-gnu-gcc -O2 -static -Wno-psabi
TARGET.aarch64 := aarch64-linux-gnu-gcc -O2 -static
TARGET.s390x := s390x-linux-gnu-gcc -O2 -static
TARGET.mingw := x86_64-w64-mingw32-gcc -O1

# What starts a target's programs.
RUN.i686 := qemu-i386
RUN.aarch64 := qemu-aarch64
RUN.s390x := qemu-s390x
RUN.wasm32 := node --no-warnings scripts/wasi.mjs

# The code paths that a target replays on; the default is the portable one.
PATHS.gcc-O3 := reference scalar avx2 avx512
PATHS.clang-O3 := scalar avx2 avx512

# Each also resumes from the snapshots of the one before it. MinGW's build is only linked.
REPLAYED := gcc-O0 s390x gcc-O3 i686 clang-O0 wasm32 clang-O3 aarch64 plain-c

.PHONY: matrix
matrix:
	@$(MAKE) $(ON_ALL_CORES) $(BUILD)/takt $(patsubst %,cross/%/replay,$(REPLAYED) mingw)
	@printf '%s\n' $(foreach name,$(REPLAYED),$(foreach path,$(or $(PATHS.$(name)),scalar),\
		'$(name) $(path) $(RUN.$(name)) $(BUILD)/cross/$(name)/replay')) | \
		bash scripts/matrix/compare.sh $(BUILD)/takt $(SCENARIOS)

$(BUILD)/replay: $(BUILD)/scripts/matrix/replay.o $(BUILD)/internal/libtakt.a
	$(LINK)
