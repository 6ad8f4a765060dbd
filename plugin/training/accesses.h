/* Finds the accesses of a basic block that may reach the heap. */
#ifndef CALLSITE_PLUGIN_TRAINING_ACCESSES_H
#define CALLSITE_PLUGIN_TRAINING_ACCESSES_H

#include "plugin/compiler/gcc_compat.h"

/* The accesses through one pointer, which lie in one object and are counted together. */
struct access_group {
    gimple *first;
    tree address;   /* An expression for the first one's, which is valid just before it. */
    unsigned count; /* At least 1. */
};

void find_accesses(basic_block block, std::vector<access_group> &groups);

#endif
