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

/* The pages that are tried at once are one part in so many of what the cache holds. */
#define GROUP_PART 4

#define SET_WAYS 2
#define MOST_ROUNDS 16
#define SAMPLES 15
#define FIRST_LEVEL_PAGES 24

/* Mapped on first use. */
static struct palette {
    struct cache_shape shape;
    uint64_t slow; /* A longer time is a miss. 0 until one has been seen. */
    enum sweep sweep;
    uint64_t randomness;
    size_t found;
    char *sets[MOST_COLOURS][SET_WAYS * MOST_WAYS];
    char *memory; /* Of the pool. */
    size_t pool_length, spare_count;
    char *pool[MOST_POOL_PAGES]; /* First come the spare ones, whose colour is not yet known. */
} * palette;

static size_t size_of_pool(size_t length)
{
    return round_up(length * COLOUR_PAGE, HUGE_PAGE_SIZE);
}

enum colouring_state palette_start(void)
{
    struct cache_shape shape = cache_shape();
    if (shape.colours < FEWEST_COLOURS || shape.colours > MOST_COLOURS || shape.ways > MOST_WAYS)
        return COLOURING_UNKNOWN_CACHE;
    size_t length = POOL_CACHES * shape.colours * shape.ways;
    struct palette *fresh = kernel_map(sizeof *fresh);
    char *pages = fresh ? batch_map(size_of_pool(length)) : NULL;
    if (!pages) {
        if (fresh)
            kernel_unmap(fresh, sizeof *fresh);
        return COLOURING_NO_PAGES;
    }
    fresh->memory = pages;
    fresh->shape = shape;
    fresh->pool_length = fresh->spare_count = length;
    for (size_t i = 0; i < length; i++)
        fresh->pool[i] = pages + i * COLOUR_PAGE;
    keep_order_for_fork();
    palette = fresh;
    return COLOURING_WORKS;
}

void palette_end(void)
{
    if (!palette)
        return;
    kernel_unmap(palette->memory, size_of_pool(palette->pool_length));
    kernel_unmap(palette, sizeof *palette);
    palette = NULL;
}

struct cache_shape palette_shape(void)
{
    return palette->shape;
}

bool palette_has_contrast(void)
{
    return palette->slow;
}

static void exchange(char **one, char **other)
{
    char *page = *one;
    *one = *other;
    *other = page;
}

static void swap(size_t one, size_t other)
{
    exchange(&palette->pool[one], &palette->pool[other]);
}

static void shuffle(void)
{
    for (size_t left = palette->spare_count; left > 1; left--) {
        palette->randomness = palette->randomness * 6364136223846793005U + 1442695040888963407U;
        swap(left - 1, (palette->randomness >> 32) * left >> 32);
    }
}

/* The median for a page after reading so many others. */
static uint64_t usual_time(size_t count)
{
    uint64_t sorted[SAMPLES];
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        const char *page = palette->pool[sample];
        cache_load(page);
        cache_sweep(palette->pool + SAMPLES, count, palette->sweep);
        uint64_t time = cache_time(page);
        size_t place = sample;
        for (; place > 0 && sorted[place - 1] > time; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = time;
    }
    return sorted[SAMPLES / 2];
}

/* Whether a sweep of so many pages displaces most others. */
static bool calibrate_with(enum sweep sweep, size_t count)
{
    size_t cache = palette->shape.colours * palette->shape.ways;
    palette->sweep = sweep;
    uint64_t hit = usual_time(least(FIRST_LEVEL_PAGES, cache / 2)), miss = usual_time(count);
    if (miss <= hit + hit / 2)
        return false;
    /* On a busy machine some of those misses go past the shared cache too. */
    palette->slow = hit + least((miss - hit) * 2 / 5, hit + hit / 2);
    return true;
}

/* The shorter a sweep, the less the core's other thread displaces meanwhile. The short one is tried
 * on so few pages that it fails if even one address bit is mixed in. */
static bool calibrate(void)
{
    size_t cache = palette->shape.colours * palette->shape.ways;
    return calibrate_with(SWEEP_TIMED_LINES, cache * 4 / 3) ||
           calibrate_with(SWEEP_WHOLE, cache * (POOL_CACHES - 1));
}

struct set {
    char *const *pages;
    size_t count;
};

/* Moves the pages that a set displaces to the front, and returns how many there are. It tries a
 * group of them with each sweep. */
static size_t sift_in_groups(struct set set, char **pages, size_t count, size_t group)
{
    size_t kept = 0;
    for (size_t first = 0; first < count; first += group) {
        size_t end = least(first + group, count);
        for (size_t i = first; i < end; i++)
            cache_load(pages[i]);
        cache_sweep(set.pages, set.count, palette->sweep);
        for (size_t i = first; i < end; i++) {
            if (cache_time(pages[i]) > palette->slow)
                exchange(&pages[kept++], &pages[i]);
        }
    }
    return kept;
}

/* The pages are of about so many colours. Many of one colour would displace each other, so a large
 * group only finds suspects. Some caches let even a few do that, so suspects are tried again one by
 * one, where sweeps are short enough. */
static size_t sift(struct set set, char **pages, size_t count, size_t colours, int repeats)
{
    size_t ways = palette->shape.ways;
    count = sift_in_groups(set, pages, count, most(colours * ways / GROUP_PART, 1));
    for (size_t few = palette->sweep == SWEEP_WHOLE ? most(ways / 2, 1) : 1; repeats > 0; repeats--)
        count = sift_in_groups(set, pages, count, few);
    return count;
}

static struct set set_of(size_t colour)
{
    return (struct set){palette->sets[colour], SET_WAYS * palette->shape.ways};
}

size_t palette_sift(size_t colour, char **pages, size_t count)
{
    return sift(set_of(colour), pages, count, palette->shape.colours, 1);
}

bool palette_matches(size_t colour, char *page)
{
    return palette_sift(colour, &page, 1);
}

/* Whether so many spare pages, from the first on, displace the last. */
static bool displace_victim(size_t count)
{
    return sift((struct set){palette->pool, count}, &palette->pool[palette->spare_count - 1], 1, 1,
                2);
}

static void swap_groups(size_t one, size_t other, size_t length)
{
    for (size_t i = 0; i < length; i++)
        swap(one + i, other + i);
}

/* Adds spare pages until they displace the victim. Returns how many that takes, or 0. */
static size_t extend(size_t count)
{
    for (size_t step = 1; !displace_victim(count); step += (step + 1) / 2) {
        count += step;
        if (count >= palette->spare_count)
            return 0;
    }
    return count;
}

/* The groups that are not needed go behind the others, the latest first. */
static size_t drop_groups(size_t count, size_t group)
{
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
    return count;
}

/* Puts few pages that displace the victim first among the spare ones, and returns how many; or 0.
 * Noise can make a needed group seem spare, so each round ends by taking back what is missed. */
static size_t reduce(long deadline)
{
    size_t ways = palette->shape.ways, count = extend(ways);
    for (int round = 0; count && round < MOST_ROUNDS && kernel_milliseconds() < deadline; round++) {
        size_t group = most(count / ways / 2, 1);
        count = extend(drop_groups(count, group));
        if (group == 1 && count <= SET_WAYS * ways)
            return count;
    }
    return 0;
}

/* Sifts the spare pages from `first` on. */
static size_t sort_out(struct set set, size_t first)
{
    return sift(set, &palette->pool[first], palette->spare_count - first,
                palette->shape.colours - palette->found, 2);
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
        if (palette_matches(colour, page))
            return true;
    }
    return false;
}

/* A colour has about POOL_CACHES * ways pages in the pool. Far more or fewer show a false one. */
static void try_for_colour(long deadline)
{
    size_t ways = palette->shape.ways, set_length = SET_WAYS * ways;
    char *victim = palette->pool[palette->spare_count - 1];
    size_t core = is_known(victim) ? 0 : reduce(deadline);
    if (core < ways / 4)
        return;
    swap(core++, palette->spare_count - 1);
    size_t alike = sort_out((struct set){palette->pool, core}, core);
    /* A core that barely does its job misses some. */
    alike += sort_out((struct set){palette->pool, core + least(alike, ways)}, core + alike);
    if (core + alike <= set_length || alike < ways || alike > 2 * POOL_CACHES * ways)
        return;

    /* The core may hold strays, so the set starts with those that were tested. */
    char **set = palette->sets[palette->found];
    swap(core - 1, 0);
    for (size_t i = 0; i < set_length; i++)
        set[i] = palette->pool[core + alike - 1 - i];
    if (!palette_matches(palette->found, victim))
        return;
    retire(core + alike);
    retire(sort_out(set_of(palette->found), 0));
    keep_order_for_fork();
    palette->found++;
}

size_t palette_search(size_t wanted, long milliseconds)
{
    long deadline = kernel_milliseconds() + milliseconds;
    while (palette->found < wanted && palette->spare_count > SET_WAYS * palette->shape.ways &&
           kernel_milliseconds() < deadline) {
        shuffle();
        if (palette->found || calibrate())
            try_for_colour(deadline);
    }
    return palette->found;
}
