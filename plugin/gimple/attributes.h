/* Attributes of functions, which GCC copies to their clones and streams for LTO. */
#ifndef CALLSITE_ATTRIBUTES_H
#define CALLSITE_ATTRIBUTES_H

#include "plugin/compiler/gcc_compat.h"

inline bool has_attribute(tree function, const char *name)
{
    return lookup_attribute(name, DECL_ATTRIBUTES(function));
}

/* Declarations share the tails of their lists, so this changes only the head. */
inline void prepend_attribute(tree function, const char *name, tree value = NULL_TREE)
{
    DECL_ATTRIBUTES(function) = tree_cons(get_identifier(name), value, DECL_ATTRIBUTES(function));
}

#endif
