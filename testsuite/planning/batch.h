/* A test program is a list of scenarios. Each fills a batch with objects, of which the program
 * then uses some and leaves the others alone. At the end it prints a line for each scenario:
 *
 *     NAME IDLE OTHERS
 *
 * IDLE is the percentage of the idle objects that lie in the cold region, and OTHERS that of the
 * busy or the temporary ones, whichever is higher. Damage to any object ends it with status 1. */
#ifndef CALLSITE_TESTSUITE_BATCH_H
#define CALLSITE_TESTSUITE_BATCH_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { BATCH = 300, OBJECT_SIZE = 48 };

/* Objects have at least OBJECT_SIZE bytes, and stay for the whole run. */
struct batch {
    void *idle[BATCH];
    void *busy[BATCH];
    uintptr_t temporary[BATCH];
};

struct scenario {
    const char *name;
    void (*fill)(struct batch *batch, int i);
};

/* The program defines this, ending with a null name. */
extern const struct scenario scenarios[];

/* Set by the argument `untrained`, for taking paths that training has not seen. */
extern bool untrained;

/* Uses a temporary object and notes where it lies. */
void note_temporary(struct batch *batch, int i, void *object);

#ifdef __cplusplus
}
#endif

#endif
