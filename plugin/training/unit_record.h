/* The translation unit's `struct training_unit`, and the code that reads it. */
#ifndef CALLSITE_PLUGIN_TRAINING_UNIT_RECORD_H
#define CALLSITE_PLUGIN_TRAINING_UNIT_RECORD_H

#include "plugin/compiler/gcc_compat.h"

/* Defines the record, with a constructor and a destructor that show it to the recorder. */
void define_training_unit();

/* False too if the unit has no record. */
bool may_be_instrumented(tree function);

/* Each of these inserts one of the sequences of abi.h on an edge from code_builder.h. For a
 * `watched` load, the first returns the call that reports it. */
gcall *emit_count(edge path, location_t location, tree address, unsigned count, bool watched);
void emit_step(edge path, location_t location);

/* Inserts a call to the function of the runtime named `name`, for training runs only. */
void emit_call(edge path, location_t location, const char *name);

#endif
