#include "runtime/recorder/objects/footprint.h"

#include "runtime/recorder/objects/shard.h"

static void visit_extents(void (*visit)(struct slice *extent, void *result), void *result)
{
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++) {
        if (!shard->allocations)
            continue;
        lock_take(&shard->lock);
        for (struct slice *slice = recorded.slices; slice < slices_end(); slice++)
            if (slice->owner == &shard->slabs)
                visit(slice, result);
        lock_release(&shard->lock);
    }
}

static void add_extent(struct slice *extent, void *result)
{
    struct mallinfo2 *info = result;
    if (!extent->block_size && extent->like_mapping) {
        info->hblks++;
        info->hblkhd += round_up(extent->large_size, CELL_SPAN);
        return;
    }
    const size_t size = extent->length * SLICE_SIZE;
    const size_t used = extent->block_size ? (size_t)extent->used * extent->block_size
                                           : round_up(extent->large_size, CELL_SPAN);
    info->arena += size;
    info->uordblks += used;
    info->fordblks += size - used;
}

void footprint_add(struct mallinfo2 *info)
{
    visit_extents(add_extent, info);
    const size_t spare = slices_spare_bytes();
    info->arena += spare;
    info->fordblks += spare;
}

static void trim_slab(struct slice *slab, void *released)
{
    if (!slab->block_size)
        return;
    for (size_t first = 0, end = 0; first < slab->capacity; first = ++end) {
        while (end < slab->capacity && (end >= slab->started || !slab->records[end].tally))
            end++;
        const size_t size = (end - first) * slab->block_size;
        if (size >= kernel_page_size() &&
            slices_discard_part(slice_memory(slab) + first * slab->block_size, size))
            slab->marks_lost = *(bool *)released = true;
    }
}

bool footprint_trim(void)
{
    bool released = slices_discard_spare();
    visit_extents(trim_slab, &released);
    return released;
}
