/* This folder adds what the recorder needs to a training build. */
#ifndef CALLSITE_PLUGIN_TRAINING_PASSES_H
#define CALLSITE_PLUGIN_TRAINING_PASSES_H

void keep_all_frames();
void start_training_unit();
void keep_tail_callers();
void instrument_function();
void write_frames();
void write_call_entries();

#endif
