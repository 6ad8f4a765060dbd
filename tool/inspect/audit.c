#include "tool/inspect/audit.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/binary/elf_file.h"
#include "profile/binary/outcomes.h"
#include "profile/planner/choose.h"
#include "profile/planner/path.h"
#include "tool/base/command.h"
#include "tool/base/string_list.h"

/* Each array has an entry for each of the profile's frames. */
struct evidence {
    const struct profile *profile;
    unsigned *outcomes;
    bool *imported;           /* The callee lies in a shared library. */
    struct decision *planned; /* What a build with this very profile would choose. */
};

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void add_import(const char *name, const GElf_Sym *symbol, void *imports)
{
    if (symbol->st_shndx == SHN_UNDEF)
        strings_add(imports, "%s", name);
}

static bool *find_imported(const struct profile *profile, Elf *elf)
{
    bool *imported = allocate(profile->frame_count, sizeof *imported);
    AUTO_RELEASE struct string_list imports = {0};
    symbols_walk(elf, ".dynsym", add_import, &imports);
    if (imports.count == 0)
        return imported;
    qsort(imports.items, imports.count, sizeof *imports.items, by_text);
    for (size_t i = 0; i < profile->frame_count; i++)
        imported[i] = bsearch(&profile->frames[i].call.callee, imports.items, imports.count,
                              sizeof *imports.items, by_text) != NULL;
    return imported;
}

static bool is_rebuilt(const struct profile *profile, uint32_t frame)
{
    return profile->functions[profile->frames[frame].function].rebuilt;
}

static enum miss miss_at(struct finding *finding, enum miss miss, uint32_t frame)
{
    finding->frame = frame;
    return miss;
}

/* Checks the calls inside the chosen one, which lies at `position`. The context word reaches into
 * a shared library whatever that was built with, so its calls need not be in this binary. */
static enum miss check_carriers(const struct evidence *evidence, const struct context *context,
                                uint32_t position, struct finding *finding)
{
    while (position > 0 && !evidence->imported[context->frames[position]]) {
        const uint32_t frame = context->frames[--position];
        const unsigned outcomes = evidence->outcomes[frame];
        if (is_rebuilt(evidence->profile, frame) && !(outcomes & OUTCOME_MATCHED))
            return miss_at(finding, outcomes ? MISS_CHANGED : MISS_ABSENT, frame);
    }
    return MISS_NONE;
}

/* For a context on which the build chose no call as cold. */
static enum miss explain_unchosen(const struct evidence *evidence, const struct context *context,
                                  struct finding *finding)
{
    const bool planned = plan_fate(evidence->profile, evidence->planned, context) == FATE_COLD;
    enum miss miss = MISS_NOT_REBUILT;
    for (uint32_t i = 0; i < context->depth; i++) {
        const uint32_t frame = context->frames[i];
        const unsigned outcomes = evidence->outcomes[frame];
        if (is_rebuilt(evidence->profile, frame))
            miss = MISS_NOT_CHOSEN;
        if (!planned || evidence->planned[frame].choice != CHOICE_COLD)
            continue;
        if (outcomes & OUTCOME_MATCHED)
            return miss_at(finding, MISS_OTHER_PLAN, frame);
        return miss_at(finding, outcomes ? MISS_CHANGED : MISS_ABSENT, frame);
    }
    return miss;
}

static enum miss examine(const struct evidence *evidence, const struct context *context,
                         struct finding *finding)
{
    for (uint32_t i = 0; i < context->depth; i++) {
        const uint32_t frame = context->frames[i];
        const unsigned outcomes = evidence->outcomes[frame];
        if (outcomes & OUTCOME_CHOSEN_NOTCOLD)
            break;
        if (!(outcomes & OUTCOME_CHOSEN_COLD))
            continue;
        const enum miss miss = check_carriers(evidence, context, i, finding);
        if (miss != MISS_NONE || outcomes & OUTCOMES_APPLIED)
            return miss;
        return miss_at(finding, outcomes & OUTCOMES_REFUSED ? MISS_REFUSED : MISS_OPTIMISED, frame);
    }
    return explain_unchosen(evidence, context, finding);
}

/* Unrelated programs share `main` and the C++ library's templates. */
static bool is_in_any_program(const char *name)
{
    static const char *const prefixes[] = {"_ZSt", "_ZNSt", "_ZNKSt", "_ZNSa", "_ZN9__gnu_cxx"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++)
        if (starts_with(name, prefixes[i]))
            return true;
    return strcmp(name, "main") == 0;
}

static void compare_programs(struct audit *audit, const struct evidence *evidence)
{
    const struct profile *profile = evidence->profile;
    size_t own = 0;
    size_t own_present = 0;
    for (size_t i = 0; i < profile->frame_count; i++) {
        const struct function *function = &profile->functions[profile->frames[i].function];
        if (!function->rebuilt)
            continue;
        audit->calls++;
        audit->matched_calls += (evidence->outcomes[i] & OUTCOME_MATCHED) != 0;
        if (!is_in_any_program(function->name)) {
            own++;
            own_present += evidence->outcomes[i] != 0;
        }
    }
    /* A library holds few of a program's calls, but they earn hints. */
    const bool strange =
        own ? own_present == 0 || (2 * own_present < own && !audit->bytes[MISS_NONE])
            : 2 * audit->matched_calls < audit->calls;
    audit->other_program = audit->built_with_profile && strange;
}

static int heaviest_first(const void *left, const void *right)
{
    const struct finding *a = left;
    const struct finding *b = right;
    if (a->bytes != b->bytes)
        return a->bytes > b->bytes ? -1 : 1;
    return COMPARE(a->context, b->context);
}

static void examine_all(struct audit *audit, const struct evidence *evidence)
{
    const struct profile *profile = evidence->profile;
    audit->findings = allocate(profile->context_count, sizeof *audit->findings);
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        if (context->hint != HINT_COLD)
            continue;
        struct finding *finding = &audit->findings[audit->finding_count++];
        *finding = (struct finding){i, context->counts.live ? context->counts.live : 1,
                                    MISS_NO_PROFILE, NO_FRAME};
        if (audit->built_with_profile)
            finding->miss = examine(evidence, context, finding);
        audit->cold_bytes = saturating_add(audit->cold_bytes, finding->bytes);
        audit->bytes[finding->miss] = saturating_add(audit->bytes[finding->miss], finding->bytes);
        audit->contexts[finding->miss]++;
    }
    qsort(audit->findings, audit->finding_count, sizeof *audit->findings, heaviest_first);
}

struct audit audit_binary(Elf *elf, const char *path, const struct profile *profile)
{
    struct audit audit = {0};
    struct failure failure;
    AUTO_FREE unsigned *outcomes = allocate(profile->frame_count, sizeof *outcomes);
    if (!outcomes_read(elf, path, profile, outcomes, &audit.built_with_profile, &failure))
        fail("%s", failure.message);
    AUTO_FREE bool *imported = find_imported(profile, elf);
    AUTO_FREE struct decision *planned = plan_choose(profile);
    const struct evidence evidence = {profile, outcomes, imported, planned};
    examine_all(&audit, &evidence);
    compare_programs(&audit, &evidence);
    return audit;
}
