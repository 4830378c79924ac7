# `make coverage`: the share of lines and branches that the tests and the scenarios reach.
COVERAGE := $(BUILD)/coverage
# gcovr reads each of gcov's files once, and every report is made from its result.
COVERAGE_REPORT = gcovr --add-tracefile $(COVERAGE)/counts.json

# A forked worker writes its counts only if it ends with exit().
.PHONY: coverage
coverage:
	@$(PACKAGES) install gcovr
	@if [ -d $(COVERAGE) ]; then find $(COVERAGE) -name '*.gcda' -delete; fi
	@$(MAKE) --no-print-directory test BUILD=$(COVERAGE) CC=gcc CFLAGS='-O0 --coverage' CPPFLAGS=-D_exit=exit
	@gcovr --filter core/ --filter harness/ --json $(COVERAGE)/counts.json $(COVERAGE)/core $(COVERAGE)/harness
	@for part in harness core; do \
		echo "$$part/"; \
		$(COVERAGE_REPORT) --filter $$part/ --txt $(COVERAGE)/$$part.txt --print-summary \
			$$([ $$part = harness ] || echo --fail-under-line 95) || exit; \
	done
	@echo 'The lines that are missed are listed in $(COVERAGE)/core.txt and harness.txt.'
