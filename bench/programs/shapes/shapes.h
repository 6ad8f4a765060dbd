/* A shape brings the heap into one state that servers are found in, and returns the bytes that the
 * process then holds. The process ends next, so a shape leaves its objects and threads behind.
 *
 * usage: PROGRAM SHAPE COUNT */
#ifndef BENCH_SHAPES_H
#define BENCH_SHAPES_H

#include "../probe.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

struct shape {
    const char *name; /* Null at the end of a table. */
    double (*held_with)(long count);
};

extern const struct shape buffer_shapes[], lifetime_shapes[], thread_shapes[];

/* Repeats a statement in the source, which gives each malloc in it that many sites. */
#define AT_4_SITES(statement) statement statement statement statement
#define AT_5_SITES(statement) AT_4_SITES(statement) statement
#define AT_20_SITES(statement) AT_4_SITES(AT_5_SITES(statement))
#define AT_40_SITES(statement) AT_20_SITES(statement statement)
#define AT_200_SITES(statement) AT_40_SITES(AT_5_SITES(statement))

/* Objects are chained through themselves, so that no table of them adds to the figure. */
struct link {
    struct link *next;
    long uses;
};

static inline void *written(void *object, size_t bytes)
{
    require(object != NULL, "allocating");
    memset(object, 0x5a, bytes);
    ESCAPE(object);
    return object;
}

/* Writes the first `bytes` of the object, and makes it the chain's first. */
static inline void chain_add(struct link **chain, void *object, size_t bytes)
{
    struct link *link = (struct link *)written(object, bytes);
    link->next = *chain;
    *chain = link;
    ESCAPE(chain);
}

static inline void chain_free(struct link **chain)
{
    for (struct link *link; (link = *chain); free(link))
        *chain = link->next;
}

/* Pages that other processes map too, such as the C library's, count in proportion. */
static inline double held_bytes(void)
{
    return memory_total("Pss");
}

/* Whether the table has the shape that the command line names. */
static inline int run_shape(const struct shape *table, int argc, char **argv)
{
    require(argc == 3, "usage: PROGRAM SHAPE COUNT");
    while (table->name && strcmp(table->name, argv[1]) != 0)
        table++;
    if (table->name)
        report("held_bytes", table->held_with(work_argument(argc, argv)));
    return table->name != NULL;
}

#endif
