/* Where a cycle stands: its folder, its present stage, and that stage's log. */
#ifndef CALLSITE_TOOL_PGO_PROGRESS_H
#define CALLSITE_TOOL_PGO_PROGRESS_H

#include <stdbool.h>

struct progress {
    char *folder; /* Holds the logs and the cycle's own files, and nothing of the user's. */
    unsigned stage_number, stage_count;
    const char *stage;
    char *log;
    char *raw_folder;  /* Each stage has its own, so that programs run by a build do not train. */
    bool moves_counts; /* GCC's counts are written below that folder too. */
};

struct progress progress_start(unsigned stage_count, bool moves_counts);

/* The folder stays after a failure. This does not return after a request to stop. */
void progress_end(struct progress *progress, bool done);

void begin_stage(struct progress *progress, const char *stage);

/* Reports the end of the log and the cause, and returns false. */
bool fail_stage(const struct progress *progress, const char *cause);

/* A line under the stage's heading. */
void remark_on_stage(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The warnings of `callsite build` and of the plugin in a link, which nobody would see in the log
 * of a stage that succeeds. */
void show_warnings(const struct progress *progress);

#endif
