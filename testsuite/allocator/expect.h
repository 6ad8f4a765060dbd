/* What the allocator's test programs share. */
#ifndef CALLSITE_TESTSUITE_EXPECT_H
#define CALLSITE_TESTSUITE_EXPECT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);               \
            _Exit(1);                                                                              \
        }                                                                                          \
    } while (0)

#ifndef MIB
#define MIB ((size_t)1 << 20)
#endif

/* Whether the mapping that holds `object` has `text` in its line of /proc/self/maps. */
static inline bool lies_in(const void *object, const char *text)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    EXPECT(maps);
    bool found = false;
    for (char line[1024]; fgets(line, sizeof line, maps);) {
        char *rest;
        uintptr_t start = strtoul(line, &rest, 16);
        uintptr_t end = strtoul(rest + 1, NULL, 16);
        if (start <= (uintptr_t)object && (uintptr_t)object < end)
            found = strstr(line, text) != NULL;
    }
    fclose(maps);
    return found;
}

static inline bool is_cold(const void *object)
{
    return lies_in(object, "/memfd:callsite:cold ");
}

/* Whether the mapping that holds `object` has this among its VmFlags. */
static inline bool has_flag(const void *object, const char *flag)
{
    FILE *maps = fopen("/proc/self/smaps", "r");
    EXPECT(maps);
    bool is_inside = false, found = false;
    for (char line[1024]; fgets(line, sizeof line, maps);) {
        char *rest;
        uintptr_t start = strtoul(line, &rest, 16);
        if (*rest == '-')
            is_inside =
                start <= (uintptr_t)object && (uintptr_t)object < strtoul(rest + 1, NULL, 16);
        else if (is_inside && strncmp(line, "VmFlags:", 8) == 0)
            found = strstr(line, flag);
    }
    fclose(maps);
    return found;
}

/* Coloured memory is anonymous, and has two pieces of advice. */
static inline bool is_coloured(const void *object)
{
    return has_flag(object, " nh") && has_flag(object, " sr");
}

/* A line of /proc/self/smaps_rollup, such as "Rss:", in bytes. */
static inline size_t memory_figure(const char *name)
{
    FILE *file = fopen("/proc/thread-self/smaps_rollup", "r");
    EXPECT(file);
    size_t bytes = SIZE_MAX;
    for (char line[256]; fgets(line, sizeof line, file);) {
        if (strncmp(line, name, strlen(name)) == 0)
            bytes = strtoul(line + strlen(name), NULL, 10) * 1024;
    }
    fclose(file);
    EXPECT(bytes != SIZE_MAX);
    return bytes;
}

struct scenario {
    const char *name;
    void (*run)(void);
};

#define SCENARIO(function)                                                                         \
    {                                                                                              \
#function, function                                                                        \
    }

/* A main function that runs the scenario named by its argument, or lists them all. */
#define RUN_SCENARIO(...)                                                                          \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        static const struct scenario all[] = {__VA_ARGS__};                                        \
        for (size_t i = 0; i < sizeof all / sizeof *all; i++) {                                    \
            if (argc < 2) {                                                                        \
                puts(all[i].name);                                                                 \
            } else if (strcmp(argv[1], all[i].name) == 0) {                                        \
                all[i].run();                                                                      \
                return 0;                                                                          \
            }                                                                                      \
        }                                                                                          \
        return argc < 2 ? 0 : 2;                                                                   \
    }

#endif
