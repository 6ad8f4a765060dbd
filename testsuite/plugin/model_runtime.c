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

static _Alignas(ABI_RELEASE_WINDOW) char heap[16 * ABI_RELEASE_WINDOW];
static size_t used;

static __thread __attribute__((tls_model("initial-exec"))) struct {
    intptr_t context_word;
    void *rows[2][ROW];
} lists;

static size_t index_of(size_t size)
{
    return (size + ABI_GRANULE - 1) / ABI_GRANULE;
}

static void *offset_of(void **head)
{
    return (void *)((char *)head - (char *)__builtin_thread_pointer());
}

static void *refill(void **head, size_t size)
{
    for (int i = 0; i < BATCH; i++) {
        void **object = (void **)&heap[used];
        used += index_of(size) * ABI_GRANULE;
        *object = *head;
        *head = object;
    }
    void **object = *head;
    *head = *object;
    return object;
}

void *malloc_with_data(size_t size, void **slot, unsigned long hint, const void *callee)
{
    assert(hint & HINT_REWRITTEN);
    model.calls++;
    model.callee = callee;
    if (size > ABI_ROW_MAX_SIZE)
        return NULL;
    int follows = (hint & HINT_FOLLOWS_CONTEXT) != 0;
    *slot = offset_of(&lists.rows[0][!follows && hint & HINT_CONSTANT_SIZE ? index_of(size) : 0]);
    return refill(&lists.rows[follows && lists.context_word][index_of(size)], size);
}

void callsite_bind_release(void **slot, size_t size, const void *callee)
{
    model.bindings++;
    model.callee = callee;
    *slot = offset_of(&lists.rows[0][index_of(size)]);
}

unsigned long callsite_wrapper_enter(void **slot, unsigned long hint)
{
    (void)hint;
    unsigned long token = lists.context_word;
    lists.context_word = sizeof lists.rows[0];
    model.depth++;
    model.wrapper_slot = slot;
    return token;
}

void callsite_context_leave(unsigned long token)
{
    lists.context_word = (intptr_t)token;
    model.depth--;
}

void *model_head(int row, size_t size)
{
    return lists.rows[row][index_of(size)];
}
