# The core built by other compilers and for other machines, each in $(BUILD)/cross/TARGET.
# TARGET.name is the compiler with its flags.
TARGET.wasm32 := clang --target=wasm32-wasi -O2 -msimd128
LINK_FLAGS.wasm32 := -Wl,--stack-first,-z,stack-size=1048576

# `make cross/wasm32/bench/bodies` makes that file with that compiler, which sees none of this machine's libraries.
cross/%: target = $(firstword $(subst /, ,$*))
cross/%: $(BUILD)/cross/include/xxhash.h
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/cross/$(target) $(BUILD)/$@ \
		CC=$(firstword $(TARGET.$(target))) AR=llvm-ar \
		CFLAGS='$(wordlist 2,99,$(TARGET.$(target))) $(filter -Werror,$(CFLAGS))' \
		CPPFLAGS='-isystem $(BUILD)/cross/include' LDFLAGS='$(LINK_FLAGS.$(target))'

.PHONY: wasm
wasm: cross/wasm32/libtakt.a

$(BUILD)/cross/include/xxhash.h: | have-CORE
	$(call announce,CP) cp $(shell $(PKG_CONFIG) --variable=includedir libxxhash)/xxhash.h $@
