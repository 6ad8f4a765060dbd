#include "profile/planner/queue.h"

#include "profile/base/memory.h"

static bool precedes(const struct queued *a, const struct queued *b)
{
    if (a->priority != b->priority)
        return a->priority > b->priority;
    return a->height != b->height ? a->height < b->height : a->fingerprint < b->fingerprint;
}

void queue_push(struct queue *queue, struct queued entry)
{
    size_t hole = APPEND(queue->entries, queue->count, entry);
    for (; hole > 0 && precedes(&entry, &queue->entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
        queue->entries[hole] = queue->entries[(hole - 1) / 2];
    queue->entries[hole] = entry;
}

bool queue_pop(struct queue *queue, struct queued *entry)
{
    if (queue->count == 0)
        return false;
    struct queued *entries = queue->entries;
    *entry = entries[0];
    const struct queued last = entries[--queue->count];
    size_t hole = 0;
    for (size_t child = 1; child < queue->count; child = 2 * hole + 1) {
        if (child + 1 < queue->count && precedes(&entries[child + 1], &entries[child]))
            child++;
        if (!precedes(&entries[child], &last))
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return true;
}
