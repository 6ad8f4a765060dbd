/* This folder gives each allocation a slot, a hint and an inline path, in every mode; and
 * loads the prefetches that a profile has planned. */
#ifndef CALLSITE_PLUGIN_REWRITE_PASSES_H
#define CALLSITE_PLUGIN_REWRITE_PASSES_H

void add_prefetches();
void rewrite_function();

#endif
