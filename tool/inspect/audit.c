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

struct evidence {
    const struct profile *profile;
    unsigned *outcomes;       /* By frame. */
    struct decision *planned; /* By frame: what a build with this very profile would choose. */
    struct string_list imports;
    struct string_list symbols; /* None if the binary is stripped. */
};

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void add_symbol(const char *name, const GElf_Sym *symbol, void *names)
{
    (void)symbol;
    strings_add(names, "%s", name);
}

static void add_import(const char *name, const GElf_Sym *symbol, void *names)
{
    if (symbol->st_shndx == SHN_UNDEF)
        add_symbol(name, symbol, names);
}

static struct string_list sorted_symbols(Elf *elf, const char *table, symbol_visitor *add)
{
    struct string_list names = {0};
    symbols_walk(elf, table, add, &names);
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, by_text);
    return names;
}

static bool is_among(const struct string_list *sorted, const char *name)
{
    return sorted->count > 0 &&
           bsearch(&name, sorted->items, sorted->count, sizeof *sorted->items, by_text);
}

static const struct function *function_of(const struct profile *profile, uint32_t frame)
{
    return &profile->functions[profile->frames[frame].function];
}

static bool is_rebuilt(const struct profile *profile, uint32_t frame)
{
    return function_of(profile, frame)->rebuilt;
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
    const struct frame *frames = evidence->profile->frames;
    while (position > 0 &&
           !is_among(&evidence->imports, frames[context->frames[position]].call.callee)) {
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

/* Unrelated programs share the C++ library's templates. */
static bool is_standard(const char *name)
{
    static const char *const prefixes[] = {"_ZSt", "_ZNSt", "_ZNKSt", "_ZNSa", "_ZN9__gnu_cxx"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++)
        if (starts_with(name, prefixes[i]))
            return true;
    return false;
}

static bool is_main(const struct function *function)
{
    return strcmp(function->name, "main") == 0;
}

static bool is_programs_own(const struct function *function)
{
    return function->rebuilt && !is_main(function) && !is_standard(function->name);
}

/* The binary holds or imports most of the functions, whatever has become of their calls. */
static bool names_agree(const struct evidence *evidence)
{
    size_t own = 0;
    size_t known = 0;
    for (uint32_t i = 0; i < evidence->profile->frame_count; i++) {
        const struct function *function = function_of(evidence->profile, i);
        if (!is_programs_own(function))
            continue;
        own++;
        known += evidence->outcomes[i] || is_among(&evidence->symbols, function->name) ||
                 is_among(&evidence->imports, function->name);
    }
    return known > 0 && 2 * known >= own;
}

/* One part of a program holds few of the functions, but most calls of those match. */
static bool calls_agree(const struct evidence *evidence)
{
    size_t held = 0;
    size_t matched = 0;
    for (uint32_t i = 0; i < evidence->profile->frame_count; i++) {
        if (is_standard(function_of(evidence->profile, i)->name))
            continue;
        held += evidence->outcomes[i] != 0;
        matched += (evidence->outcomes[i] & OUTCOME_MATCHED) != 0;
    }
    return 2 * matched > held;
}

/* A profile of many programs has all their calls under one `main`, of which few match in each. */
static bool main_leads_in(const struct evidence *evidence)
{
    const struct profile *profile = evidence->profile;
    for (size_t i = 0; i < profile->context_count; i++) {
        const uint32_t *frames = profile->contexts[i].frames;
        for (uint32_t at = 1; at < profile->contexts[i].depth; at++)
            if (evidence->outcomes[frames[at]] & OUTCOME_MATCHED &&
                is_main(function_of(profile, frames[at])) &&
                is_programs_own(function_of(profile, frames[at - 1])))
                return true;
    }
    return false;
}

/* A library that lay on no allocation's stack holds none of the calls, whoever's profile it is. */
static void compare_programs(struct audit *audit, const struct evidence *evidence, bool is_library)
{
    bool holds_any = false;
    for (uint32_t i = 0; i < evidence->profile->frame_count; i++) {
        audit->calls += is_rebuilt(evidence->profile, i);
        audit->matched_calls += (evidence->outcomes[i] & OUTCOME_MATCHED) != 0;
        holds_any |= evidence->outcomes[i] != 0;
    }
    audit->other_program = audit->built_with_profile && audit->calls > 0 &&
                           (holds_any || !is_library) && !names_agree(evidence) &&
                           !calls_agree(evidence) && !main_leads_in(evidence);
}

static bool is_marked_as_executable(Elf *elf)
{
    Elf_Data *data = elf_getdata(section_named(elf, ".dynamic"), NULL);
    GElf_Dyn entry;
    for (int i = 0; gelf_getdyn(data, i, &entry); i++)
        if (entry.d_tag == DT_FLAGS_1)
            return entry.d_un.d_val & DF_1_PIE;
    return false;
}

/* A static executable names no loader either. */
static bool is_shared_library(Elf *elf)
{
    return section_named(elf, ".dynamic") && !section_named(elf, ".interp") &&
           !is_marked_as_executable(elf);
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
    AUTO_RELEASE struct string_list imports = sorted_symbols(elf, ".dynsym", add_import);
    AUTO_RELEASE struct string_list symbols = sorted_symbols(elf, ".symtab", add_symbol);
    AUTO_FREE struct decision *planned = plan_choose(profile);
    const struct evidence evidence = {profile, outcomes, planned, imports, symbols};
    examine_all(&audit, &evidence);
    compare_programs(&audit, &evidence, is_shared_library(elf));
    return audit;
}
