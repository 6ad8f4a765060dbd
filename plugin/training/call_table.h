/* What the other passes of training tell the call table. */
#ifndef CALLSITE_PLUGIN_TRAINING_CALL_TABLE_H
#define CALLSITE_PLUGIN_TRAINING_CALL_TABLE_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/inline_stack.h"

/* Gives a call of the current function the load that it reports as its one frame. */
void name_by_load(gcall *report, const source_frame &load);

#endif
