/* A priority queue of frames. Equal priorities come out by content, never by index. */
#ifndef CALLSITE_PROFILE_PLANNER_QUEUE_H
#define CALLSITE_PROFILE_PLANNER_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct queued {
    double priority;
    uint64_t height;      /* Of equal priorities, the lowest comes first, */
    uint64_t fingerprint; /* and then this decides. */
    uint32_t frame;
};

/* A zeroed queue is empty. Release `entries` with free. */
struct queue {
    struct queued *entries;
    size_t count;
};

void queue_push(struct queue *queue, struct queued entry);

/* Returns false when the queue is empty. */
bool queue_pop(struct queue *queue, struct queued *entry);

#endif
