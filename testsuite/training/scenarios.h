/* The main function of a program that runs the scenario which its first argument names. */
#ifndef CALLSITE_TESTSUITE_SCENARIOS_H
#define CALLSITE_TESTSUITE_SCENARIOS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))

/* Keeps an allocation, and what was written to it, from being optimized away. */
static inline void *keep(void *object)
{
    static _Thread_local void *latest;
    latest = object;
    __asm__ volatile("" : "+m"(latest) : : "memory");
    return latest;
}

/* The second argument, or NULL. */
static const char *detail;

struct scenario {
    const char *name;
    void (*run)(void);
};
#define SCENARIO(function) ((struct scenario){#function, function})

#define RUN_SCENARIO(...)                                                                          \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        const struct scenario all[] = {__VA_ARGS__};                                               \
        detail = argc > 2 ? argv[2] : NULL;                                                        \
        for (size_t i = 0; argc > 1 && i < sizeof all / sizeof *all; i++) {                        \
            if (strcmp(argv[1], all[i].name) == 0) {                                               \
                all[i].run();                                                                      \
                return 0;                                                                          \
            }                                                                                      \
        }                                                                                          \
        return 2;                                                                                  \
    }

#endif
