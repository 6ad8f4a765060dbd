#include "runtime/pools/lists.h"

static struct free_block *step(const struct span *span, uint64_t list, uint32_t *length)
{
    if (!span_has_block(span, list) || ++*length > span->carved)
        kernel_abort(MISUSE_LINK, span_memory(span));
    return (struct free_block *)(span_memory(span) + list);
}

struct list_walk list_walk(const struct span *span, uint64_t list)
{
    struct list_walk walk = {0};
    for (; list != LIST_END; list = walk.last->link - span->key)
        walk.last = step(span, list, &walk.length);
    return walk;
}

uint64_t list_sort(const struct span *span, uint64_t list)
{
    enum { WORD_BITS = 64, WORD_COUNT = SPAN_SIZE / ABI_GRANULE / WORD_BITS };
    uint64_t granules[WORD_COUNT] = {0};
    for (uint32_t length = 0; list != LIST_END;) {
        const struct free_block *block = step(span, list, &length);
        granules[list / ABI_GRANULE / WORD_BITS] |= (uint64_t)1 << list / ABI_GRANULE % WORD_BITS;
        list = block->link - span->key;
    }
    char *memory = span_memory(span);
    for (size_t word = WORD_COUNT; word-- > 0;) {
        for (uint64_t left = granules[word]; left;) {
            unsigned bit = WORD_BITS - 1 - (unsigned)__builtin_clzll(left);
            size_t offset = (word * WORD_BITS + bit) * ABI_GRANULE;
            left &= ~((uint64_t)1 << bit);
            block_link(span, memory + offset, list);
            list = offset;
        }
    }
    return list;
}

#define RACY_LOAD(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)

/* The list may be changing. A walk that meets a block which has left it gives up. */
static bool list_holds(const struct span *span, uint64_t list, uint64_t sought)
{
    for (size_t left = SPAN_SIZE / ABI_GRANULE; left && span_has_block(span, list); left--) {
        const struct free_block *block = (const void *)(span_memory(span) + list);
        if (RACY_LOAD(&block->stamp) != span->key)
            break;
        if (list == sought)
            return true;
        list = RACY_LOAD(&block->link) - span->key;
    }
    return false;
}

static bool batch_holds(const struct span *span, union batch batch, uint64_t sought)
{
    return batch.count && list_holds(span, batch.first, sought);
}

static bool is_on_a_list(const struct span *span, uint64_t offset, const struct heap *own)
{
    const uint64_t *list = RACY_LOAD(&span->list);
    if (list && list_holds(span, RACY_LOAD(list), offset) && RACY_LOAD(&span->list) == list)
        return true;
    const struct outgoing *outgoing = own ? &own->outbox[span_number(span) % OUTBOX_SIZE] : NULL;
    union batch returned = {.word = atomic_load(&span_returns(span)->batch)};
    return list_holds(span, RACY_LOAD(&span->free), offset) ||
           batch_holds(span, returned, offset) ||
           (outgoing && outgoing->span == span && batch_holds(span, outgoing->batch, offset));
}

/* An object in use holds the stamp, and even a valid link, if the program has copied stale bytes of
 * its stack into it. So a block counts as free only if it is found on a list, and found again in
 * case the first walk was led astray by the span's owner. */
void block_examine(const struct span *span, const void *object, const struct heap *own)
{
    uint64_t offset = offset_in_span(object);
    if (!span_has_block(span, offset))
        kernel_abort(MISUSE_POINTER, object);
    if (span_misses(span, offset))
        kernel_abort(MISUSE_TWICE, object);
    int findings = 0;
    while (findings < 2 && is_on_a_list(span, offset, own))
        findings++;
    if (findings == 2)
        kernel_abort(MISUSE_TWICE, object);
    if (span_heap(span) == own) {
        /* It may lie beyond a link that was overwritten. */
        list_walk(span, *span->list);
        list_walk(span, span->free);
    }
}
