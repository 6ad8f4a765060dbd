/* Writes the raw profile of this process so far. */
#ifndef CALLSITE_RECORDER_SNAPSHOT_H
#define CALLSITE_RECORDER_SNAPSHOT_H

#include <stdint.h>

/* Fixes the folder. One recorded allocation stands for `sample` of them. */
void snapshot_start(uint64_t sample);

/* Gives a new process a file of its own. */
void snapshot_name_process(void);

/* Returns 0 or an error number. The caller has blocked all signals and cancellation, and may have
 * interrupted the recorder. */
int snapshot_write(void);

/* The same, after which snapshots do nothing, in children too. EALREADY if they do nothing now. */
int snapshot_write_last(void);

/* Ends that, with a new file. The caller has stopped all shards. */
void snapshot_resume(void);

const char *snapshot_path(void);

/* Says on stderr why a snapshot failed, once in a process. */
void snapshot_complain(int error);

#endif
