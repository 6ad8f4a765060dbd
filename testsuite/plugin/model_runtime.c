/* The runtime's side of abi.h, written from that header alone, with counters for tests to read.
 * It hands out 16 objects at a time, so most allocations must come from inline code. */
#define malloc_with_data malloc_with_data_as_declared
#include "runtime/abi.h"
#undef malloc_with_data

#include <assert.h>
#include <stdint.h>

#include "testsuite/plugin/model_runtime.h"

enum { BATCH = 16, ROW = ABI_ROW_MAX_SIZE / ABI_GRANULE + 1 };

struct model model;

static _Alignas(ABI_GRANULE) char heap[1 << 20];
static size_t used;

static struct {
    _Alignas(ABI_LIST_SIZE) struct free_list list;
} rows[2][ROW];

/* What inline code adds to a slot's list: nothing, or the distance to the context's row. */
static __thread __attribute__((tls_model("initial-exec"))) uintptr_t nothing, to_row;

static size_t index_of(size_t size)
{
    return (size + ABI_GRANULE - 1) / ABI_GRANULE;
}

static void lead(struct list_slot *slot, const uintptr_t *distance, size_t index)
{
    slot->list = (uintptr_t)&rows[0][index];
    slot->thread = (const char *)distance - (const char *)__builtin_thread_pointer();
}

/* Keeps the batch's first block, and links the others. */
static void *refill(struct free_list *list, size_t size)
{
    size = index_of(size) * ABI_GRANULE;
    uint64_t scale = (UINT64_MAX - size + 1) / size + 2;
    *list = (struct free_list){.head = size,
                               .scale = scale,
                               .bound = BATCH * size * scale,
                               .memory = &heap[used],
                               .key = 0x0123456789abcdef + used};
    used += BATCH * size;
    for (size_t offset = size; offset < BATCH * size; offset += size) {
        *(struct free_block *)(list->memory + offset) =
            (struct free_block){list->key + offset + size, list->key};
    }
    return list->memory;
}

void *malloc_with_data(size_t size, void **slot, unsigned long hint, const void *callee)
{
    assert(hint & HINT_REWRITTEN);
    model.calls++;
    model.callee = callee;
    if (size > ABI_ROW_MAX_SIZE)
        return NULL;
    int follows = (hint & HINT_FOLLOWS_CONTEXT) != 0;
    if (hint & HINT_LIST_SLOT)
        lead((struct list_slot *)(slot + 1), follows ? &to_row : &nothing,
             !follows && hint & HINT_CONSTANT_SIZE ? index_of(size) : 0);
    return refill(&rows[follows && to_row][index_of(size)].list, size);
}

void callsite_bind_list(struct list_slot *slot, size_t size, const void *callee)
{
    model.bindings++;
    model.callee = callee;
    lead(slot, &nothing, index_of(size));
}

unsigned long callsite_wrapper_enter(void **slot, unsigned long hint)
{
    (void)hint;
    unsigned long token = to_row;
    to_row = sizeof rows[0];
    model.depth++;
    model.wrapper_slot = slot;
    return token;
}

void callsite_context_leave(unsigned long token)
{
    to_row = token;
    model.depth--;
}

void *model_head(int row, size_t size)
{
    const struct free_list *list = &rows[row][index_of(size)].list;
    return list->head * list->scale < list->bound ? list->memory + list->head : NULL;
}
