/* What a program may ask of its heap, and do to it. */
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include "scenarios.h"

enum { MANY = 4000 };

static char *objects[MANY];

static size_t held(void)
{
    const struct mallinfo2 info = mallinfo2();
    REQUIRE(info.arena == info.uordblks + info.fordblks);
    return info.uordblks + info.hblkhd;
}

static void figures(void)
{
    const size_t size = strtoul(detail, NULL, 10);
    const size_t count = size < 1000 ? MANY : 20;
    const size_t start = held();
    for (size_t i = 0; i < count; i++)
        objects[i] = keep(malloc(size));
    REQUIRE(held() - start >= count * size && held() - start < count * size * 3 / 2);
    for (size_t i = 0; i < count; i++)
        objects[i] = keep(realloc(objects[i], 3 * size));
    REQUIRE(held() - start >= 3 * count * size);
    const struct mallinfo narrow = mallinfo();
    REQUIRE((size_t)(narrow.uordblks + narrow.hblkhd) == held());
    for (size_t i = 0; i < count; i++)
        free(objects[i]);
    REQUIRE(held() == start);
}

static size_t count_resident(void)
{
    size_t count = 0;
    for (size_t i = 0; i < MANY; i++) {
        unsigned char state = 0;
        mincore(objects[i] - (size_t)objects[i] % getpagesize(), 1, &state);
        count += state & 1;
    }
    return count;
}

static void trimming(void)
{
    enum { SIZE = 2000 };
    const size_t gap = strtoul(detail, NULL, 10);
    for (size_t i = 0; i < MANY; i++)
        objects[i] = keep(memset(malloc(SIZE), 'k', SIZE));
    for (size_t i = 0; i < MANY; i++)
        if (i % gap)
            free(objects[i]);
    REQUIRE(malloc_trim(0) == 1);
    REQUIRE(count_resident() <= MANY / gap * (getpagesize() / SIZE + 1) * 2);
    for (size_t i = 0; i < MANY; i++) {
        if (i % gap)
            keep(memset(malloc(SIZE), 'n', SIZE));
        else
            REQUIRE(objects[i][0] == 'k' && objects[i][SIZE - 1] == 'k');
    }
}

RUN_SCENARIO(SCENARIO(figures), SCENARIO(trimming))
