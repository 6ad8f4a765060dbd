/* The recorder: the allocator of a training run, in a library that other runs never load.
 * This header is all that libcallsite sees of it.
 */
#ifndef CALLSITE_RECORDER_H
#define CALLSITE_RECORDER_H

#include <malloc.h>

#include "runtime/abi.h"
#include "runtime/os/settings.h"
#include "runtime/others/delegate.h"

struct recorder {
    struct delegate allocator;
    /* None of these changes errno. `snapshot` returns 0 or an error number. */
    void (*attach)(struct training_unit *unit);
    void (*detach)(struct training_unit *unit);
    void (*step)(void);
    void (*load)(const void *address, const void *caller);
    unsigned long *(*keep_frame)(const void *top, const void *bottom, size_t pushed);
    int (*snapshot)(void);
    void (*add_footprint)(struct mallinfo2 *info);
    bool (*trim)(void);
    /* For a thread that blocks all signals; see window.h. */
    int (*open_window)(void);
    int (*close_window)(char *path, size_t room);
};

/* The library's one export. `next` gets what is not recorded. Returns NULL without memory.
 * Its name changes with the structures, for an upgrade may come between loading the two libraries.
 */
typedef const struct recorder *recorder_start_function(const struct delegate *next,
                                                       const struct settings *settings);
#define RECORDER_START "callsite_recorder_start_2"

#endif
