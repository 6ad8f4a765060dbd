/* A site fills its open chunk from the front, with objects of any size. Holes are not reused: the
 * chunk goes back to its pool when every granule has been freed.
 *
 * A chunk's tag has two halves with a bit for each granule. The owner notes in `ends` where each
 * object ends; any thread notes in `freed` what it has freed.
 */
#include "runtime/heap/chunks.h"

struct chunk_tag {
    _Atomic uint16_t ends;
    _Atomic uint16_t freed;
};
_Static_assert(sizeof(struct chunk_tag) == sizeof(uint32_t), "it is a span's tag");

struct place {
    struct chunk_tag *tag;
    char *chunk;
    unsigned granule;
};

static struct place place_of(const struct span *span, const void *address)
{
    ASSERT(span_kind(span) == BLOCK_CHUNK);
    struct place place;
    place.tag = span_tag(span, address, &place.chunk);
    place.granule = (unsigned)((const char *)address - place.chunk) / ABI_GRANULE;
    return place;
}

static uint16_t granule_bits(unsigned first, size_t size)
{
    return (uint16_t)(((1U << (size / ABI_GRANULE)) - 1) << first);
}

static void free_granules(struct span *span, struct place place, size_t size)
{
    uint16_t bits = granule_bits(place.granule, size);
    uint16_t before = atomic_fetch_or(&place.tag->freed, bits);
    if (before & bits)
        kernel_abort(MISUSE_TWICE, place.chunk + (size_t)place.granule * ABI_GRANULE);
    if ((before | bits) == granule_bits(0, span->block_size))
        heap_free(span, place.chunk);
}

void chunk_close(struct site_state *state)
{
    if (state->room == 0)
        return;
    ASSERT(!state->has_pools);
    void *rest = (void *)(uintptr_t)state->address;
    free_granules(span_at(rest), place_of(span_at(rest), rest), (size_t)state->room * ABI_GRANULE);
    state->room = 0;
}

/* The chunk that objects of this size fill best, and of those the smallest. */
static size_t best_lines(size_t size)
{
    size_t best = CHUNK_MAX_LINES;
    for (size_t lines = CHUNK_MAX_LINES - 1; lines * LINE_SIZE >= size; lines--) {
        if (lines * LINE_SIZE / size * best >= best * LINE_SIZE / size * lines)
            best = lines;
    }
    return best;
}

static bool open_chunk(struct heap *heap, struct site_state *state, size_t size)
{
    size_t lines = best_lines(size);
    void *chunk = heap_allocate(&heap->table[ROW_CHUNKS + lines - 1], NULL);
    if (!chunk)
        return false;
    struct chunk_tag *tag = place_of(span_at(chunk), chunk).tag;
    relaxed_store(&tag->ends, 0);
    relaxed_store(&tag->freed, 0);
    state->address = (uintptr_t)chunk;
    state->room = lines * LINE_SIZE / ABI_GRANULE;
    state->lines_taken += lines;
    return true;
}

void *chunk_allocate(struct heap *heap, struct site_state *state, size_t size)
{
    ASSERT(!state->has_pools && size <= CHUNK_MAX_SIZE && size % ABI_GRANULE == 0);
    if (state->room < size / ABI_GRANULE) {
        chunk_close(state);
        if (!open_chunk(heap, state, size))
            return NULL;
    }
    char *object = (char *)(uintptr_t)state->address;
    struct place last = place_of(span_at(object), object + size - 1);
    relaxed_store(&last.tag->ends, (uint16_t)(relaxed_load(&last.tag->ends) | 1U << last.granule));
    state->address += size;
    state->room -= size / ABI_GRANULE;
    return object;
}

static size_t size_at(struct place place, const void *object)
{
    unsigned all_ends = relaxed_load(&place.tag->ends);
    unsigned starts = all_ends << 1 | 1;
    unsigned ends = all_ends >> place.granule;
    if (!ends || !(starts >> place.granule & 1) || (uintptr_t)object % ABI_GRANULE)
        kernel_abort(MISUSE_POINTER, object);
    return ((size_t)__builtin_ctz(ends) + 1) * ABI_GRANULE;
}

void chunk_free(struct span *span, void *object)
{
    struct place place = place_of(span, object);
    size_t size = size_at(place, object);
    /* It leads nowhere, but an overwritten one can be noticed. */
    ((struct free_block *)object)->link = span->key + LIST_END;
    free_granules(span, place, size);
}

void chunk_require_in_use(const struct span *span, const void *object)
{
    struct place place = place_of(span, object);
    if (relaxed_load(&place.tag->freed) & granule_bits(place.granule, size_at(place, object)))
        kernel_abort(MISUSE_TWICE, object);
}

size_t chunk_usable_size(const struct span *span, const void *object)
{
    return size_at(place_of(span, object), object);
}
