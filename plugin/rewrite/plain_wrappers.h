/* A plain wrapper is a function that, for a new object of a size that is not 0, calls the C
 * library's allocator and does nothing else unless that fails. So a caller may skip it.
 *
 * The file that defines one proves this, and gives it a second name, which is weak and hidden. A
 * caller in any file of the same binary compares that name's address with the one it is to call. */
#ifndef CALLSITE_PLUGIN_REWRITE_PLAIN_WRAPPERS_H
#define CALLSITE_PLUGIN_REWRITE_PLAIN_WRAPPERS_H

#include "plugin/compiler/gcc_compat.h"

/* What the parameters of a function of some type mean, if it allocates. */
struct wrapper_shape {
    const char *roles; /* As an allocator's `parameters`, with `-` for one that is not used. */
    const char *allocator;
    std::string types; /* A letter for each parameter. */

    /* It is the allocator's own. */
    bool is_standard() const;
};

/* `roles` is null unless the types are those of a usual allocation hook. */
wrapper_shape shape_of(tree result, const std::vector<tree> &parameters);

/* The second name of a wrapper that is called through a pointer, or with `function`, directly. Its
 * address is null if the binary has no such wrapper. */
tree plain_wrapper_alias(const wrapper_shape &shape, tree function = NULL_TREE);

/* Gives the current function its second names, if it is a plain wrapper round `call`. */
void name_if_plain_wrapper(gcall *call);

#endif
