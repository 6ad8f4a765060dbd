#include "runtime/pools/kept.h"

#include "runtime/pages/arena.h"

static struct extent take_out(struct heap *heap, size_t index)
{
    struct extent kept = heap->kept_large[index];
    for (; index + 1 < KEPT_LARGE_COUNT; index++)
        heap->kept_large[index] = heap->kept_large[index + 1];
    heap->kept_large[index] = (struct extent){0};
    return kept;
}

static size_t give_up_oldest(struct heap *heap)
{
    struct extent oldest = take_out(heap, 0);
    arena_give(oldest.start, oldest.size);
    return oldest.size;
}

void kept_give_up(struct heap *heap)
{
    while (heap->kept_large[0].size)
        give_up_oldest(heap);
    heap->most_kept = 0;
    heap->takes_large = false;
}

bool kept_add(struct heap *heap, struct extent freed)
{
    if (!heap->takes_large)
        return false;
    size_t count = 0, total = freed.size;
    while (count < KEPT_LARGE_COUNT && heap->kept_large[count].size)
        total += heap->kept_large[count++].size;
    for (; count == KEPT_LARGE_COUNT || total > MOST_KEPT; count--)
        total -= give_up_oldest(heap);
    heap->kept_large[count] = freed;
    heap_stir(heap, total - least(total, heap->most_kept));
    heap->most_kept = (uint32_t)most(heap->most_kept, total);
    return true;
}

struct extent kept_take(struct heap *heap, size_t size, size_t alignment)
{
    heap->takes_large = true;
    for (size_t index = heap->kept_large[0].size ? KEPT_LARGE_COUNT : 0; index-- > 0;) {
        struct extent kept = heap->kept_large[index];
        if (kept.size >= size && kept.size <= size + size / 4 &&
            ((uintptr_t)kept.start & (alignment - 1)) == 0)
            return take_out(heap, index);
    }
    return (struct extent){0};
}
