# `make lint` and `make format`, on the whole tree or on FILES='a.c b.h folder'.
SHELL_SCRIPTS := $(wildcard .ci/*) $(call sources,$(CODE_FOLDERS),sh)
PYTHON_FILES := $(call sources,$(CODE_FOLDERS),py)
AWK_FILES := $(call sources,$(CODE_FOLDERS),awk)
WEB_FILES := $(wildcard *.mjs) $(foreach kind,js mjs css html,$(call sources,$(CODE_FOLDERS),$(kind)))
# The benchmark's baseline stays as it was written.
CODE := $(filter-out bench/cell_loop.c,$(foreach kind,c h cpp,$(call sources,$(CODE_FOLDERS),$(kind))))

chosen = $(if $(FILES),$(filter $(FILES) $(addsuffix /%,$(FILES:/=)),$1),$1)
TIDY_TARGETS := $(addprefix tidy/,$(call chosen,$(filter %.c %.cpp,$(CODE))))

.PHONY: lint format lint-format lint-shell lint-python lint-awk lint-js $(TIDY_TARGETS)
lint: lint-format lint-shell lint-python lint-awk lint-js $(TIDY_TARGETS)
	$(if $(call chosen,$(CODE) $(SHELL_SCRIPTS) $(PYTHON_FILES) $(AWK_FILES) $(WEB_FILES)),,$(error FILES names no source file))

lint-format:
	$(if $(call chosen,$(CODE)),@clang-format --dry-run --Werror $(call chosen,$(CODE)))

lint-shell:
	$(if $(call chosen,$(SHELL_SCRIPTS)),@shellcheck --external-sources $(call chosen,$(SHELL_SCRIPTS)))

lint-python:
	$(if $(call chosen,$(PYTHON_FILES)),@flake8 --max-line-length 120 $(call chosen,$(PYTHON_FILES)))

# The first END leaves before the program's own has run.
lint-awk:
	@for file in $(call chosen,$(AWK_FILES)); do gawk --lint=fatal -e 'END { exit }' -f $$file </dev/null || exit; done

lint-js: $(if $(call chosen,$(WEB_FILES)),node_modules/.package-lock.json)
	$(if $(call chosen,$(WEB_FILES)),@node_modules/.bin/eslint --max-warnings 0 $(call chosen,$(WEB_FILES)))
	$(if $(call chosen,$(WEB_FILES)),@node_modules/.bin/tsc)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

# Without carets, clang does not count aloud the warnings that it drops in system headers.
$(TIDY_TARGETS): tidy/%:
	@clang-tidy --quiet $* -- $(call source_flags,$*) $(CLANG_WARNINGS) -fno-caret-diagnostics

format:
	$(if $(call chosen,$(CODE)),@clang-format -i $(call chosen,$(CODE)))
