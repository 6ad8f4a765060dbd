#include "tool/view/prefetched.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"

static struct prefetched_load locate(const struct profile *profile, const struct watched_load *load)
{
    for (uint32_t i = 0; i < profile->function_count; i++) {
        const struct function *function = &profile->functions[i];
        if (function->name == load->function.name && function->unit == load->function.unit)
            return (struct prefetched_load){load, function_file(function),
                                            frame_line(profile, &(struct frame){i, load->place})};
    }
    return (struct prefetched_load){load, load->function.unit, 0};
}

struct prefetched_load *list_prefetched_loads(const struct view *view)
{
    const struct profile *profile = view->profile;
    AUTO_FREE struct rank *ranks = allocate(view->prefetches, sizeof *ranks);
    size_t count = 0;
    for (size_t i = 0; i < profile->load_count; i++)
        if (prefetch_of(&profile->loads[i]).lines > 0)
            ranks[count++] = (struct rank){(double)profile->loads[i].counts.misses, i};
    sort_ranks(ranks, count);
    struct prefetched_load *loads = allocate(count, sizeof *loads);
    for (size_t i = 0; i < count; i++)
        loads[i] = locate(profile, &profile->loads[ranks[i].index]);
    return loads;
}

char *describe_load(const struct prefetched_load *entry)
{
    const struct call *place = &entry->load->place;
    AUTO_FREE char *member = printable(place->callee);
    AUTO_FREE char *function = function_label(entry->load->function.name);
    AUTO_FREE char *file = printable(basename(entry->file));
    AUTO_FREE char *line = *file && entry->line ? format_text(":%u", entry->line)
                                                : format_text(" +%d", place->line_offset);
    return format_text("%s%s in %s%s%s%s", *member ? "->" : "a load", member, function,
                       *file ? " at " : "", file, line);
}

char *describe_prefetch(const struct watched_load *load)
{
    const struct prefetch prefetch = prefetch_of(load);
    AUTO_FREE char *reason =
        load->pinned
            ? copy_text("set by hand")
            : format_text(
                  "as %s of its loads missed",
                  format_share((double)load->counts.misses, (double)load->counts.seen).text);
    return format_text("%u cache line%s at %c%s bytes, %s", prefetch.lines, plural(prefetch.lines),
                       prefetch.distance < 0 ? '-' : '+', format_count(abs(prefetch.distance)).text,
                       reason);
}
