/* Compares ticks as bytes. Whatever is wrong with the golden is left for the full comparison to find and report. */
#include "cli/draft.h"

#include "files/output.h"

#define SCRATCH "a temporary file"

static th_read next_of_golden(th_draft *draft, th_trace_tick *tick) {
    if (!draft->golden || draft->scratch.file || draft->golden->header.hashes_only != draft->header.hashes_only)
        return TH_READ_BAD;
    th_problem ignored = {0};
    th_read read = th_trace_next(draft->golden, tick, &ignored);
    th_problem_clear(&ignored);
    return read;
}

static bool start_scratch(th_draft *draft, th_problem *problem) {
    if (draft->scratch.file) return true;
    FILE *file = th_scratch_file(problem);
    if (!file) return false;
    draft->scratch = th_trace_write_header(file, draft->header);
    if (draft->shared_ticks && !th_trace_rewind(draft->golden, problem)) return false;
    th_trace_tick tick;
    for (int32_t i = 0; i < draft->shared_ticks; i++) {
        if (th_trace_next(draft->golden, &tick, problem) != TH_READ_TICK)
            return th_fail(problem, (th_place){.file = draft->golden->name}, "the golden changed while it was read");
        th_trace_write_tick(&draft->scratch, &tick);
    }
    return true;
}

bool th_draft_add(const th_trace_tick *tick, void *draft, th_problem *problem) {
    th_draft *self = draft;
    th_trace_tick golden;
    if (next_of_golden(self, &golden) == TH_READ_TICK && th_trace_ticks_equal(tick, &golden)) {
        self->shared_ticks++;
        return true;
    }
    if (!start_scratch(self, problem)) return false;
    th_trace_write_tick(&self->scratch, tick);
    return !ferror(self->scratch.file) || th_flush(self->scratch.file, SCRATCH, problem);
}

bool th_draft_matches(th_draft *draft) {
    th_trace_tick tick;
    return next_of_golden(draft, &tick) == TH_READ_END;
}

FILE *th_draft_finish(th_draft *draft, th_problem *problem) {
    if (!start_scratch(draft, problem)) return NULL;
    FILE *file = draft->scratch.file;
    th_trace_write_end(&draft->scratch);
    if (!th_flush(file, SCRATCH, problem)) return NULL;
    draft->scratch.file = NULL;
    rewind(file);
    return file;
}

void th_draft_free(th_draft *draft) {
    if (draft->scratch.file) fclose(draft->scratch.file);
}
