/* This folder gives each allocation a slot, a hint and an inline path, in every mode. */
#ifndef CALLSITE_PLUGIN_REWRITE_PASSES_H
#define CALLSITE_PLUGIN_REWRITE_PASSES_H

void rewrite_function();

#endif
