#include "runtime/colours/stock.h"

#include <string.h>

#include "runtime/colours/batch.h"
#include "runtime/os/locks.h"

#define BATCH_PAGES (HUGE_PAGE_SIZE / COLOUR_PAGE)
#define GROUP_COUNT (BATCH_PAGES / GROUP_LENGTH)
#define MOST_REJECTS 16

static struct {
    char *memory;
    uint64_t tested;               /* A bit for each colour. */
    size_t matches;                /* Of those, in all. */
    uint32_t unknown[GROUP_COUNT]; /* A bit for each page. */
    uint8_t colours[BATCH_PAGES];  /* Plus 1; 0 for a page that is unknown or taken. */
} stock;

/* The kernel hands out first what was freed last, so a poor batch is kept for a while. */
static char *rejects[MOST_REJECTS];
static size_t reject_count;

static uint32_t test_group(size_t colour, size_t group)
{
    char *pages[GROUP_LENGTH];
    for (size_t i = 0; i < GROUP_LENGTH; i++)
        pages[i] = stock.memory + (group * GROUP_LENGTH + i) * COLOUR_PAGE;
    return palette_test(colour, pages, stock.unknown[group]);
}

/* Where address bits decide, a colour recurs in a huge page at fixed steps. Returns those pages of
 * a group, if the first and the last group both show that; otherwise 0. */
static uint32_t pattern_of(uint32_t first, uint32_t last)
{
    size_t colours = palette_shape().colours;
    if (!first || first != last || GROUP_LENGTH % colours)
        return 0;
    uint32_t pattern = 0;
    for (size_t page = (size_t)__builtin_ctz(first) % colours; page < GROUP_LENGTH; page += colours)
        pattern |= 1U << page;
    return pattern == first ? pattern : 0;
}

static void note_colour(size_t colour, size_t group, uint32_t pages)
{
    pages &= stock.unknown[group];
    stock.unknown[group] &= ~pages;
    for (; pages; pages &= pages - 1, stock.matches++)
        stock.colours[group * GROUP_LENGTH + (size_t)__builtin_ctz(pages)] = (uint8_t)(colour + 1);
}

static void find_pages(size_t colour)
{
    stock.tested |= (uint64_t)1 << colour;
    uint32_t first = test_group(colour, 0), last = test_group(colour, GROUP_COUNT - 1);
    uint32_t pattern = pattern_of(first, last);
    note_colour(colour, 0, first);
    note_colour(colour, GROUP_COUNT - 1, last);
    for (size_t group = 1; group < GROUP_COUNT - 1; group++)
        note_colour(colour, group, pattern ? pattern : test_group(colour, group));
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
    *entry = 0;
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
    memset(stock.unknown, 0xff, sizeof stock.unknown);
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
