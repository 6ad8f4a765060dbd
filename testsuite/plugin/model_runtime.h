#ifndef CALLSITE_TESTSUITE_MODEL_RUNTIME_H
#define CALLSITE_TESTSUITE_MODEL_RUNTIME_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

extern struct model {
    int calls;    /* Of malloc_with_data. */
    int bindings; /* Of release slots. */
    int depth;    /* Contexts entered and not left. */
    const void *callee;
    void **wrapper_slot;
} model;

/* The next object of a list. Row 1 is the one that a wrapper's caller selects. */
void *model_head(int row, size_t size);

#ifdef __cplusplus
}
#endif

#endif
