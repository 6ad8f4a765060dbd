/* Points a module's dynamic symbols at other functions, for every look-up from then on. */
#ifndef CALLSITE_REPOINT_H
#define CALLSITE_REPOINT_H

#include <stddef.h>

#include "runtime/os/module.h"

struct repointing {
    ElfW(Sym) * symbol; /* NULL to change nothing. */
    const void *target;
};

/* Returns false, with no symbol changed, if the system forbids it. */
bool repoint_symbols(const struct module *module, const struct repointing *changes, size_t count);

#endif
