/* Buffers that are far larger than what they come to hold. */
#include "shapes.h"

static struct link *buffers;

/* One buffer for direct I/O and one that is found by masking, each with a page in use. */
static double aligned_blocks(long pairs)
{
    for (long i = 0; i < pairs; i++) {
        void *for_io, *for_masking;
        require(posix_memalign(&for_io, 4 * KIB, 32 * KIB) == 0, "posix_memalign");
        chain_add(&buffers, for_io, 4 * KIB);
        require(posix_memalign(&for_masking, 64 * KIB, 48 * KIB) == 0, "posix_memalign");
        chain_add(&buffers, for_masking, 4 * KIB);
    }
    return held_bytes();
}

/* Room for the longest message, with a short one in it. */
static double connection_buffers(long connections)
{
    for (long i = 0; i < connections; i++)
        chain_add(&buffers, malloc(60000), 200);
    return held_bytes();
}

/* A header promises a megabyte, and little of it arrives. */
static double grown_buffers(long count)
{
    for (long i = 0; i < count; i++)
        chain_add(&buffers, realloc(written(malloc(256), 256), 1000000), 3000);
    return held_bytes();
}

/* All of the room is worked in, and realloc then keeps only the result. */
static double shrunk_blocks(long count)
{
    enum { ROOM = 256 * KIB, KEPT = 10000 };
    for (long i = 0; i < count; i++)
        chain_add(&buffers, realloc(written(malloc(ROOM), ROOM), KEPT), KEPT);
    return held_bytes();
}

const struct shape buffer_shapes[] = {
    {"aligned-blocks", aligned_blocks},
    {"connection-buffers", connection_buffers},
    {"grown-buffers", grown_buffers},
    {"shrunk-blocks", shrunk_blocks},
    {NULL, NULL},
};
