/* Many cold objects whose contents are known, for tests with `cold_dir` set to ./cold. */
#ifndef CALLSITE_TESTSUITE_COLD_OBJECTS_H
#define CALLSITE_TESTSUITE_COLD_OBJECTS_H

#include <callsite.h>
#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

#define PAGE ((size_t)sysconf(_SC_PAGESIZE))
#define IN_FOLDER "/cold/#"
#define SKIPPED 77

enum { SIZE = 512, COUNT = 64 * 1024, MOST_FILES = 1000 };
#define ALL_BYTES ((size_t)SIZE * COUNT)

static unsigned char *objects[COUNT];
static unsigned char values[COUNT];

static inline void *cold(size_t size, int value)
{
    void *object = CALLSITE_MALLOC(size, CALLSITE_COLD);
    EXPECT(object);
    return memset(object, value, size);
}

static inline bool holds_only(const unsigned char *object, size_t size, int value)
{
    return object[0] == value && memcmp(object, object + 1, size - 1) == 0;
}

static inline void replace(size_t first, size_t end, int value)
{
    for (size_t i = first; i < end; i++) {
        free(objects[i]);
        objects[i] = cold(SIZE, values[i] = (unsigned char)(value + i));
    }
}

static inline void overwrite(size_t step, int value)
{
    for (size_t i = 0; i < COUNT; i += step)
        memset(objects[i], values[i] = (unsigned char)(value + i), SIZE);
}

static inline void drop(size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        free(objects[i]);
        objects[i] = NULL;
    }
}

static inline void expect_intact(void)
{
    for (size_t i = 0; i < COUNT; i++)
        EXPECT(!objects[i] || holds_only(objects[i], SIZE, values[i]));
}

static inline char *page_of(const void *address)
{
    return (char *)address - (uintptr_t)address % PAGE;
}

static inline int status_of(pid_t child)
{
    int status;
    while (waitpid(child, &status, 0) != child)
        EXPECT(errno == EINTR);
    return status;
}

static inline void fork_and_wait(void)
{
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    EXPECT(status_of(child) == 0);
}

#endif
