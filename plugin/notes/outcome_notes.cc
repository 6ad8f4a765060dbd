#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/plan_source.h"
#include "plugin/notes/outcome_notes.h"
#include "plugin/passes.h"

namespace
{

std::map<uint64_t, unsigned> outcome_of_key;

void write_note(void *, void *)
{
    if (!asm_out_file || (!in_lto_p && !has_plan()))
        return;
    fprintf(asm_out_file,
            "\t.pushsection %s,\"\",%%note\n\t.balign 4\n\t.4byte %zu,%zu,%d\n"
            "\t.string \"%s\"\n\t.balign 4\n",
            OUTCOMES_SECTION, sizeof OUTCOMES_NOTE_NAME,
            outcome_of_key.size() * 3 * sizeof(uint32_t), OUTCOMES_NOTE_TYPE, OUTCOMES_NOTE_NAME);
    for (const auto &each : outcome_of_key)
        fprintf(asm_out_file, "\t.4byte %#x,%#x,%#x\n", unsigned(each.first),
                unsigned(each.first >> 32), each.second);
    fputs("\t.popsection\n", asm_out_file);
}

} // namespace

void note_matches(const census &function)
{
    for (const census_call &call : function) {
        note_outcome(&call, library::OUTCOME_MATCHED);
        if (call.guidance.chosen == CHOICE_COLD)
            note_outcome(&call, library::OUTCOME_CHOSEN_COLD);
        if (call.guidance.chosen == CHOICE_NOTCOLD)
            note_outcome(&call, library::OUTCOME_CHOSEN_NOTCOLD);
    }
    for (uint32_t i = 0; i < function.unmatched_count; i++)
        outcome_of_key[function.unmatched()[i].value()] |= library::OUTCOME_UNMATCHED;
}

void note_outcome(const census_call *call, library::outcome outcome)
{
    if (call && call->guidance.key.value())
        outcome_of_key[call->guidance.key.value()] |= outcome;
}

void register_outcome_notes()
{
    if (arguments().profile)
        on_event(PLUGIN_FINISH_UNIT, write_note);
}
