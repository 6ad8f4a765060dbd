#include "runtime/recorder/objects/slices.h"

#include <string.h>

#include "runtime/recorder/base/owned_lock.h"

/* The range grows in small steps at first, since mlockall counts all that is mapped; then by a huge
 * page, and then by what has a huge page of cells. */
#define SMALL_GROWTH (2 * SLICE_SIZE)
#define GROWTH (HUGE_PAGE_SIZE / sizeof(cell) * CELL_SPAN)
#define DESCRIPTOR_GROWTH (64 * KIB)

/* Under a limit on memory, the range takes one part in this many. What does not fit goes to the
 * next allocator, so the program is left with most of its limit. */
enum { LIMIT_SHARE = 6 };

enum { BINS = 32, PLACES_TO_TRY = 4 };

struct recorded_range recorded;

static struct owned_lock lock;
static size_t largest_range;
static size_t descriptors_mapped;
static _Atomic size_t growing_to;        /* The range's next size, while that is being mapped. */
static struct slice *free_extents[BINS]; /* By the base-2 logarithm of their length. */

void slice_list_push(struct slice **list, struct slice *slice)
{
    slice->previous = NULL;
    slice->next = *list;
    if (*list)
        (*list)->previous = slice;
    *list = slice;
}

void slice_list_remove(struct slice **list, struct slice *slice)
{
    *(slice->previous ? &slice->previous->next : list) = slice->next;
    if (slice->next)
        slice->next->previous = slice->previous;
}

static struct slice **bin_of(size_t length)
{
    return &free_extents[31 - __builtin_clz(length)];
}

static void unlist(struct slice *extent)
{
    ASSERT(extent->is_free && !extent->owner &&
           extent[extent->length - 1].length == extent->length);
    slice_list_remove(bin_of(extent->length), extent);
    extent->is_free = extent[extent->length - 1].is_free = false;
}

static size_t free_before(const struct slice *slice)
{
    return slice > recorded.slices && slice[-1].is_free ? slice[-1].length : 0;
}

static size_t free_from(const struct slice *slice)
{
    return slice < slices_end() && slice->is_free ? slice->length : 0;
}

/* Lists slices as free, joined with their free neighbours. Returns the whole extent. */
static struct slice *release(struct slice *extent, size_t length)
{
    const size_t before = free_before(extent);
    const size_t after = free_from(extent + length);
    if (after)
        unlist(extent + length);
    if (before)
        unlist(extent - before);
    ASSERT(!free_before(extent - before) && !free_from(extent + length + after));
    extent -= before;
    length += before + after;
    extent->is_free = extent[length - 1].is_free = true;
    extent->length = extent[length - 1].length = length;
    slice_list_push(bin_of(length), extent);
    return extent;
}

static void carve(struct slice *extent, size_t length)
{
    unlist(extent);
    if (extent->length > length)
        release(extent + length, extent->length - length);
    extent->length = length;
}

static size_t cells_size(size_t range_size)
{
    return range_size / CELL_SPAN * sizeof(cell);
}

static size_t descriptors_size(size_t range_size)
{
    return round_up(range_size / SLICE_SIZE * sizeof(struct slice), DESCRIPTOR_GROWTH);
}

static bool map_descriptors(size_t range_size)
{
    const size_t size = descriptors_size(range_size);
    if (size <= descriptors_mapped)
        return true;
    if (!kernel_map_at((char *)recorded.slices + descriptors_mapped, size - descriptors_mapped, 0))
        return false;
    descriptors_mapped = size;
    return true;
}

static bool map_more(size_t size, bool dense)
{
    char *memory = recorded.start + recorded.size;
    if (!kernel_map_at(memory, size, 0))
        return false;
    if (!map_descriptors(recorded.size + size) ||
        !kernel_map_at(cells_of(memory), cells_size(size), MAP_NORESERVE)) {
        kernel_unmap(memory, size);
        return false;
    }
    /* A child starts with clear cells, so fork need not copy them. */
    kernel_advise(cells_of(memory), cells_size(size), MADV_WIPEONFORK);
    /* A huge page that is partly used must stay a small share of the whole. */
    if (dense && recorded.size >= 2 * HUGE_PAGE_SIZE)
        kernel_advise(memory, size, MADV_HUGEPAGE);
    if (dense && recorded.size >= 2 * GROWTH)
        kernel_advise(cells_of(memory), cells_size(size), MADV_HUGEPAGE);
    return true;
}

static size_t growth_step(size_t range_size)
{
    if (range_size < 2 * HUGE_PAGE_SIZE)
        return SMALL_GROWTH;
    return range_size < GROWTH ? HUGE_PAGE_SIZE : GROWTH;
}

/* Makes the range end in a free extent of at least `length` slices, and returns that. */
static struct slice *grow(size_t length)
{
    struct slice *end = slices_end();
    const size_t needed = recorded.size + (length - free_before(end)) * SLICE_SIZE;
    const size_t size = round_up(needed, growth_step(needed)) - recorded.size;
    /* Slabs are filled, which a large object may never be. */
    const bool dense = length == 1;
    if (size > largest_range - recorded.size)
        return NULL;
    growing_to = recorded.size + size;
    const bool mapped = map_more(size, dense);
    if (mapped)
        recorded.size += size;
    growing_to = 0;
    if (!mapped)
        return NULL;
    units_set_range((uintptr_t)recorded.start, recorded.size, recorded.cells);
    return release(end, size / SLICE_SIZE);
}

static size_t within_limit(size_t size, int resource)
{
    const rlim_t share = kernel_limit(resource) / LIMIT_SHARE;
    return share && share < size ? share : size;
}

bool slices_start(void)
{
    /* The stack is at the top of the address space. Programs lie at its bottom or two thirds up,
     * and other mappings spread from its top or from one third up. */
    const uintptr_t half =
        (uintptr_t)1 << (63 -
                         __builtin_clzll((uintptr_t)&lock | (uintptr_t)__builtin_frame_address(0)));
    const size_t room = half / 32;
    largest_range = within_limit(within_limit(room, RLIMIT_AS), RLIMIT_DATA);
    for (size_t place = 0; place < PLACES_TO_TRY; place++) {
        recorded.start = (char *)(half / 4 + place * 2 * room);
        recorded.cells = (cell *)(recorded.start + room);
        recorded.slices = (struct slice *)(recorded.start + room + cells_size(room));
        descriptors_mapped = 0;
        if (grow(1))
            return true;
    }
    return false;
}

static struct slice *find_free(size_t length)
{
    for (struct slice **bin = bin_of(length); bin < free_extents + BINS; bin++)
        for (struct slice *extent = *bin; extent; extent = extent->next)
            if (extent->length >= length)
                return extent;
    return grow(length);
}

struct slice *slices_take(size_t length)
{
    if (length > largest_range / SLICE_SIZE)
        return NULL;
    lock_take(&lock);
    struct slice *extent = find_free(length);
    if (extent)
        carve(extent, length);
    lock_release(&lock);
    return extent;
}

void slices_give(struct slice *extent)
{
    extent->owner = NULL;
    lock_take(&lock);
    release(extent, extent->length);
    lock_release(&lock);
}

bool slices_extend(struct slice *extent, size_t length)
{
    if (length > largest_range / SLICE_SIZE)
        return false;
    struct slice *after = extent + extent->length;
    const size_t needed = length - extent->length;
    lock_take(&lock);
    const size_t available = free_from(after);
    const bool room = available >= needed || (after + available == slices_end() && grow(needed));
    if (room) {
        carve(after, needed);
        extent->length = length;
    }
    lock_release(&lock);
    return room;
}

bool slices_discard_part(char *memory, size_t size)
{
    /* The cells of free memory are zero already, so it is no harm if some stay. */
    kernel_advise(cells_of(memory), cells_size(size), MADV_DONTNEED);
    return kernel_advise(memory, size, MADV_DONTNEED);
}

bool slices_discard(const struct slice *extent)
{
    return slices_discard_part(slice_memory(extent), extent->length * SLICE_SIZE);
}

bool slices_renew(const struct slice *extent)
{
    const size_t size = extent->length * SLICE_SIZE;
    kernel_advise(cells_of(slice_memory(extent)), cells_size(size), MADV_DONTNEED);
    return kernel_renew(slice_memory(extent), size);
}

bool slices_discard_spare(void)
{
    bool released = false;
    lock_take(&lock);
    for (size_t bin = 0; bin < BINS; bin++)
        for (const struct slice *extent = free_extents[bin]; extent; extent = extent->next)
            released |= slices_discard(extent);
    lock_release(&lock);
    return released;
}

size_t slices_spare_bytes(void)
{
    size_t length = 0;
    lock_take(&lock);
    for (size_t bin = 0; bin < BINS; bin++)
        for (const struct slice *extent = free_extents[bin]; extent; extent = extent->next)
            length += extent->length;
    lock_release(&lock);
    return length * SLICE_SIZE;
}

void slices_move(char *to, char *from, size_t size)
{
    for (; size > GROWTH; size -= GROWTH, to += GROWTH, from += GROWTH) {
        memcpy(to, from, GROWTH);
        kernel_advise(from, GROWTH, MADV_DONTNEED);
    }
    memcpy(to, from, size);
}

void slices_read_reuse(const cell *cells, size_t size, bool clear, struct reuse_counts *sum)
{
    struct slice *slice = slice_of(recorded.start + (size_t)(cells - recorded.cells) * CELL_SPAN);
    for (size_t done = 0; done < size; done += SLICE_SIZE, slice++) {
        const struct slice_reuse part = slice->reuse;
        sum->lines += part.lines;
        sum->reused += part.reused;
        sum->streamed += part.streamed;
        sum->scattered += part.scattered;
        if (clear && (part.lines | part.reused | part.streamed | part.scattered))
            slice->reuse = (struct slice_reuse){0};
    }
}

void slices_clear_cells(void)
{
    slices_read_reuse(recorded.cells, recorded.size, true, &(struct reuse_counts){0});
    kernel_advise(recorded.cells, cells_size(recorded.size), MADV_DONTNEED);
}

static void undo_growth(void)
{
    char *end = recorded.start + recorded.size;
    kernel_unmap(end, growing_to - recorded.size);
    kernel_unmap(cells_of(end), cells_size(growing_to - recorded.size));
    descriptors_mapped = descriptors_size(recorded.size);
    kernel_unmap((char *)recorded.slices + descriptors_mapped,
                 descriptors_size(growing_to) - descriptors_mapped);
}

void slices_recover(void)
{
    if (!lock_break(&lock))
        return;
    if (growing_to > recorded.size)
        undo_growth();
    growing_to = 0;
    units_set_range((uintptr_t)recorded.start, recorded.size, recorded.cells);
    memset(free_extents, 0, sizeof free_extents);
    for (struct slice *slice = recorded.slices; slice < slices_end(); slice++)
        slice->is_free = false;
    for (struct slice *slice = recorded.slices; slice < slices_end();) {
        if (slice->owner)
            slice += slice->length;
        else
            release(slice++, 1);
    }
}
