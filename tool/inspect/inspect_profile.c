#include "tool/inspect/inspect_profile.h"

#include <stdlib.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/inspect/audit.h"
#include "tool/view/view.h"

enum { SHOWN_PER_REASON = 5 };

static const struct {
    const char *key;
    const char *text;
} reasons[MISS_COUNT] = {
    [MISS_NO_PROFILE] = {"no-profile", "the binary was built without a profile"},
    [MISS_NOT_REBUILT] = {"not-rebuilt", "no call on the stack was rebuilt for training"},
    [MISS_NOT_CHOSEN] = {"not-chosen", "no call separates it from notcold data at a fair cost"},
    [MISS_ABSENT] = {"absent", "the function is not in this binary, or was compiled without this "
                               "profile"},
    [MISS_CHANGED] = {"changed", "the source has changed too much to match the call"},
    [MISS_OTHER_PLAN] = {"other-plan",
                         "the binary was built with a profile that chose other calls"},
    [MISS_REFUSED] = {"refused", "the context word cannot be set round the call"},
    [MISS_OPTIMISED] = {"optimised-away", "the chosen call was optimised away"},
};

/* With no cold data, a build that has this profile misses nothing. */
static double hinted_share(const struct audit *audit)
{
    if (audit->cold_bytes == 0)
        return audit->built_with_profile && !audit->other_program;
    return ratio(audit->bytes[MISS_NONE], audit->cold_bytes);
}

/* Such as "load (file.c:12)". Release it with free. */
static char *describe_call(const struct view *view, uint32_t index)
{
    const struct frame *frame = &view->profile->frames[index];
    const char *label = view_label(view, frame->function);
    AUTO_FREE char *place = frame_place(view->profile, frame, false);
    return place[0] ? format_text("%s (%s)", label, place) : copy_text(label);
}

static json_t *call_as_json(const struct view *view, uint32_t frame)
{
    if (frame == NO_FRAME)
        return json_null();
    AUTO_FREE char *text = describe_call(view, frame);
    return json_text(text);
}

static json_t *bytes_as_json(uint64_t bytes)
{
    return json_integer(bytes < INT64_MAX ? (json_int_t)bytes : INT64_MAX);
}

static void add_json(json_t *document, const struct view *view, const struct audit *audit)
{
    json_t *misses = json_array();
    for (size_t i = 0; i < audit->finding_count; i++) {
        const struct finding *finding = &audit->findings[i];
        const struct context *context = &view->profile->contexts[finding->context];
        if (finding->miss != MISS_NONE)
            json_array_append_new(misses,
                                  json_pack("{ss so so so}", "reason", reasons[finding->miss].key,
                                            "bytes", bytes_as_json(finding->bytes), "site",
                                            call_as_json(view, context->frames[0]), "call",
                                            call_as_json(view, finding->frame)));
    }
    json_object_set_new(document, "hinted_share", json_real(hinted_share(audit)));
    json_object_set_new(document, "cold_bytes", bytes_as_json(audit->cold_bytes));
    json_object_set_new(document, "other_program", json_boolean(audit->other_program));
    json_object_set_new(document, "misses", misses);
}

static void print_miss(const struct view *view, const struct finding *finding)
{
    printf("%8s", format_bytes(finding->bytes).text);
    if (finding->frame != NO_FRAME) {
        AUTO_FREE char *call = describe_call(view, finding->frame);
        printf("  %s at %s", reasons[finding->miss].key, call);
    }
    putchar('\n');
    view_print_stack(view, &view->profile->contexts[finding->context], false);
}

static void print_reason(const struct view *view, const struct audit *audit, enum miss miss)
{
    const size_t count = audit->contexts[miss];
    printf("\nMissed %s (%s, %s context%s): %s.\n",
           format_share((double)audit->bytes[miss], (double)audit->cold_bytes).text,
           format_bytes(audit->bytes[miss]).text, format_count(count).text, plural(count),
           reasons[miss].text);
    if (miss == MISS_NO_PROFILE)
        return;
    for (size_t i = 0, shown = 0; i < audit->finding_count && shown < SHOWN_PER_REASON; i++)
        if (audit->findings[i].miss == miss) {
            print_miss(view, &audit->findings[i]);
            shown++;
        }
    if (count > SHOWN_PER_REASON)
        printf("and %s more; --json lists all.\n", format_count(count - SHOWN_PER_REASON).text);
}

static void print_audit(const struct view *view, const struct audit *audit)
{
    if (audit->other_program)
        puts("The profile is from another program: its functions are not in this binary.");
    if (audit->cold_bytes == 0)
        puts("The profile has no cold contexts, so there is nothing to hint.");
    else
        printf("Hinted: %s of the profile's cold bytes (%s of %s).\n",
               format_share((double)audit->bytes[MISS_NONE], (double)audit->cold_bytes).text,
               format_bytes(audit->bytes[MISS_NONE]).text, format_bytes(audit->cold_bytes).text);
    if (audit->built_with_profile)
        printf("Matched: %s of the profile's %s call%s in rebuilt code.\n",
               format_count(audit->matched_calls).text, format_count(audit->calls).text,
               plural(audit->calls));
    else
        puts("The binary records no profile. Compile it, and with -flto also link it, with the "
             "output of `callsite flags --use PROFILE`.");
    for (enum miss miss = MISS_NONE + 1; miss < MISS_COUNT; miss++)
        if (audit->contexts[miss] > 0)
            print_reason(view, audit, miss);
}

void inspect_profile(Elf *elf, const char *binary, const char *profile, json_t *document)
{
    if (elf_kind(elf) != ELF_K_ELF)
        fail("%s: an archive cannot be set against a profile; give the program "
             "that links it",
             binary);
    struct view view;
    view_open(&view, profile);
    const struct audit audit = audit_binary(elf, binary, view.profile);
    if (!document)
        print_audit(&view, &audit);
    else
        add_json(document, &view, &audit);
    if (document && audit.other_program)
        report_warning("%s is from another program than %s", profile, binary);
    free(audit.findings);
    view_close(&view);
}
