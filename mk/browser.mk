# `make npm` packs the core as WebAssembly with its ES module. `make browser` builds the page that uses it.
NPM := $(BUILD)/npm
PAGE := $(BUILD)/browser
NPM_SCRIPTS := $(wildcard packaging/npm/*.js)
NPM_MODULE := $(addprefix $(NPM)/,takt.wasm $(notdir $(NPM_SCRIPTS)))

.PHONY: npm browser serve
npm: $(BUILD)/takt-$(VERSION).tgz

# Made by cross/wasm32, from the archive that the benchmark times. It exports what the scripts call, and nothing else.
# Addresses stay below 2 GiB, where JavaScript reads them as positive.
WASM_EXPORTS = $(sort $(shell grep -ohE '\bc\.[a-z_]+' $(NPM_SCRIPTS) | cut -d. -f2))
WASM_MODULE = -nostartfiles -Wl,--no-entry,--strip-all,--max-memory=2147483648 $(WASM_EXPORTS:%=-Wl,--export=%)
$(BUILD)/takt.wasm: $(BUILD)/packaging/npm/bridge.o $(BUILD)/internal/libtakt.a $(NPM_SCRIPTS)
	$(LINK) $(WASM_MODULE)

$(NPM)/takt.wasm: cross/wasm32/takt.wasm
	@mkdir -p $(@D) && { cmp -s $(BUILD)/$< $@ || install -m 644 $(BUILD)/$< $@; }
$(NPM)/%: packaging/npm/%
	$(call announce,CP) cp $< $@

$(NPM)/index.d.ts: $(NPM_SCRIPTS) node_modules/.package-lock.json
	$(call announce,TSC) node_modules/.bin/tsc -p packaging/npm/tsconfig.json --outDir $(NPM)

$(BUILD)/takt-$(VERSION).tgz: $(NPM_MODULE) $(NPM)/node.mjs $(NPM)/index.d.ts packaging/npm/package.json.in docs/browser.md
	@$(FILL_IN) packaging/npm/package.json.in >$(NPM)/package.json
	@cp LICENSE $(NPM) && cp docs/browser.md $(NPM)/README.md
	$(call announce,NPM) cd $(NPM) && npm pack --silent --pack-destination .. >/dev/null

# The page is static files, which any web server can serve.
browser: $(NPM_MODULE) $(BUILD)/takt node_modules/.package-lock.json
	@mkdir -p $(PAGE)/takt
	@cp $(NPM_MODULE) $(PAGE)/takt
	@cp $(filter-out %.mjs %.yaml,$(wildcard examples/browser/*)) $(PAGE)
	@cp node_modules/pixi.js/dist/pixi.min.mjs $(PAGE)/pixi.js
	@$(BUILD)/takt save examples/browser/level.yaml -o $(PAGE)/level.takt

serve: browser
	@node examples/browser/serve.mjs $(PAGE) $(PORT)

test-browser: browser
test-browser: export PAGE := $(PAGE)
