#include "profile/text/load_lines.h"

#include <stdlib.h>

enum { USUAL_DISTANCE = 1024 };

enum { DIRECTION, DISTANCE, LINES, RUNS, SEEN, MISSES, STEPS, UP, DOWN, PINNED, FIELD_COUNT };

static const char *const directions[] = {"up", "down"};
static const struct field fields[FIELD_COUNT + 1] = {
    [DIRECTION] = {"direction", 1, directions},
    [DISTANCE] = {"distance", PREFETCH_MAX_DISTANCE, NULL},
    [LINES] = {"lines", PREFETCH_MAX_LINES, NULL},
    [RUNS] = {"runs", UINT64_MAX, NULL},
    [SEEN] = {"seen", UINT64_MAX, NULL},
    [MISSES] = {"misses", UINT64_MAX, NULL},
    [STEPS] = {"steps", UINT64_MAX, NULL},
    [UP] = {"up", UINT64_MAX, NULL},
    [DOWN] = {"down", UINT64_MAX, NULL},
    [PINNED] = {"pinned", 1, no_yes},
};

bool parse_load(struct lines *lines, struct watched_load *load)
{
    uint64_t values[FIELD_COUNT] = {[DISTANCE] = USUAL_DISTANCE, [LINES] = 1};
    if (lines->count < 2 || !strpbrk(lines->tokens[1], "+>"))
        return LINES_FAIL(lines, "expected `%s FRAME`, such as `%s walk+3>next`", lines->tokens[0],
                          lines->tokens[0]);
    *load = (struct watched_load){0};
    if (!parse_frame(lines, lines->tokens[1], &load->function, &load->place) ||
        !parse_fields(lines, lines->tokens + 2, fields, values))
        return false;
    if (!values[DISTANCE] || !values[LINES])
        return LINES_FAIL(lines, "distance and lines cannot be 0; for no prefetch, start the line "
                                 "with `load`");
    load->counts =
        (struct load_counts){values[SEEN], values[MISSES], values[STEPS], values[UP], values[DOWN]};
    load->runs = values[RUNS];
    load->pinned = values[PINNED];
    const int distance = (int)values[DISTANCE];
    if (lines_at(lines, "prefetch"))
        load->pin =
            (struct prefetch){(int16_t)(values[DIRECTION] ? -distance : distance), values[LINES]};
    return true;
}

static void put_load(struct buffer *text, const struct watched_load *load, struct prefetch prefetch)
{
    const struct load_counts *counts = &load->counts;
    put_text(text, prefetch.lines ? "prefetch " : "load ");
    put_frame(text, &load->function, &load->place);
    put_fields(text, fields,
               (const uint64_t[FIELD_COUNT]){prefetch.distance < 0, abs(prefetch.distance),
                                             prefetch.lines, load->runs, counts->seen,
                                             counts->misses, counts->steps, counts->up,
                                             counts->down, load->pinned});
    put_text(text, "\n");
}

static int compare_loads(const void *left, const void *right)
{
    const struct watched_load *a = left, *b = right;
    const int order = compare_functions(&a->function, &b->function);
    return order ? order : compare_calls(&a->place, &b->place);
}

void put_loads(struct buffer *text, const struct profile *profile, bool prefetched)
{
    AUTO_FREE struct watched_load *loads = allocate(profile->load_count, sizeof *loads);
    size_t count = 0;
    for (size_t i = 0; i < profile->load_count; i++)
        if ((prefetch_of(&profile->loads[i]).lines != 0) == prefetched)
            loads[count++] = profile->loads[i];
    qsort(loads, count, sizeof *loads, compare_loads);
    for (size_t i = 0; i < count; i++)
        put_load(text, &loads[i], prefetch_of(&loads[i]));
}
