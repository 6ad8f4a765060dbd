/* Regions. Each thread bumps through a lane of its own, which it finds in a small cache in TLS or
 * else in the region's list. A lane's first pieces are cut from an extent that all threads share,
 * so that a quiet region costs one mapping; a busy lane maps extents for itself.
 *
 * There is no lock, so a region stays usable in the child of a fork. The allocator is not needed
 * either.
 */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/callsite.h"
#include "runtime/os/kernel.h"
#include "runtime/os/settings.h"

#define LONGEST_NAME 200
#define CACHED_LANES 4

#define FIRST_PIECE (4 * KIB)
#define LARGEST_SHARED_PIECE (64 * KIB)
#define SHARED_EXTENT (256 * KIB)
#define LARGEST_PIECE (64 * MIB)

/* A lane with no name moves to huge pages once it has filled a piece of this size. They are mapped
 * well ahead, since mapping waits for other threads' page faults and costs nothing until used. */
#define LARGEST_SMALL_PAGE_PIECE (128 * KIB)
#define FIRST_HUGE_PAGE_PIECE (16 * MIB)

/* A busy lane on small pages takes its page faults this many bytes at a time. */
#define STRIDE (128 * KIB)

/* The head of a mapping. */
struct extent {
    _Alignas(LINE_SIZE) struct extent *next;
    size_t size;
    _Atomic size_t used;
};

/* Lies in its own first piece. next <= end <= piece_end. */
struct lane {
    _Alignas(LINE_SIZE) uintptr_t next;
    uintptr_t end;
    uintptr_t piece_end;
    size_t piece_size;
    const void *thread; /* A later thread at the same address takes the lane over. */
    struct lane *next_lane;
};

struct callsite_region {
    uint64_t serial; /* Never 0 and never reused, so a stale cache entry matches nothing. */
    struct lane *_Atomic lanes;
    struct extent *_Atomic extents;
    struct extent *_Atomic shared;
    char name[];
};

static THREAD_LOCAL struct cached_lane {
    uint64_t serial;
    struct lane *lane;
} cache[CACHED_LANES];

static void clean_name(char *cleaned, const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        bool plain = name[i] > ' ' && name[i] <= '~' && name[i] != '/' && name[i] != '\\';
        cleaned[i] = plain ? name[i] : '_';
    }
    /* That name is the cold placement's. */
    if (strcmp(cleaned, "cold") == 0)
        cleaned[length] = '_';
}

callsite_region *callsite_region_create(const char *name)
{
    static _Atomic uint64_t last_serial;
    size_t length = name ? strnlen(name, LONGEST_NAME) : 0;
    callsite_region *region = calloc(1, sizeof *region + length + 2);
    if (!region)
        return NULL;
    region->serial = atomic_fetch_add(&last_serial, 1) + 1;
    clean_name(region->name, name, length);
    return region;
}

static struct extent *add_extent(callsite_region *region, size_t size, bool huge)
{
    size = round_up(size, kernel_page_size());
    struct extent *extent = kernel_map(size);
    if (!extent)
        return NULL;
    if (!region->name[0]) {
        if (huge)
            kernel_use_huge_pages(extent, size, true);
    } else if (!kernel_name_with_windows(extent, size, region->name)) {
        kernel_unmap(extent, size);
        return NULL;
    }
    extent->size = size;
    extent->used = sizeof *extent;
    extent->next = atomic_load(&region->extents);
    while (!atomic_compare_exchange_weak(&region->extents, &extent->next, extent))
        continue;
    return extent;
}

static void *cut_shared_piece(callsite_region *region, size_t size)
{
    for (;;) {
        struct extent *extent = atomic_load(&region->shared);
        size_t start = extent ? atomic_fetch_add(&extent->used, size) : 0;
        if (extent && start + size <= extent->size)
            return (char *)extent + start;
        extent = add_extent(region, SHARED_EXTENT, false);
        if (!extent)
            return NULL;
        atomic_store(&region->shared, extent);
    }
}

static struct lane *find_lane(callsite_region *region)
{
    struct lane *first = atomic_load(&region->lanes);
    for (struct lane *lane = first; lane; lane = lane->next_lane) {
        if (lane->thread == cache)
            return lane;
    }
    struct lane *lane = cut_shared_piece(region, FIRST_PIECE);
    if (!lane)
        return NULL;
    uintptr_t end = (uintptr_t)lane + FIRST_PIECE;
    *lane = (struct lane){(uintptr_t)(lane + 1), end, end, FIRST_PIECE, cache, first};
    while (!atomic_compare_exchange_weak(&region->lanes, &lane->next_lane, lane))
        continue;
    return lane;
}

static bool uses_huge_pages(const callsite_region *region, size_t piece_size)
{
    return !region->name[0] && piece_size > LARGEST_SMALL_PAGE_PIECE && settings()->huge_pages;
}

static bool next_piece(callsite_region *region, struct lane *lane, size_t needed)
{
    size_t size = lane->piece_size < LARGEST_PIECE ? 2 * lane->piece_size : LARGEST_PIECE;
    if (uses_huge_pages(region, size) && size < FIRST_HUGE_PAGE_PIECE &&
        !kernel_limits_address_space())
        size = FIRST_HUGE_PAGE_PIECE;
    while (size < needed + sizeof(struct extent))
        size *= 2;
    char *piece;
    size_t header = 0;
    if (size <= LARGEST_SHARED_PIECE) {
        piece = cut_shared_piece(region, size);
    } else {
        piece = (char *)add_extent(region, size, uses_huge_pages(region, size));
        header = sizeof(struct extent);
    }
    if (!piece)
        return false;
    lane->piece_size = size;
    lane->next = lane->end = (uintptr_t)piece + header;
    lane->piece_end = (uintptr_t)piece + size;
    return true;
}

static void extend_lane(const callsite_region *region, struct lane *lane, uintptr_t end)
{
    if (uses_huge_pages(region, lane->piece_size))
        end = lane->piece_end;
    end = round_up(end, STRIDE);
    lane->end = end < lane->piece_end ? end : lane->piece_end;
    if (lane->piece_size > LARGEST_SHARED_PIECE && lane->end - lane->next <= 2 * STRIDE)
        kernel_populate((void *)lane->next, lane->end - lane->next);
}

static void *allocate_in_lane(callsite_region *region, struct lane *lane, size_t size,
                              size_t alignment)
{
    size_t needed = size + alignment;
    if (round_up(lane->next, alignment) + size > lane->piece_end) {
        /* A big object gets an extent of its own, and the lane keeps its room. */
        if (needed > MIB && needed > lane->piece_size / 16) {
            struct extent *extent = add_extent(region, needed + sizeof *extent, false);
            return extent ? (void *)round_up((uintptr_t)(extent + 1), alignment) : NULL;
        }
        if (!next_piece(region, lane, needed))
            return NULL;
    }
    uintptr_t start = round_up(lane->next, alignment);
    if (start + size > lane->end)
        extend_lane(region, lane, start + size);
    lane->next = start + size;
    return (void *)start;
}

__attribute__((noinline)) static void *allocate_slowly(callsite_region *region, size_t size,
                                                       size_t alignment)
{
    if (!region || (alignment & (alignment - 1))) {
        errno = EINVAL;
        return NULL;
    }
    struct cached_lane *entry = &cache[region->serial % CACHED_LANES];
    struct lane *lane = entry->serial == region->serial ? entry->lane : find_lane(region);
    void *object = NULL;
    if (lane && size <= PTRDIFF_MAX / 4 && alignment <= PTRDIFF_MAX / 4) {
        *entry = (struct cached_lane){region->serial, lane};
        object = allocate_in_lane(region, lane, size ? size : 1, alignment);
    }
    if (!object)
        errno = ENOMEM;
    return object;
}

void *callsite_region_alloc(callsite_region *region, size_t size, size_t alignment)
{
    if (alignment == 0)
        alignment = _Alignof(max_align_t);
    /* Bounding both keeps the sums below from wrapping, and sends size 0 to the slow path. */
    if (unlikely(!region || ((size - 1) | (alignment - 1)) >= STRIDE ||
                 (alignment & (alignment - 1))))
        return allocate_slowly(region, size, alignment);
    const struct cached_lane *entry = &cache[region->serial % CACHED_LANES];
    if (unlikely(entry->serial != region->serial))
        return allocate_slowly(region, size, alignment);
    struct lane *lane = entry->lane;
    uintptr_t start = round_up(lane->next, alignment);
    if (unlikely(start + size > lane->end))
        return allocate_slowly(region, size, alignment);
    lane->next = start + size;
    return (void *)start;
}

void callsite_region_destroy(callsite_region *region)
{
    if (!region)
        return;
    for (struct extent *extent = atomic_load(&region->extents); extent;) {
        struct extent *next = extent->next;
        kernel_unmap(extent, extent->size);
        extent = next;
    }
    free(region);
}
