/* Allocation wrappers. Each has a site of its own, so that scenarios do not help one another. */
#ifndef CALLSITE_TESTSUITE_WRAPPERS_H
#define CALLSITE_TESTSUITE_WRAPPERS_H

#include <stddef.h>

/* In wrappers.c. */
void *checked_allocate(size_t size);
void *allocate_by_tail_call(size_t size);
void *copy_name(const char *name);
void *format_name(int number);
void *allocate_by_namesake(void);
extern void *(*volatile allocate_by_pointer)(size_t size);

/* In library.c, which is compiled twice: rebuilt, and under the second name without the plugin. */
void *library_allocate(size_t size);
void *plain_allocate(size_t size);

#endif
