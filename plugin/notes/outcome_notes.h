/* Records what became of each planned call, as profile/binary/outcome_format.h describes. */
#ifndef CALLSITE_PLUGIN_NOTES_OUTCOME_NOTES_H
#define CALLSITE_PLUGIN_NOTES_OUTCOME_NOTES_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/call_list.h"

/* Notes which of the function's planned calls were matched, and which of those are chosen. */
void note_matches(const call_list &function);

/* Does nothing if `call` is null or is not from a profile. */
void note_outcome(const listed_call *call, library::outcome outcome);

void write_outcome_note();

#endif
