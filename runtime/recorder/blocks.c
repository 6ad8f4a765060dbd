#include "runtime/recorder/blocks.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "runtime/kernel.h"
#include "runtime/recorder/lock.h"

/* The heap grows by a huge page at first, and then by what has a huge page of cells. */
#define FIRST_GROWTH ((size_t)2 << 20)
#define GROWTH (FIRST_GROWTH / sizeof(cell) * CELL_SPAN)
#define DESCRIPTOR_GROWTH ((size_t)64 << 10)

/* Under a limit on memory, the heap takes one part in this many. What does not fit goes to the
 * next allocator, so the program is left with most of its limit. */
enum { LIMIT_SHARE = 6 };

enum { BINS = 32, PLACES_TO_TRY = 4 };

struct heap heap;

static struct lock lock;
static size_t largest_heap;
static size_t descriptors_mapped;
static struct block *free_runs[BINS]; /* By the base-2 logarithm of their length. */

void block_list_push(struct block **list, struct block *block)
{
    block->previous = NULL;
    block->next = *list;
    if (*list)
        (*list)->previous = block;
    *list = block;
}

void block_list_remove(struct block **list, struct block *block)
{
    *(block->previous ? &block->previous->next : list) = block->next;
    if (block->next)
        block->next->previous = block->previous;
}

static struct block **bin_of(size_t length)
{
    return &free_runs[31 - __builtin_clz(length)];
}

static struct block *heap_end(void)
{
    return heap.blocks + heap.size / BLOCK_SIZE;
}

static void unlist(struct block *run)
{
    block_list_remove(bin_of(run->length), run);
    run->is_free = run[run->length - 1].is_free = false;
}

static size_t free_before(const struct block *block)
{
    return block > heap.blocks && block[-1].is_free ? block[-1].length : 0;
}

static size_t free_from(const struct block *block)
{
    return block < heap_end() && block->is_free ? block->length : 0;
}

/* Lists blocks as free, joined with their free neighbours. Returns the whole run. */
static struct block *release(struct block *run, size_t length)
{
    const size_t before = free_before(run);
    const size_t after = free_from(run + length);
    if (after)
        unlist(run + length);
    if (before)
        unlist(run - before);
    run -= before;
    length += before + after;
    run->is_free = run[length - 1].is_free = true;
    run->length = run[length - 1].length = length;
    block_list_push(bin_of(length), run);
    return run;
}

static void carve(struct block *run, size_t length)
{
    unlist(run);
    if (run->length > length)
        release(run + length, run->length - length);
    run->length = length;
}

static bool map_at(void *address, size_t size, int flags)
{
    /* Without MAP_FIXED the address is a wish, which the kernel grants if the range is vacant. */
    void *mapped =
        mmap(address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    if (mapped != address && mapped != MAP_FAILED)
        munmap(mapped, size);
    return mapped == address;
}

static size_t cells_size(size_t heap_size)
{
    return heap_size / CELL_SPAN * sizeof(cell);
}

static bool map_descriptors(size_t heap_size)
{
    const size_t needed = heap_size / BLOCK_SIZE * sizeof(struct block);
    if (needed <= descriptors_mapped)
        return true;
    const size_t size = round_up(needed, DESCRIPTOR_GROWTH);
    if (!map_at((char *)heap.blocks + descriptors_mapped, size - descriptors_mapped, 0))
        return false;
    descriptors_mapped = size;
    return true;
}

static bool map_more(size_t size, bool dense)
{
    char *memory = heap.start + heap.size;
    if (!map_at(memory, size, 0))
        return false;
    if (!map_descriptors(heap.size + size) ||
        !map_at(cells_of(memory), cells_size(size), MAP_NORESERVE)) {
        munmap(memory, size);
        return false;
    }
    /* A child starts with clear cells, so fork need not copy them. */
    madvise(cells_of(memory), cells_size(size), MADV_WIPEONFORK);
    /* A huge page that is partly used must stay a small share of the whole. */
    if (dense && heap.size >= 2 * FIRST_GROWTH)
        madvise(memory, size, MADV_HUGEPAGE);
    if (dense && heap.size >= 2 * GROWTH)
        madvise(cells_of(memory), cells_size(size), MADV_HUGEPAGE);
    return true;
}

/* Makes the heap end in a free run of at least `length` blocks, and returns that. */
static struct block *grow(size_t length)
{
    struct block *end = heap_end();
    const size_t needed = heap.size + (length - free_before(end)) * BLOCK_SIZE;
    const size_t size = round_up(needed, needed < GROWTH ? FIRST_GROWTH : GROWTH) - heap.size;
    /* Slabs are filled, which a large object may never be. */
    const bool dense = length == 1;
    const int saved_errno = errno;
    const bool grown = size <= largest_heap - heap.size && map_more(size, dense);
    errno = saved_errno;
    if (!grown)
        return NULL;
    heap.size += size;
    units_set_heap((uintptr_t)heap.start, heap.size, heap.cells);
    return release(end, size / BLOCK_SIZE);
}

static size_t within_limit(size_t size, int resource)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur / LIMIT_SHARE < size)
        return limit.rlim_cur / LIMIT_SHARE;
    return size;
}

bool blocks_start(void)
{
    /* The stack is at the top of the address space. Programs lie at its bottom or two thirds up,
     * and other mappings spread from its top or from one third up. */
    const uintptr_t half =
        (uintptr_t)1 << (63 -
                         __builtin_clzll((uintptr_t)&lock | (uintptr_t)__builtin_frame_address(0)));
    const size_t room = half / 32;
    largest_heap = within_limit(within_limit(room, RLIMIT_AS), RLIMIT_DATA);
    for (size_t place = 0; place < PLACES_TO_TRY; place++) {
        heap.start = (char *)(half / 4 + place * 2 * room);
        heap.cells = (cell *)(heap.start + room);
        heap.blocks = (struct block *)(heap.start + room + cells_size(room));
        descriptors_mapped = 0;
        if (grow(1))
            return true;
    }
    return false;
}

static struct block *find_free(size_t length)
{
    for (struct block **bin = bin_of(length); bin < free_runs + BINS; bin++)
        for (struct block *run = *bin; run; run = run->next)
            if (run->length >= length)
                return run;
    return grow(length);
}

struct block *blocks_take(size_t length)
{
    if (length > largest_heap / BLOCK_SIZE)
        return NULL;
    lock_take(&lock);
    struct block *run = find_free(length);
    if (run)
        carve(run, length);
    lock_release(&lock);
    return run;
}

void blocks_give(struct block *run)
{
    run->owner = NULL;
    lock_take(&lock);
    release(run, run->length);
    lock_release(&lock);
}

bool blocks_extend(struct block *run, size_t length)
{
    if (length > largest_heap / BLOCK_SIZE)
        return false;
    struct block *after = run + run->length;
    const size_t needed = length - run->length;
    lock_take(&lock);
    const size_t available = free_from(after);
    const bool room = available >= needed || (after + available == heap_end() && grow(needed));
    if (room) {
        carve(after, needed);
        run->length = length;
    }
    lock_release(&lock);
    return room;
}

bool blocks_discard(const struct block *run)
{
    const int saved_errno = errno;
    const size_t size = run->length * BLOCK_SIZE;
    const bool discarded = madvise(block_memory(run), size, MADV_DONTNEED) == 0;
    /* The cells of free memory are zero already, so it is no harm if some stay. */
    if (cells_size(BLOCK_SIZE) % getpagesize() == 0)
        madvise(cells_of(block_memory(run)), cells_size(size), MADV_DONTNEED);
    errno = saved_errno;
    return discarded;
}

void blocks_move(char *to, char *from, size_t size)
{
    const int saved_errno = errno;
    for (; size > GROWTH; size -= GROWTH, to += GROWTH, from += GROWTH) {
        memcpy(to, from, GROWTH);
        madvise(from, GROWTH, MADV_DONTNEED);
    }
    memcpy(to, from, size);
    errno = saved_errno;
}

void blocks_clear_cells(void)
{
    const int saved_errno = errno;
    madvise(heap.cells, cells_size(heap.size), MADV_DONTNEED);
    errno = saved_errno;
}
