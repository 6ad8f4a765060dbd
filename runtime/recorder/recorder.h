/* The recorder: the allocator of a training run, in a library that other runs never load.
 *
 * Its layers, each of which includes only those before it:
 *
 *     lock, storage           signal-safe locks; vectors and tables in memory of their own
 *     modules, frame_rule     what is loaded where; how to step out of one frame
 *     contexts, known_stacks  the tree of calling contexts; stacks that need no walk
 *     stack                   from a stack to its context
 *     units, blocks           the training code that is attached; the heap's address range
 *     usage, slabs            how idle an object was; where objects and their records lie
 *     shard, clock            a thread's share of all that; the time of the run
 *     raw_file, snapshot      writing the profile
 *     process, services       forks; when the profile is written
 *     allocator               malloc and its kin
 *
 * This header is all that libcallsite sees of it.
 */
#ifndef CALLSITE_RECORDER_H
#define CALLSITE_RECORDER_H

#include "runtime/abi.h"
#include "runtime/delegate.h"
#include "runtime/settings.h"

struct recorder {
    struct delegate allocator;
    /* None of these changes errno. `snapshot` returns 0 or an error number. */
    void (*attach)(struct training_unit *unit);
    void (*detach)(struct training_unit *unit);
    void (*step)(void);
    void (*rearm)(void);
    int (*snapshot)(void);
};

/* The library's one export. `next` gets what is not recorded. Returns NULL without memory. */
typedef const struct recorder *recorder_start_function(const struct delegate *next,
                                                       const struct settings *settings);
#define RECORDER_START "callsite_recorder_start"

#endif
