/* Whole stacks that have been walked before, with their contexts. Recognizing one takes a
 * comparison for each frame and no unwinding.
 *
 * The first candidate is found by where the stack starts. A candidate that differs in some frame
 * leads, by the address that is really there, to the next.
 */
#ifndef CALLSITE_RECORDER_KNOWN_STACKS_H
#define CALLSITE_RECORDER_KNOWN_STACKS_H

#include "runtime/recorder/base/storage.h"

#define KNOWN_STACK_DEPTH 64

/* A stack's frames, innermost first, are followed by one that has only its node, as `address`. */
struct known_frame {
    const uintptr_t *return_at;
    uintptr_t address;
};

struct known_stacks {
    VECTOR(struct known_frame) frames;
    struct table starts; /* From a key to the index of a stack's first frame, plus 1. */
    size_t refused;
};

/* Returns the node of the stack whose innermost return address lies at `return_at`. If that is 0,
 * `key` is the one to add the stack under. */
static inline uint32_t known_stacks_find(const struct known_stacks *known,
                                         const uintptr_t *return_at, uint64_t *key)
{
    *key = (uintptr_t)return_at;
    for (uint32_t start = 0; (start = table_find(&known->starts, *key));) {
        const struct known_frame *frame = &known->frames.items[start - 1];
        if (frame->return_at != return_at)
            break;
        while (frame->return_at && *frame->return_at == frame->address)
            frame++;
        if (!frame->return_at)
            return frame->address;
        *key = (*key * 0xff51afd7ed558ccdU + *frame->return_at) | 1;
    }
    return 0;
}

/* Returns room for `depth` frames, which the caller must fill, or NULL. Only frames of fixed size
 * may be added: each one that matches then proves that the next lies on the stack. */
struct known_frame *known_stacks_add(struct known_stacks *known, uint64_t key, size_t depth,
                                     uint32_t node);

void known_stacks_clear(struct known_stacks *known);

#endif
