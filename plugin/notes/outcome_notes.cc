#include "plugin/compiler/gcc_compat.h"

#include "plugin/notes/elf_note.h"
#include "plugin/notes/outcome_notes.h"

static std::map<uint64_t, unsigned> outcome_of_key;

void note_matches(const call_list &function)
{
    for (const listed_call &call : function) {
        note_outcome(&call, library::OUTCOME_MATCHED);
        if (call.plan.chosen == CHOICE_COLD)
            note_outcome(&call, library::OUTCOME_CHOSEN_COLD);
        if (call.plan.chosen == CHOICE_NOTCOLD)
            note_outcome(&call, library::OUTCOME_CHOSEN_NOTCOLD);
    }
    for (uint32_t i = 0; i < function.unmatched_count; i++)
        outcome_of_key[function.unmatched()[i].value] |= library::OUTCOME_UNMATCHED;
}

void note_outcome(const listed_call *call, library::outcome outcome)
{
    if (call && call->plan.key.value)
        outcome_of_key[call->plan.key.value] |= outcome;
}

void write_outcome_note()
{
    elf_note note = {OUTCOMES_SECTION, OUTCOMES_NOTE_NAME, OUTCOMES_NOTE_TYPE};
    for (const auto &[key, outcomes] : outcome_of_key) {
        note.add_uint32(key);
        note.add_uint32(key >> 32);
        note.add_uint32(outcomes);
    }
    note.write();
}
