/* The background thread's answers to `callsite stats`, `release` and `record`. */
#include <malloc.h>

#include "runtime/entry/training.h"
#include "runtime/heap/census.h"
#include "runtime/pages/cold_files.h"
#include "runtime/pages/page_out.h"
#include "runtime/sharing/background.h"
#include "runtime/sites/holders.h"

static void take_figures(struct answer *answer)
{
    struct heap_figures *figures = &answer->figures;
    struct census census = census_take();
    struct mallinfo2 all = mallinfo2();
    struct file_residency files = page_out_measure();
    figures->in_use = all.uordblks + all.hblkhd;
    figures->free = all.fordblks;
    figures->cold = census.in_use[COLD];
    answer->colouring = census_of_colouring(&census);
    figures->cached = files.cached;
    figures->paged_out = files.paged_out;
    if (settings()->cold_dir)
        figures->cold_dir = cold_files_work() ? COLD_DIR_WORKS : COLD_DIR_FAILS;
    figures->site_count = holders_find_largest(figures->sites);
}

static enum outcome outcome_of_recording(int error)
{
    if (error == ENOTSUP)
        return OUTCOME_NOT_TRAINING;
    if (error == EALREADY)
        return OUTCOME_NOT_RECORDING;
    return error ? OUTCOME_FAILED : OUTCOME_DONE;
}

static void answer_request(enum request_kind request, struct answer *answer)
{
    switch (request) {
    case REQUEST_STATS:
        take_figures(answer);
        return;
    case REQUEST_RELEASE:
        malloc_trim(0);
        page_out_all();
        return;
    case REQUEST_RECORD_START:
        answer->outcome = outcome_of_recording(answer->error = training_open_window());
        return;
    case REQUEST_RECORD_STOP:
        answer->error = training_close_window(answer->path, sizeof answer->path);
        answer->outcome = outcome_of_recording(answer->error);
        return;
    }
    answer->outcome = OUTCOME_UNKNOWN_REQUEST;
}

__attribute__((constructor)) static void offer_answers(void)
{
    background_answer_with(answer_request);
}
