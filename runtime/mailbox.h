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

/* From COLOURING_UNKNOWN_CACHE on, each is why some memory was left uncoloured. */
enum colouring_state {
    COLOURING_OFF,
    COLOURING_UNUSED,
    COLOURING_WORKS,
    COLOURING_UNKNOWN_CACHE,
    COLOURING_NO_CONTRAST,
    COLOURING_NO_SLICE,
    COLOURING_CHECK_FAILED,
    COLOURING_REFUSED,
    COLOURING_NO_MAPPINGS,
    COLOURING_LOCKED,
    COLOURING_NO_PAGES,
    COLOURING_NO_TIME,
    COLOURING_LIMITED,
};

static inline const char *colouring_sentence(uint32_t state)
{
    static const char *const sentences[] = {
        [COLOURING_OFF] = "the setting is off",
        [COLOURING_UNUSED] = "no polluting object has been allocated",
        [COLOURING_WORKS] = "it works",
        [COLOURING_UNKNOWN_CACHE] = "the system describes no cache that can be coloured",
        [COLOURING_NO_CONTRAST] = "timing cannot tell a cache miss from a hit",
        [COLOURING_NO_SLICE] = "no pages could be shown to share a slice",
        [COLOURING_CHECK_FAILED] = "gathered pages could not be shown to have their colours",
        [COLOURING_REFUSED] = "the kernel refuses to move pages",
        [COLOURING_NO_MAPPINGS] = "without userfaultfd, it would take too many mappings",
        [COLOURING_LOCKED] = "the memory is locked",
        [COLOURING_NO_PAGES] = "the kernel offers no more pages of those colours",
        [COLOURING_NO_TIME] = "the time for the search ran out",
        [COLOURING_LIMITED] = "it could take room that a limit on memory leaves to the program",
    };
    return state < sizeof sentences / sizeof *sentences ? sentences[state]
                                                        : "for an unknown reason";
}

struct colouring_figures {
    uint64_t in_use;        /* Bytes in coloured objects. */
    uint64_t given, missed; /* Bytes that it has coloured since the start, and has failed to. */
    uint64_t milliseconds;
    uint32_t state;          /* The latest failure, if there was any. */
    uint32_t colours, slice; /* The cache's, and those in the slice. */
};

struct answer {
    uint32_t outcome;
    int32_t error;
    struct heap_figures figures;        /* For REQUEST_STATS. */
    char path[4096];                    /* The raw profile, for REQUEST_RECORD_STOP. */
    struct colouring_figures colouring; /* For REQUEST_STATS. */
};

struct mailbox {
    _Atomic uint32_t asked, answered;
    _Atomic uint32_t request;
    struct answer answer;
};

#endif
