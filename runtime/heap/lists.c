#include "runtime/heap/lists.h"

#include <sys/single_threaded.h>

struct list_walk list_walk(const struct span *span, uint64_t list, const void *sought)
{
    struct list_walk walk = {0};
    char *memory = span_memory(span);
    for (; list != LIST_END; list = walk.last->link - span->key) {
        if (!span_has_block(span, list) || ++walk.length > span->carved)
            kernel_abort(MISUSE_LINK, memory);
        walk.last = (struct free_block *)(memory + list);
        walk.found |= walk.last == sought;
    }
    return walk;
}

/* An object may hold the stamp by chance, when the program copies an uninitialised variable into
 * it. So it takes more to call the block free: it is on a list, or where some lists are out of
 * sight, it also holds a valid link. */
static bool is_free(const struct span *span, const struct free_block *block, bool holds_span)
{
    if (holds_span &&
        (list_walk(span, *span->list, block).found || list_walk(span, span->free, block).found))
        return true;
    return !(holds_span && __libc_single_threaded) && block_has_link(span, block);
}

void block_examine(const struct span *span, const void *object, bool holds_span)
{
    if (!span_has_block(span, offset_in_span(object)))
        kernel_abort(MISUSE_POINTER, object);
    if (is_free(span, object, holds_span))
        kernel_abort(MISUSE_TWICE, object);
}
