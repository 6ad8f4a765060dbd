/* Prints, for each way to allocate, whether two callers' objects lie apart. They do if the callers
 * are sites of their own. */
#include <assert.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 20000 };

extern void *(*volatile hook)(void *, void *, size_t, size_t);
void *checked_malloc(size_t size);

static void *(*volatile standard_hook)(size_t) = malloc;
static void *firsts[COUNT], *seconds[COUNT];
static int replaced_calls;

static void report(const char *name)
{
    int neighbours = 0;
    for (int i = 0; i < COUNT; i++)
        neighbours += (uintptr_t)seconds[i] - (uintptr_t)firsts[i] + 64 <= 128;
    printf("%s %s\n", name, neighbours < COUNT / 10 ? "apart" : "mixed");
}

__attribute__((noipa)) static void through_standard_hook(void)
{
    for (int i = 0; i < COUNT; i++) {
        firsts[i] = standard_hook(16);
        seconds[i] = standard_hook(16);
    }
}

__attribute__((noipa)) static void through_hook(void)
{
    for (int i = 0; i < COUNT; i++) {
        firsts[i] = hook(NULL, NULL, 0, 16);
        seconds[i] = hook(NULL, NULL, 0, 16);
    }
}

__attribute__((noipa)) void directly(void)
{
    for (int i = 0; i < COUNT; i++) {
        firsts[i] = checked_malloc(16);
        seconds[i] = checked_malloc(16);
    }
}

static void *replacement(void *state, void *old, size_t old_size, size_t size)
{
    (void)state, (void)old_size;
    replaced_calls++;
    return realloc(old, size);
}

int run(void)
{
    through_standard_hook();
    report("standard");
    through_hook();
    report("hook");
    directly();
    report("direct");

    volatile size_t nothing = 0;
    assert(!hook(NULL, NULL, 0, nothing) && !hook(NULL, firsts[0], 16, nothing));
    hook = replacement;
    through_hook();
    assert(replaced_calls == 2 * COUNT);
    return 0;
}
