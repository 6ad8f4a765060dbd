/* The colours take turns in *bands*. So a pass in order displaces only one colour at a time, and
 * each of them once in a round of all. */
#include "runtime/colours/gather.h"

#include "runtime/colours/stock.h"
#include "runtime/os/kernel.h"

/* A band is as long as so many caches. A colour's other data is lost once in each round, which then
 * costs little beside the round itself. */
#define BAND_CACHES 2

/* Without UFFDIO_MOVE each page is a mapping. This is a quarter of the usual limit on those. */
#define MOST_REMAPS 16384

/* A move fails when the batch is still shared with a forked process, and the next batch is not. */
#define MOST_FAILED_MOVES 4

/* A quarter of them may fail. */
#define FEWEST_CHECKS 8
#define MOST_CHECKS 32

/* A short burst of noise must not undo all the work. */
#define CHECK_TRIES 8

static size_t remaps;

struct layout {
    char *memory;
    size_t pages, colours, band;
    int mover; /* Or -1, for mremap. */
    size_t failed_moves;
    uint32_t placed[MOST_COLOURS];
};

size_t gather_band(void)
{
    return BAND_CACHES * palette_shape().colours * palette_shape().ways;
}

/* The number of the next page that needs this colour. It may lie past the end. */
static size_t next_place(const struct layout *layout, size_t colour)
{
    size_t round = layout->placed[colour] / layout->band;
    return (round * layout->colours + colour) * layout->band +
           layout->placed[colour] % layout->band;
}

static size_t first_gap(const struct layout *layout)
{
    size_t gap = layout->pages;
    for (size_t colour = 0; colour < layout->colours; colour++)
        gap = least(gap, next_place(layout, colour));
    return gap;
}

static bool move_page(const struct layout *layout, char *page, char *place)
{
    if (layout->mover >= 0 ? !kernel_move_page(layout->mover, page, place)
                           : ++remaps > MOST_REMAPS || !kernel_remap_page(page, place))
        return false;
    *place = 0;
    return true;
}

/* Uses what the batch has. */
static void place_pages(struct layout *layout)
{
    for (size_t colour = 0; colour < layout->colours; colour++) {
        for (char *page;
             next_place(layout, colour) < layout->pages && (page = stock_take(colour));) {
            if (!move_page(layout, page,
                           layout->memory + next_place(layout, colour) * COLOUR_PAGE)) {
                layout->failed_moves++;
                return;
            }
            layout->placed[colour]++;
        }
    }
}

static enum colouring_state place_all(struct layout *layout, long deadline)
{
    for (place_pages(layout); first_gap(layout) < layout->pages; place_pages(layout)) {
        if (remaps > MOST_REMAPS && layout->mover < 0)
            return COLOURING_NO_MAPPINGS;
        if (layout->failed_moves >= MOST_FAILED_MOVES)
            return COLOURING_REFUSED;
        if (kernel_milliseconds() >= deadline)
            return COLOURING_NO_TIME;
        if (!stock_renew())
            return COLOURING_NO_PAGES;
    }
    return COLOURING_WORKS;
}

/* Pages from all over must have their own colour and not the next, which noise would give too. */
static bool passes_check(const struct layout *layout, size_t pages)
{
    size_t checks = pages ? least(most(pages, FEWEST_CHECKS), MOST_CHECKS) : 0, passed = 0;
    for (size_t check = 0; check < checks; check++) {
        size_t number = check * pages / checks, colour = number / layout->band % layout->colours;
        char *page = layout->memory + number * COLOUR_PAGE;
        passed += palette_matches(colour, page) &&
                  !palette_matches((colour + 1) % most(layout->colours, 2), page);
    }
    return passed >= checks - checks / 4;
}

struct gathering gather(char *memory, size_t size, size_t colours, long deadline)
{
    /* Locked memory may be resident already, and a page that mremap brings would not be locked. */
    if (kernel_has_locked_pages(memory, size))
        return (struct gathering){0, COLOURING_LOCKED};
    size_t pages = size / COLOUR_PAGE;
    struct layout layout = {memory, pages, colours,
                            least(gather_band(), (pages + colours - 1) / colours),
                            .mover = kernel_open_mover(memory, size)};
    /* An object of many mappings grows only by a copy, for which a limit may leave no room. */
    if (layout.mover < 0 && kernel_limits_address_space())
        return (struct gathering){0, COLOURING_LIMITED};
    kernel_advise(memory, size, MADV_DONTNEED);
    enum colouring_state state = place_all(&layout, deadline);
    if (layout.mover >= 0)
        kernel_end_watch(layout.mover, memory, size);
    stock_release_rejects();

    size_t done = first_gap(&layout);
    int tries = CHECK_TRIES;
    while (tries && !passes_check(&layout, done))
        tries--;
    if (!tries) {
        done = 0;
        state = COLOURING_CHECK_FAILED;
    }
    /* The rest becomes ordinary memory. */
    kernel_advise(memory + done * COLOUR_PAGE, size - done * COLOUR_PAGE, MADV_DONTNEED);
    /* A huge page would replace them. `callsite regions` knows them by both of these together. */
    kernel_use_huge_pages(memory, done * COLOUR_PAGE, false);
    kernel_advise(memory, done * COLOUR_PAGE, MADV_SEQUENTIAL);
    return (struct gathering){done * COLOUR_PAGE, state};
}
