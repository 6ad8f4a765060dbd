#include "profile/planner/path.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/model/fold.h"

enum { SHALLOW = 256 };

/* The global operator new, for any size type, but not a program's own placement forms. */
static bool is_operator_new(const char *name)
{
    static const char *const endings[] = {"", "RKSt9nothrow_t", "St11align_val_t",
                                          "St11align_val_tRKSt9nothrow_t"};
    if ((!starts_with(name, "_Znw") && !starts_with(name, "_Zna")) || !name[4])
        return false;
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (strcmp(name + 5, endings[i]) == 0)
            return true;
    return false;
}

static bool is_allocator(const char *name)
{
    static const char *const names[] = {"malloc",        "calloc",   "realloc", "reallocarray",
                                        "aligned_alloc", "memalign", "strdup",  "posix_memalign",
                                        "strndup",       "valloc"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return is_operator_new(name);
}

enum role frame_role(const struct profile *profile, uint32_t frame, uint32_t position)
{
    const struct call *call = &profile->frames[frame].call;
    if (!profile->functions[profile->frames[frame].function].rebuilt)
        return ROLE_NONE;
    /* A call written by hand need not name its callee. */
    const bool unnamed = !call->callee[0] && call->siblings == 0;
    return is_allocator(call->callee) || (unnamed && position == 0) ? ROLE_SITE : ROLE_CALLER;
}

struct path path_trace(const struct profile *profile, const struct context *context,
                       const uint8_t *roles, struct step *steps)
{
    bool shallow[SHALLOW];
    bool *on_cycle = context->depth <= SHALLOW ? shallow : allocate(context->depth, sizeof(bool));
    find_cycles(profile, context->frames, context->depth, on_cycle);

    uint32_t length = 0;
    bool tied = false;
    for (uint32_t i = 0; i < context->depth; i++) {
        const uint32_t frame = context->frames[i];
        const enum role role = roles ? roles[frame] : frame_role(profile, frame, i);
        tied = tied && on_cycle[i];
        /* A site with rebuilt code beneath it calls the program's own allocator, which is never
         * told the hint. */
        if (role == ROLE_NONE || (role == ROLE_SITE && length > 0))
            continue;
        steps[length++] = (struct step){frame, tied};
        tied = on_cycle[i];
    }
    if (on_cycle != shallow)
        free(on_cycle);
    return (struct path){steps, length};
}

struct decider path_decider(struct path path, const struct decision *decisions)
{
    for (uint32_t i = 0; i < path.length; i++) {
        const enum choice choice = decisions[path.steps[i].frame].choice;
        if (choice == CHOICE_NONE)
            continue;
        const uint32_t end = group_end(path, i);
        while (++i < end) {
            const enum choice other = decisions[path.steps[i].frame].choice;
            if (other != CHOICE_NONE && other != choice)
                return (struct decider){FATE_EITHER, end};
        }
        return (struct decider){choice == CHOICE_COLD ? FATE_COLD : FATE_NOTCOLD, end};
    }
    return (struct decider){FATE_NOTCOLD, 0};
}

static bool site_ignores_word(const struct profile *profile, const struct decision *decisions,
                              const struct context *context, uint32_t site)
{
    return frame_role(profile, site, site == context->frames[0] ? 0 : 1) == ROLE_SITE &&
           decisions[site].choice == CHOICE_NONE && !decisions[site].carries_cold;
}

enum fate plan_fate(const struct profile *profile, const struct decision *decisions,
                    const struct context *context)
{
    AUTO_FREE struct step *steps = allocate(context->depth, sizeof *steps);
    const struct path path = path_trace(profile, context, NULL, steps);
    if (path.length > 0 && site_ignores_word(profile, decisions, context, steps[0].frame))
        return FATE_NOTCOLD;
    return path_decider(path, decisions).fate;
}
