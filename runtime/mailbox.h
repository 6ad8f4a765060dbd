/* How the `callsite` command asks a running process. The background thread has a memfd of this name
 * and layout as its only lasting descriptor, in a table of its own. The command opens it through
 * /proc, which the kernel allows only to the process's user and to root.
 *
 * An asker locks the file, waits until `answered` equals `asked`, sets `request`, adds one to
 * `asked`, and waits again. Both words are futexes. Neither side trusts what the other writes.
 *
 * Processes outlive upgrades, so requests and fields are only ever added at the end. */
#ifndef CALLSITE_MAILBOX_H
#define CALLSITE_MAILBOX_H

#include <stdint.h>

#define MAILBOX_NAME "callsite-mailbox"
#define MAILBOX_DESCRIPTOR 0
#define MAILBOX_SITES 20

enum request_kind { REQUEST_STATS = 1, REQUEST_RELEASE, REQUEST_RECORD_START, REQUEST_RECORD_STOP };

enum outcome {
    OUTCOME_DONE,
    OUTCOME_UNKNOWN_REQUEST,
    OUTCOME_NOT_TRAINING,
    OUTCOME_NOT_RECORDING,
    OUTCOME_FAILED, /* `error` says why. */
};

enum cold_dir_state { COLD_DIR_UNSET, COLD_DIR_WORKS, COLD_DIR_FAILS };

struct holding {
    uint64_t caller; /* The site's return address; 0 for all allocations that have no site. */
    uint64_t bytes, cold;
};

/* All in bytes. */
struct heap_figures {
    uint64_t in_use, cold, free;
    uint64_t cached, paged_out; /* Of cold files; see page_out.h. */
    uint32_t cold_dir;
    uint32_t site_count;
    struct holding sites[MAILBOX_SITES]; /* The largest first. */
};

struct answer {
    uint32_t outcome;
    int32_t error;
    struct heap_figures figures; /* For REQUEST_STATS. */
    char path[4096];             /* The raw profile, for REQUEST_RECORD_STOP. */
};

struct mailbox {
    _Atomic uint32_t asked, answered;
    _Atomic uint32_t request;
    struct answer answer;
};

#endif
