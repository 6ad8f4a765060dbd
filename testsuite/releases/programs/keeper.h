/* Keeps the objects of the programs here, and checks them. It is always compiled plainly. */
#ifndef CALLSITE_TESTSUITE_KEEPER_H
#define CALLSITE_TESTSUITE_KEEPER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define OPAQUE __attribute__((noipa))

/* Calls `allocate` often with varying sizes, on this thread and then on another. */
void repeat(void (*allocate)(size_t size));

/* Fills an object. A group's name starts with `idle` or `busy`. */
void keep(const char *group, void *object, size_t size, void (*release)(void *));

/* These return the object, if it is as they expect. */
void *zeroed(void *object, size_t size);
void *aligned(void *object, size_t alignment);
void *holding(void *object, const char *text);

void scribble(void *object, size_t size);

/* Returns how many objects the busy groups have. */
size_t busy_objects(unsigned char ***objects);

/* Checks and releases every object. It prints each group's size, and writes the percentage of it
 * that was cold to the file `placement`. */
void finish(void);

/* In library.c. */
void *library_create(size_t size);
void library_keep(size_t size);
unsigned long library_read(unsigned char **objects, size_t count);

#ifdef __cplusplus
}
#endif

#endif
