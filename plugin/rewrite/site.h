/* A site: one call that allocates, and what the late pass has decided about it. */
#ifndef CALLSITE_SITE_H
#define CALLSITE_SITE_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/allocators.h"

struct site {
    gcall *call;
    const allocator *callee; /* Null for a call to a wrapper. */
    unsigned long hint;
    bool inline_path;
};

/* The arguments whose product is the size of the object: one, two, or none for a string. */
std::vector<tree> size_factors(const gcall *call, const allocator &callee);

/* Whether that product is a constant. It saturates. */
bool constant_size(const gcall *call, const allocator &callee, uint64_t *size);

/* Puts the site's inline path, if any, and its call to the runtime ahead of the original call. */
void rewrite_site(const site &allocation);

#endif
