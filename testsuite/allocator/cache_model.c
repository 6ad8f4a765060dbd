/* The search for colours, on a simulated cache that takes the place of runtime/colours/cache.c. The
 * kernel's moves are real. A page's second byte is its colour, so that goes wherever it does. */
#include <sys/resource.h>

#include "runtime/colours/colouring.h"
#include "runtime/os/locks.h"
#include "runtime/os/settings.h"
#include "testsuite/allocator/expect.h"

enum { HIT = 100, MISS = 300, MOST_HELD = 1024, READS_PER_MILLISECOND = 32000 };
enum { WHOLE_READS = 8 }; /* A page costs so many times as much as its timed lines. */

static struct cache_shape shape = {16, 8};
static size_t true_colours, true_ways; /* Unless 0, the system lies about them. */
static bool by_address, shifts_midway, is_flat, mixes_bits;
static unsigned noise_percent;
static unsigned foreign_percent; /* Reads of the core's other thread, for 100 of this one's. */
static unsigned short seed[3] = {1, 2, 3};
static long reads, timings, cost_of_read = 1;

/* By colour, the latest first. */
static const char *held[64][MOST_HELD];

static size_t colour_of(const char *page)
{
    EXPECT(page[1] > 0);
    return (size_t)page[1] - 1;
}

char *real_batch(size_t size) __asm__("__real_batch_map");
char *painted_batch(size_t size) __asm__("__wrap_batch_map");
char *painted_batch(size_t size)
{
    char *memory = real_batch(size);
    size_t colours = true_colours ? true_colours : shape.colours;
    for (size_t i = 0; i < size / COLOUR_PAGE; i++) {
        char *page = memory + i * COLOUR_PAGE;
        size_t in_order = i + (shifts_midway && i % 512 >= 128 && i % 512 < 384 ? 5 : 0);
        page[1] = (char)(1 + (by_address ? in_order : (size_t)nrand48(seed) >> 8) % colours);
        page[2] = (char)(nrand48(seed) >> 30);
    }
    return memory;
}

static bool enter(const char **row, const char *page)
{
    size_t ways = true_ways ? true_ways : shape.ways, place = 0;
    while (place < ways - 1 && (!page || row[place] != page))
        place++;
    bool hits = row[place] == page;
    memmove(row + 1, row, place * sizeof *row);
    row[0] = page;
    return hits;
}

static void let_time_pass(int length)
{
    for (int i = 0; i < length && foreign_percent; i++) {
        if (nrand48(seed) % (100L * WHOLE_READS) < foreign_percent)
            enter(held[(size_t)(nrand48(seed) >> 8) % shape.colours], NULL);
    }
    reads += cost_of_read * length;
}

static bool read_page(const char *page)
{
    let_time_pass(1);
    return enter(held[colour_of(page)], page);
}

struct cache_shape cache_shape(void)
{
    return shape;
}

/* A mixed bit sends the timed lines of half of the pages to other places. */
void cache_sweep(char *const *pages, size_t count, enum sweep sweep)
{
    for (size_t i = 0; i < count; i++) {
        let_time_pass(sweep == SWEEP_WHOLE ? WHOLE_READS : 1);
        if (sweep == SWEEP_WHOLE || !mixes_bits || pages[i][2])
            enter(held[colour_of(pages[i])], pages[i]);
    }
}

void cache_load(const char *page)
{
    read_page(page);
}

uint64_t cache_time(const char *page)
{
    timings++;
    bool is_disturbed = nrand48(seed) % 100 < noise_percent;
    return (read_page(page) && !is_disturbed) || is_flat ? HIT : MISS;
}

/* The link puts this in the place of kernel_milliseconds, so a busy machine changes nothing. */
long simulated_milliseconds(void) __asm__("__wrap_kernel_milliseconds");
long simulated_milliseconds(void)
{
    return reads / READS_PER_MILLISECOND;
}

static bool start(void)
{
    const char *number = getenv("SEED");
    seed[1] = number ? (unsigned short)strtoul(number, NULL, 10) : 0;
    current_settings.colouring = true;
    return locks_start() && colouring_is_ready();
}

struct tally {
    size_t coloured, colours;
    size_t strays; /* Pages that differ from both of their neighbours. */
};

static struct tally fill(size_t size, bool streamed)
{
    char *memory = kernel_map(size);
    struct tally tally = {.coloured = colouring_fill(memory, size, streamed)};
    size_t pages[65] = {0};
    for (char *page = memory; page < memory + tally.coloured; page += COLOUR_PAGE) {
        EXPECT(page[0] == 0 && page[1] != 0);
        pages[(size_t)page[1]]++;
        tally.strays += page > memory && page + COLOUR_PAGE < memory + tally.coloured &&
                        page[1] != page[1 - (long)COLOUR_PAGE] && page[1] != page[1 + COLOUR_PAGE];
    }
    for (size_t colour = 0; colour < 65; colour++)
        tally.colours += pages[colour] > tally.coloured / COLOUR_PAGE / 100;
    kernel_unmap(memory, size);
    return tally;
}

static void expect_filled(size_t size, bool streamed, size_t colours, size_t most_strays)
{
    struct tally tally = fill(size, streamed);
    EXPECT(tally.coloured == size && tally.colours == colours && tally.strays <= most_strays);
    EXPECT(colouring_figures().state == COLOURING_WORKS);
}

static void a_slice_and_bands(void)
{
    EXPECT(start());
    expect_filled(2 * MIB, false, 2, 2);
    expect_filled(32768, false, 2, 0);
    expect_filled(4 * MIB, true, 4, 8);
    expect_filled(10 * MIB + COLOUR_PAGE, true, 8, 20);
}

static void a_larger_cache(void)
{
    shape = (struct cache_shape){32, 16};
    EXPECT(start());
    expect_filled(2 * MIB, false, 4, 0);
}

static void odd_ways(void)
{
    shape.ways = 20;
    EXPECT(start());
    expect_filled(2 * MIB, false, 2, 0);
}

static void noise(void)
{
    noise_percent = 5;
    EXPECT(start());
    expect_filled(2 * MIB, false, 2, 40);
}

static void mixed_address_bits(void)
{
    mixes_bits = true;
    a_slice_and_bands();
}

static void a_busy_core(void)
{
    shape.ways = 20;
    foreign_percent = 50;
    EXPECT(start());
    expect_filled(2 * MIB, false, 2, 2);
}

/* Timing every page of eight batches for two colours would take over 8,000. */
static void colours_from_addresses(void)
{
    by_address = true;
    EXPECT(start());
    timings = 0;
    expect_filled(2 * MIB, false, 2, 0);
    EXPECT(timings < 1500);
}

static void order_only_at_the_ends(void)
{
    by_address = shifts_midway = true;
    EXPECT(start());
    expect_filled(2 * MIB, false, 2, 0);
}

static void expect_refusal(enum colouring_state state)
{
    size_t before = memory_figure("Rss:");
    EXPECT(!start() && colouring_figures().state == state);
    EXPECT(memory_figure("Rss:") < before + MIB);
    EXPECT(simulated_milliseconds() < 500 && fill(MIB, false).coloured == 0);
}

static void no_shape(void)
{
    shape.colours = 0;
    expect_refusal(COLOURING_UNKNOWN_CACHE);
}

static void no_contrast(void)
{
    is_flat = true;
    expect_refusal(COLOURING_NO_CONTRAST);
}

static void no_colours(void)
{
    true_colours = 1;
    true_ways = shape.colours * shape.ways;
    expect_refusal(COLOURING_NO_SLICE);
}

static void little_room(void)
{
    EXPECT(setrlimit(RLIMIT_DATA, &(struct rlimit){64 * MIB, 64 * MIB}) == 0);
    expect_refusal(COLOURING_LIMITED);
}

static void noise_that_starts_later(void)
{
    EXPECT(start());
    noise_percent = 90;
    EXPECT(fill(2 * MIB, false).coloured == 0);
    EXPECT(colouring_figures().state == COLOURING_CHECK_FAILED &&
           colouring_figures().missed == 2 * MIB);
}

static void the_time_is_bounded_and_earned_back(void)
{
    EXPECT(start());
    cost_of_read = 10;
    size_t given = 0;
    for (int i = 0; i < 1000 && colouring_figures().state == COLOURING_WORKS; i++)
        given += fill(64 * MIB, false).coloured;
    EXPECT(colouring_figures().state == COLOURING_NO_TIME && given > 0);
    EXPECT(colouring_figures().milliseconds < 1100);
    reads += 10000L * READS_PER_MILLISECOND;
    EXPECT(fill(MIB, false).coloured == MIB);
}

/* No batch has a page that fits. */
static void the_memory_is_bounded(void)
{
    EXPECT(start());
    is_flat = true;
    size_t before = memory_figure("Rss:");
    EXPECT(fill(4 * MIB, false).coloured == 0 && colouring_figures().state != COLOURING_WORKS);
    EXPECT(colouring_figures().milliseconds < 500 && memory_figure("Rss:") < before + 3 * MIB);
}

RUN_SCENARIO(SCENARIO(a_slice_and_bands), SCENARIO(a_larger_cache), SCENARIO(odd_ways),
             SCENARIO(noise), SCENARIO(mixed_address_bits), SCENARIO(a_busy_core),
             SCENARIO(colours_from_addresses), SCENARIO(order_only_at_the_ends), SCENARIO(no_shape),
             SCENARIO(no_contrast), SCENARIO(no_colours), SCENARIO(little_room),
             SCENARIO(noise_that_starts_later), SCENARIO(the_time_is_bounded_and_earned_back),
             SCENARIO(the_memory_is_bounded))
