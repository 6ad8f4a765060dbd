#include "runtime/colours/stock.h"

#include <string.h>

#include "runtime/colours/batch.h"
#include "runtime/os/locks.h"

#define BATCH_PAGES (HUGE_PAGE_SIZE / COLOUR_PAGE)
#define MOST_REJECTS 16

/* At each end of a batch, so many pages for each colour show whether it has a pattern. */
#define END_TURNS 2
#define PATTERN_CHECKS 8

enum { UNKNOWN = 0, TAKEN = UINT8_MAX };

static struct {
    char *memory;
    uint64_t tested;              /* A bit for each colour. */
    size_t matches;               /* Of those, in all. */
    uint8_t colours[BATCH_PAGES]; /* Plus 1, or one of the two above. */
} stock;

/* The kernel hands out first what was freed last, so a poor batch is kept for a while. */
static char *rejects[MOST_REJECTS];
static size_t reject_count;

static void note_colour(size_t colour, size_t number)
{
    stock.matches += stock.colours[number] == UNKNOWN;
    if (stock.colours[number] == UNKNOWN)
        stock.colours[number] = (uint8_t)(colour + 1);
}

static size_t number_of(const char *page)
{
    return (size_t)(page - stock.memory) / COLOUR_PAGE;
}

/* Times the unknown pages at the ends, or those between. The matches are first in `sifted`. */
static size_t test_pages(size_t colour, bool at_ends, char **sifted)
{
    size_t end = END_TURNS * palette_shape().colours, count = 0;
    for (size_t number = 0; number < BATCH_PAGES; number++) {
        if (stock.colours[number] == UNKNOWN &&
            at_ends == (number < end || number >= BATCH_PAGES - end))
            sifted[count++] = stock.memory + number * COLOUR_PAGE;
    }
    count = palette_sift(colour, sifted, count);
    for (size_t i = 0; i < count; i++)
        note_colour(colour, number_of(sifted[i]));
    return count;
}

/* Where address bits decide, a colour recurs in a huge page at fixed steps. */
static bool show_pattern(char *const *matches, size_t count)
{
    size_t colours = palette_shape().colours;
    for (size_t i = 1; i < count; i++) {
        if (number_of(matches[i]) % colours != number_of(matches[0]) % colours)
            return false;
    }
    return count == (size_t)2 * END_TURNS;
}

/* Small pages can lie in order at both ends of a batch, and not between. */
static bool pattern_holds(size_t colour, size_t first)
{
    size_t colours = palette_shape().colours, turns = BATCH_PAGES / colours;
    char *pages[PATTERN_CHECKS];
    for (size_t i = 0; i < PATTERN_CHECKS; i++) {
        size_t turn = (2 * i + 1) * turns / 2 / PATTERN_CHECKS;
        pages[i] = stock.memory + (first + turn * colours) * COLOUR_PAGE;
        if (stock.colours[number_of(pages[i])] == TAKEN)
            return false;
    }
    return palette_sift(colour, pages, PATTERN_CHECKS) == PATTERN_CHECKS;
}

static void find_pages(size_t colour)
{
    /* The caller's stack may be small. */
    static char *sifted[BATCH_PAGES];
    stock.tested |= (uint64_t)1 << colour;
    size_t colours = palette_shape().colours;
    if (!show_pattern(sifted, test_pages(colour, true, sifted)) ||
        !pattern_holds(colour, number_of(sifted[0]) % colours)) {
        test_pages(colour, false, sifted);
        return;
    }
    for (size_t number = number_of(sifted[0]) % colours; number < BATCH_PAGES; number += colours)
        note_colour(colour, number);
}

char *stock_take(size_t colour)
{
    if (!stock.memory)
        return NULL;
    if (!(stock.tested >> colour & 1))
        find_pages(colour);
    uint8_t *entry = memchr(stock.colours, (int)colour + 1, BATCH_PAGES);
    if (!entry)
        return NULL;
    *entry = TAKEN;
    return stock.memory + (size_t)(entry - stock.colours) * COLOUR_PAGE;
}

static bool is_poor(void)
{
    size_t usual =
        (size_t)__builtin_popcountll(stock.tested) * BATCH_PAGES / palette_shape().colours;
    return stock.matches < usual / 3;
}

bool stock_renew(void)
{
    char *spent = stock.memory;
    bool keeps_spent = spent && is_poor();
    if (keeps_spent && reject_count == MOST_REJECTS)
        return false;
    stock.memory = NULL;
    keep_order_for_fork();
    if (keeps_spent) {
        rejects[reject_count] = spent;
        keep_order_for_fork();
        reject_count++;
    } else if (spent) {
        kernel_unmap(spent, HUGE_PAGE_SIZE);
    }
    memset(&stock, 0, sizeof stock);
    char *fresh = batch_map(HUGE_PAGE_SIZE);
    keep_order_for_fork();
    stock.memory = fresh;
    return fresh;
}

void stock_release_rejects(void)
{
    while (reject_count) {
        char *batch = rejects[--reject_count];
        keep_order_for_fork();
        kernel_unmap(batch, HUGE_PAGE_SIZE);
    }
}

void stock_end(void)
{
    if (stock.memory)
        kernel_unmap(stock.memory, HUGE_PAGE_SIZE);
    stock.memory = NULL;
}
