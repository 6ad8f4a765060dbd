#include "runtime/colours/colouring.h"

#include "runtime/colours/gather.h"
#include "runtime/colours/stock.h"
#include "runtime/os/locks.h"
#include "runtime/os/settings.h"

/* The slice is one part in so many of the colours. A thinner one costs more pages to sift. */
#define SLICE_PART 8
#define FEWEST_IN_SLICE 2

/* In milliseconds: all colouring, which also earns a part of the time that goes by; and of that,
 * the search for colours. */
#define FIRST_ALLOWANCE 1000
#define EARNED_PART 100
#define SEARCH_ALLOWANCE 400

/* Under a limit, the search starts only where it takes a small part of what is left. */
#define LEAST_ROOM (256 * MIB)

#define TRIAL_SIZE (16 * COLOUR_PAGE)

static _Atomic enum { UNTRIED, READY, GIVEN_UP } standing;

/* Written under LOCK_COLOURS. */
static struct colouring_figures figures = {.state = COLOURING_UNUSED};
static long searched;
static long spent_until; /* The time by which the allowance will be whole again. */

static long time_left(long now)
{
    long owed = spent_until - now;
    return FIRST_ALLOWANCE - (owed > 0 ? owed / EARNED_PART : 0);
}

static void charge_since(long started)
{
    long spent = kernel_milliseconds() - started;
    spent_until = (spent_until > started ? spent_until : started) + spent * EARNED_PART;
    shared_store(figures.milliseconds, figures.milliseconds + (uint64_t)spent);
}

static size_t find_colours(size_t wanted)
{
    long started = kernel_milliseconds();
    size_t found = palette_search(wanted, SEARCH_ALLOWANCE - searched);
    searched += kernel_milliseconds() - started;
    return least(found, wanted);
}

static enum colouring_state try_slice(long deadline)
{
    char *memory = kernel_map(TRIAL_SIZE);
    if (!memory)
        return COLOURING_NO_PAGES;
    enum colouring_state state = gather(memory, TRIAL_SIZE, figures.slice, deadline).state;
    kernel_unmap(memory, TRIAL_SIZE);
    return state;
}

static bool new_memory_is_locked(void)
{
    char *page = kernel_map(COLOUR_PAGE);
    if (!page)
        return false;
    bool is_locked = kernel_has_locked_pages(page, COLOUR_PAGE);
    kernel_unmap(page, COLOUR_PAGE);
    return is_locked;
}

static bool has_room(void)
{
    char *room = kernel_map(LEAST_ROOM);
    if (room)
        kernel_unmap(room, LEAST_ROOM);
    return room;
}

static enum colouring_state start(long deadline)
{
    if (kernel_traps_cycle_counter())
        return COLOURING_NO_CONTRAST;
    if (new_memory_is_locked())
        return COLOURING_LOCKED;
    if (kernel_limits_address_space() && !has_room())
        return COLOURING_LIMITED;
    enum colouring_state state = palette_start();
    if (state != COLOURING_WORKS)
        return state;
    shared_store(figures.colours, (uint32_t)palette_shape().colours);
    shared_store(figures.slice, (uint32_t)most(figures.colours / SLICE_PART, FEWEST_IN_SLICE));
    if (find_colours(figures.slice) < figures.slice)
        return palette_has_contrast() ? COLOURING_NO_SLICE : COLOURING_NO_CONTRAST;
    return try_slice(deadline);
}

static void give_up(void)
{
    atomic_store(&standing, GIVEN_UP);
    keep_order_for_fork();
    stock_end();
    palette_end();
}

static void start_once(void)
{
    lock(LOCK_COLOURS);
    if (relaxed_load(&standing) == UNTRIED) {
        long started = kernel_milliseconds();
        shared_store(figures.state, start(started + FIRST_ALLOWANCE));
        charge_since(started);
        if (figures.state == COLOURING_WORKS)
            atomic_store(&standing, READY);
        else
            give_up();
    }
    unlock(LOCK_COLOURS);
}

bool colouring_is_ready(void)
{
    if (!settings()->colouring)
        return false;
    if (relaxed_load(&standing) == UNTRIED)
        start_once();
    return relaxed_load(&standing) == READY;
}

/* A stream displaces one colour at a time, however many it has in all. More of them waste fewer
 * pages, and keep more of the shared cache. But with all of them the gain becomes erratic. */
static size_t colours_for(size_t size, bool streamed)
{
    size_t bands = streamed ? size / COLOUR_PAGE / gather_band() : 0;
    return find_colours(most(least(bands, figures.colours / 2), figures.slice));
}

static bool will_recur(enum colouring_state state)
{
    return state == COLOURING_REFUSED || state == COLOURING_NO_MAPPINGS ||
           state == COLOURING_LOCKED || state == COLOURING_LIMITED;
}

static size_t fill(void *memory, size_t size, bool streamed)
{
    long started = kernel_milliseconds(), allowed = time_left(started);
    struct gathering done = {0, COLOURING_NO_TIME};
    if (kernel_traps_cycle_counter())
        done.state = COLOURING_NO_CONTRAST;
    else if (allowed > 0)
        done = gather(memory, size, colours_for(size, streamed), started + allowed);
    charge_since(started);
    shared_store(figures.given, figures.given + done.size);
    shared_store(figures.missed, figures.missed + size - done.size);
    if (done.state != COLOURING_WORKS)
        shared_store(figures.state, done.state);
    if (will_recur(done.state))
        give_up();
    return done.size;
}

size_t colouring_fill(void *memory, size_t size, bool streamed)
{
    if (!size || atomic_load(&standing) != READY)
        return 0;
    lock(LOCK_COLOURS);
    size_t done = relaxed_load(&standing) == READY ? fill(memory, size, streamed) : 0;
    unlock(LOCK_COLOURS);
    return done;
}

/* This takes no lock, since a search may hold that for long. */
struct colouring_figures colouring_figures(void)
{
    return (struct colouring_figures){.given = shared_load(figures.given),
                                      .missed = shared_load(figures.missed),
                                      .milliseconds = shared_load(figures.milliseconds),
                                      .state = settings()->colouring ? shared_load(figures.state)
                                                                     : COLOURING_OFF,
                                      .colours = shared_load(figures.colours),
                                      .slice = shared_load(figures.slice)};
}
