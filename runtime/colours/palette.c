/* The search starts from a victim page, and from enough other pages to displace it. It drops those
 * that are not needed for that, in ever smaller groups. What is left has the victim's colour, and
 * tells which other pages do.
 *
 * Anything else on the core can displace a page too, so no answer is believed the first time. */
#include "runtime/colours/palette.h"

#include "runtime/colours/batch.h"
#include "runtime/os/locks.h"

#define FEWEST_COLOURS 4
#define MOST_WAYS 32

/* The pages to search among fill the cache so many times. */
#define POOL_CACHES ((size_t)4)
#define MOST_POOL_PAGES (POOL_CACHES * MOST_COLOURS * MOST_WAYS)

#define SET_WAYS 2
#define SAMPLES 15
#define FIRST_LEVEL_PAGES 24

/* Mapped on first use. */
static struct palette {
    struct cache_shape shape;
    uint64_t slow; /* A longer time is a miss. 0 until one has been seen. */
    uint64_t randomness;
    size_t found;
    char *sets[MOST_COLOURS][SET_WAYS * MOST_WAYS];
    size_t pool_length, spare_count;
    char *pool[MOST_POOL_PAGES]; /* First come the spare ones, whose colour is not yet known. */
} * palette;

enum colouring_state palette_start(void)
{
    struct cache_shape shape = cache_shape();
    if (shape.colours < FEWEST_COLOURS || shape.colours > MOST_COLOURS || shape.ways > MOST_WAYS)
        return COLOURING_UNKNOWN_CACHE;
    size_t length = POOL_CACHES * shape.colours * shape.ways;
    struct palette *fresh = kernel_map(sizeof *fresh);
    char *pages = fresh ? batch_map(round_up(length * COLOUR_PAGE, HUGE_PAGE_SIZE)) : NULL;
    if (!pages)
        return COLOURING_NO_PAGES;
    fresh->shape = shape;
    fresh->pool_length = fresh->spare_count = length;
    for (size_t i = 0; i < length; i++)
        fresh->pool[i] = pages + i * COLOUR_PAGE;
    keep_order_for_fork();
    palette = fresh;
    return COLOURING_WORKS;
}

struct cache_shape palette_shape(void)
{
    return palette->shape;
}

bool palette_has_contrast(void)
{
    return palette->slow;
}

static void swap(size_t one, size_t other)
{
    char *page = palette->pool[one];
    palette->pool[one] = palette->pool[other];
    palette->pool[other] = page;
}

static size_t random_below(size_t limit)
{
    palette->randomness = palette->randomness * 6364136223846793005U + 1442695040888963407U;
    return (palette->randomness >> 32) * limit >> 32;
}

/* The median for a page after reading so many others. */
static uint64_t usual_time(size_t count)
{
    uint64_t sorted[SAMPLES];
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        const char *page = palette->pool[sample];
        cache_load(page);
        cache_sweep(palette->pool + SAMPLES, count);
        uint64_t time = cache_time(page);
        size_t place = sample;
        for (; place > 0 && sorted[place - 1] > time; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = time;
    }
    return sorted[SAMPLES / 2];
}

/* It relies on the pool's order, so it precedes the first colour. */
static void calibrate(void)
{
    size_t others = palette->pool_length - SAMPLES;
    uint64_t hit = usual_time(least(FIRST_LEVEL_PAGES, others / POOL_CACHES / 2));
    uint64_t miss = usual_time(others * 3 / 4);
    if (miss > hit + hit / 2)
        palette->slow = hit + (miss - hit) * 2 / 5;
}

static uint32_t displaced_once(char *const *set, size_t count, char *const *pages, uint32_t among)
{
    for (uint32_t left = among; left; left &= left - 1)
        cache_load(pages[__builtin_ctz(left)]);
    cache_sweep(set, count);
    uint32_t displaced = 0;
    for (uint32_t left = among; left; left &= left - 1) {
        if (cache_time(pages[__builtin_ctz(left)]) > palette->slow)
            displaced |= left & -left;
    }
    return displaced;
}

static uint32_t displaced(char *const *set, size_t count, char *const *pages, uint32_t among,
                          int times)
{
    for (; among && times > 0; times--)
        among = displaced_once(set, count, pages, among);
    return among;
}

uint32_t palette_test(size_t colour, char *const *pages, uint32_t among)
{
    return displaced(palette->sets[colour], SET_WAYS * palette->shape.ways, pages, among, 2);
}

/* Whether so many spare pages, from the first on, displace the last. */
static bool displace_victim(size_t count)
{
    return displaced(palette->pool, count, &palette->pool[palette->spare_count - 1], 1, 3);
}

static void swap_groups(size_t one, size_t other, size_t length)
{
    for (size_t i = 0; i < length; i++)
        swap(one + i, other + i);
}

/* Puts few pages that displace the victim first among the spare ones, and returns how many. */
static size_t reduce(void)
{
    size_t ways = palette->shape.ways, count = ways;
    for (; !displace_victim(count); count += most(count / 4, ways / 2)) {
        if (count + most(count / 4, ways / 2) >= palette->spare_count)
            return 0;
    }
    for (size_t group = most(count / ways / 2, 1); group > 0; group /= 2) {
        for (size_t first = 0; first + group <= count;) {
            /* The last group cannot change places with one that overlaps it. */
            size_t last = count - group, tried = first + group <= last ? first : last;
            swap_groups(tried, last, group);
            if (displace_victim(last)) {
                count = last;
            } else {
                swap_groups(tried, last, group);
                first += group;
            }
        }
    }
    return count;
}

/* Moves the spare pages from `first` on that a set displaces to the front of those, and returns how
 * many there are. When few colours are left, a large group would displace itself. */
static size_t sort_out(char *const *set, size_t count, size_t first)
{
    size_t colours_left = palette->shape.colours - palette->found;
    size_t group = least(GROUP_LENGTH, most(colours_left * palette->shape.ways / 4, 1));
    size_t end = first;
    for (size_t at = first; at < palette->spare_count; at += group) {
        uint32_t all = UINT32_MAX >> (GROUP_LENGTH - least(group, palette->spare_count - at));
        for (uint32_t left = displaced(set, count, &palette->pool[at], all, 3); left;
             left &= left - 1)
            swap(end++, at + (size_t)__builtin_ctz(left));
    }
    return end - first;
}

/* The first spare pages stop being so. */
static void retire(size_t count)
{
    for (size_t i = count; i-- > 0;)
        swap(i, --palette->spare_count);
}

static bool is_known(char *page)
{
    for (size_t colour = 0; colour < palette->found; colour++) {
        if (palette_test(colour, &page, 1))
            return true;
    }
    return false;
}

/* A colour has about POOL_CACHES * ways pages in the pool. Far more or fewer show a false one. */
static void try_for_colour(void)
{
    size_t ways = palette->shape.ways, set_length = SET_WAYS * ways;
    for (size_t i = palette->spare_count; i > 1; i--)
        swap(i - 1, random_below(i));
    char *victim = palette->pool[palette->spare_count - 1];
    size_t core = is_known(victim) ? 0 : reduce();
    if (core < ways / 2 || core > set_length)
        return;
    swap(core++, palette->spare_count - 1);
    size_t alike = sort_out(palette->pool, core, core);
    if (core + alike <= set_length || alike < ways || alike > 2 * POOL_CACHES * ways)
        return;

    /* The core may hold strays, so the set starts with those that were tested. */
    char **set = palette->sets[palette->found];
    swap(core - 1, 0);
    for (size_t i = 0; i < set_length; i++)
        set[i] = palette->pool[core + alike - 1 - i];
    if (!palette_test(palette->found, &victim, 1))
        return;
    retire(core + alike);
    retire(sort_out(set, set_length, 0));
    keep_order_for_fork();
    palette->found++;
}

size_t palette_search(size_t wanted, long milliseconds)
{
    long deadline = kernel_milliseconds() + milliseconds;
    while (palette->found < wanted && palette->spare_count > SET_WAYS * palette->shape.ways &&
           kernel_milliseconds() < deadline) {
        if (!palette->found)
            calibrate();
        if (palette->slow)
            try_for_colour();
    }
    return palette->found;
}
