#include "runtime/pools/hollow.h"

#include "runtime/pages/arena.h"

static size_t carved_end(const struct span *span)
{
    return (size_t)(span_tag_blocks(span) + span->carved) * span->block_size;
}

/* The offsets of the carved blocks that start in a slice, if it is missing. */
struct blocks {
    size_t first, end;
};

static struct blocks missing_in(const struct span *span, size_t slice)
{
    size_t start = slice * SLICE_SIZE, size = span->block_size;
    if (!span_misses(span, start))
        return (struct blocks){0};
    return (struct blocks){(start + size - 1) / size * size,
                           least(start + SLICE_SIZE, carved_end(span))};
}

#define EACH_MISSING_BLOCK(offset, span)                                                           \
    for (size_t slice = 0; slice < SLICE_COUNT; slice++)                                           \
        for (struct blocks blocks = missing_in(span, slice); blocks.end; blocks.end = 0)           \
            for (size_t offset = blocks.first; (offset) < blocks.end;                              \
                 (offset) += (span)->block_size)

uint32_t span_missing_blocks(const struct span *span)
{
    uint32_t count = 0;
    EACH_MISSING_BLOCK (offset, span)
        count++;
    return count;
}

static void count_free(size_t free_bytes[SLICE_COUNT], size_t start, size_t end)
{
    for (size_t stop; start < end; start = stop) {
        stop = least(round_up(start + 1, SLICE_SIZE), end);
        free_bytes[start / SLICE_SIZE] += stop - start;
    }
}

static struct free_block *block_at(const struct span *span, uint64_t offset)
{
    return (struct free_block *)(span_memory(span) + offset);
}

/* A bit for each slice of a page that no block in use touches. */
static unsigned free_slices(const struct span *span)
{
    size_t free_bytes[SLICE_COUNT] = {0};
    uint64_t offset = span->free;
    for (uint32_t left = list_length(span, offset); left; left--) {
        count_free(free_bytes, offset, offset + span->block_size);
        offset = block_at(span, offset)->link - span->key;
    }
    EACH_MISSING_BLOCK (missing, span)
        count_free(free_bytes, missing, missing + span->block_size);
    count_free(free_bytes, carved_end(span), SPAN_SIZE);

    unsigned slices = 0;
    size_t per_page = kernel_page_size() / SLICE_SIZE;
    for (size_t page = 0; page + per_page <= SLICE_COUNT; page += per_page) {
        size_t count = 0;
        while (count < per_page && free_bytes[page + count] == SLICE_SIZE)
            count++;
        slices |= count == per_page ? ((1U << per_page) - 1) << page : 0;
    }
    return slices;
}

/* It writes only the links that change, since after fork each written page is a copy. */
static void unlink_missing_blocks(struct span *span)
{
    uint64_t *place = &span->free, key = 0;
    for (uint64_t offset = span->free;; offset = block_at(span, offset)->link - span->key) {
        if (offset != LIST_END && span_misses(span, offset))
            continue;
        if (*place != key + offset)
            *place = key + offset;
        if (offset == LIST_END)
            return;
        place = &block_at(span, offset)->link;
        key = span->key;
    }
}

bool span_hollow(struct span *span)
{
    uint16_t *last_in_use = &span_returns(span)->in_use_when_hollowed;
    if (span->was_hollowed && *last_in_use == span_blocks_in_use(span))
        return false;
    span->was_hollowed = true;
    *last_in_use = (uint16_t)span_blocks_in_use(span);
    unsigned slices = free_slices(span);
    unsigned fresh = slices & ~span_missing(span);
    if (!fresh)
        return false;
    span_set_owner(span, span_heap(span), slices);
    unlink_missing_blocks(span);
    bool any = false;
    while (fresh) {
        unsigned first = (unsigned)__builtin_ctz(fresh);
        unsigned count = (unsigned)__builtin_ctz(~(slices >> first));
        any |= arena_lend_back(
            (struct extent){span_memory(span) + first * SLICE_SIZE, count * SLICE_SIZE});
        fresh &= ~0U << (first + count);
    }
    return any;
}

void span_restore(struct span *span)
{
    arena_use_again((struct extent){span_memory(span), SPAN_SIZE});
    uint64_t first = span->free, last = LIST_END;
    EACH_MISSING_BLOCK (offset, span) {
        if (last == LIST_END)
            first = offset;
        else
            block_link(span, block_at(span, last), offset);
        last = offset;
    }
    if (last != LIST_END)
        block_link(span, block_at(span, last), span->free);
    span->free = first;
    span_set_owner(span, span_heap(span), 0);
}
