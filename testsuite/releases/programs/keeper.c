#include "keeper.h"

#include <pthread.h>

#include "testsuite/allocator/expect.h"

#define REPEATS 1000
#define MOST_GROUPS 24
#define SAMPLES 100

struct group {
    const char *name;
    void (*release)(void *);
    size_t count;
    unsigned char *objects[2 * REPEATS];
    size_t sizes[2 * REPEATS];
};

static struct group groups[MOST_GROUPS];
static unsigned char *busy[MOST_GROUPS * 2 * REPEATS];
static size_t busy_count;

/* The sizes reach a little past those that inline code serves. */
static void *repeat_here(void *allocate)
{
    for (size_t i = 0; i < REPEATS; i++)
        ((void (*)(size_t))allocate)(1 + i * 37 % 560);
    return NULL;
}

void repeat(void (*allocate)(size_t))
{
    repeat_here((void *)allocate);
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, repeat_here, (void *)allocate) == 0);
    EXPECT(pthread_join(thread, NULL) == 0);
}

static unsigned char filler(const struct group *group, size_t index)
{
    return (unsigned char)(1 + ((size_t)(group - groups) * 31 + index) % 254);
}

void keep(const char *name, void *object, size_t size, void (*release)(void *))
{
    struct group *group = groups;
    while (group->name && strcmp(group->name, name) != 0)
        EXPECT(++group < groups + MOST_GROUPS);
    EXPECT(group->count < 2 * REPEATS);
    group->name = name;
    group->release = release;
    group->objects[group->count] = memset(aligned(object, 16), filler(group, group->count), size);
    group->sizes[group->count++] = size;
    if (strncmp(name, "busy", 4) == 0)
        busy[busy_count++] = object;
}

static bool is_all(const unsigned char *bytes, size_t size, unsigned char value)
{
    return bytes[0] == value && memcmp(bytes, bytes + 1, size - 1) == 0;
}

void *zeroed(void *object, size_t size)
{
    EXPECT(object && is_all(object, size, 0));
    return object;
}

void *aligned(void *object, size_t alignment)
{
    EXPECT(object && (uintptr_t)object % alignment == 0);
    return object;
}

void *holding(void *object, const char *text)
{
    EXPECT(object && strcmp(object, text) == 0);
    return object;
}

void scribble(void *object, size_t size)
{
    memset(aligned(object, 16), 0xff, size);
}

size_t busy_objects(unsigned char ***objects)
{
    *objects = busy;
    return busy_count;
}

void finish(void)
{
    FILE *placement = fopen("placement", "w");
    EXPECT(placement);
    for (struct group *group = groups; group < groups + MOST_GROUPS && group->name; group++) {
        int cold = 0;
        for (size_t i = 0; i < SAMPLES; i++)
            cold += is_cold(group->objects[i * group->count / SAMPLES]);
        fprintf(placement, "%s %d\n", group->name, cold * 100 / SAMPLES);
        for (size_t i = 0; i < group->count; i++) {
            EXPECT(is_all(group->objects[i], group->sizes[i], filler(group, i)));
            group->release(group->objects[i]);
        }
        printf("%s: %zu objects\n", group->name, group->count);
    }
    EXPECT(fclose(placement) == 0 && fflush(stdout) == 0);
}
