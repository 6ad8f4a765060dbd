/* Finds the calling context of an allocation.
 *
 * Most stacks are known already. The others share most of their frames with the one walked before,
 * so a walk stops at the first frame that it saw last time, once a quick pass has found every
 * return address beyond it still in its place.
 *
 * In a deep stack that pass would make recursion quadratic. Beyond the innermost frames it checks
 * only the landmarks: frames that lengthened the context, which a call's third appearance does not.
 * A few deep stacks are kept, for coroutines or threads that take turns.
 */
#ifndef CALLSITE_RECORDER_STACK_H
#define CALLSITE_RECORDER_STACK_H

#include "runtime/recorder/unwind/contexts.h"
#include "runtime/recorder/unwind/frame_rule.h"
#include "runtime/recorder/unwind/known_stacks.h"

/* One return address of one module. */
struct call {
    struct frame_rule rule;
    uint64_t address; /* As the module's file numbers it. */
    uint32_t module;
    bool hidden; /* It is the runtime's own, and no part of a context. */
    bool in_loader;
};

struct level {
    const uintptr_t *return_at; /* Where the return address lies. */
    uintptr_t address;
    uint32_t call;
    uint32_t node;        /* The context of this frame and those outside it. */
    uint32_t to_landmark; /* How many levels there are up to the next landmark outside, with it. */
};

typedef VECTOR(struct level) level_vector;

enum { PARKED_STACKS = 7 };

struct walker {
    level_vector last;  /* The previous stack, outermost first. */
    level_vector fresh; /* The frames that differ from it, innermost first. */
    level_vector parked[PARKED_STACKS];
    size_t parkings;
    VECTOR(struct call) calls;
    struct known_stacks known;
    struct table by_address; /* Valid while `unloaded` equals modules_unloaded. */
    struct table by_location;
    unsigned unloaded;
};

/* A frame that has a frame pointer, from which the walk starts at its caller. */
struct first_frame {
    const uintptr_t *frame;
    uintptr_t top;
};
#define THIS_FRAME                                                                                 \
    ((struct first_frame){__builtin_frame_address(0), (uintptr_t)__builtin_dwarf_cfa()})

/* Leaves the frames of the module that holds `address` out of every context. */
void stack_hide_module(const void *address);

/* Returns the context's node, or 0 if not even the caller is known. */
uint32_t stack_context(struct walker *walker, struct contexts *contexts, struct first_frame first);

#endif
