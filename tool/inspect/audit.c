#include "tool/inspect/audit.h"

#include <gelf.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "profile/binary/outcomes.h"
#include "profile/model/counts.h"
#include "profile/planner/choose.h"
#include "profile/planner/path.h"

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

static size_t list_imports(Elf *elf, const char ***names)
{
    size_t count = 0;
    size_t capacity = 0;
    RESERVE(*names, capacity, 1);
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_DYNSYM)
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; data && gelf_getsym(data, i, &symbol); i++) {
            const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
            if (symbol.st_shndx == SHN_UNDEF && name && name[0]) {
                RESERVE(*names, capacity, count + 1);
                (*names)[count++] = name;
            }
        }
    }
    qsort(*names, count, sizeof **names, by_text);
    return count;
}

static struct evidence gather(const struct profile *profile, const struct outcomes *record,
                              Elf *elf)
{
    const struct evidence evidence = {profile, allocate(profile->frame_count, sizeof(unsigned)),
                                      allocate(profile->frame_count, sizeof(bool)),
                                      plan_choose(profile)};
    const char **imports = NULL;
    const size_t import_count = list_imports(elf, &imports);
    for (size_t i = 0; i < profile->frame_count; i++) {
        const struct frame *frame = &profile->frames[i];
        const struct function *function = &profile->functions[frame->function];
        if (function->rebuilt)
            evidence.outcomes[i] = outcomes_find(record, function, &frame->call);
        evidence.imported[i] =
            bsearch(&frame->call.callee, imports, import_count, sizeof *imports, by_text) != NULL;
    }
    free(imports);
    return evidence;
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
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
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
    return (a->context > b->context) - (a->context < b->context);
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

bool audit_binary(struct audit *audit, Elf *elf, const char *path, const struct profile *profile,
                  struct failure *failure)
{
    struct outcomes *record = outcomes_read(elf, path, failure);
    if (!record)
        return false;
    *audit = (struct audit){.built_with_profile = outcomes_recorded(record)};
    const struct evidence evidence = gather(profile, record, elf);
    examine_all(audit, &evidence);
    compare_programs(audit, &evidence);
    free(evidence.outcomes);
    free(evidence.imported);
    free(evidence.planned);
    outcomes_destroy(record);
    return true;
}
