/* Chunks give a quiet long-lived site cache lines of its own, for 12 bytes of bookkeeping. */
#ifndef CALLSITE_CHUNKS_H
#define CALLSITE_CHUNKS_H

#include "runtime/heap/heap.h"

#define CHUNK_MAX_SIZE ((size_t)CHUNK_MAX_LINES * LINE_SIZE)

/* `size` is a class size up to CHUNK_MAX_SIZE. NULL if there is no memory. */
void *chunk_allocate(struct heap *heap, struct site_state *state, size_t size);

/* Gives up the rest of the open chunk. */
void chunk_close(struct site_state *state);

/* These stop the program if no object starts there, and the first two if it has been freed. */
void chunk_free(struct span *span, void *object);
void chunk_require_in_use(const struct span *span, const void *object);
size_t chunk_usable_size(const struct span *span, const void *object);

#endif
