/* A plain wrapper is a function that, for a new object of a size that is not 0, calls the C
 * library's allocator and does nothing else unless that fails. So a caller may skip it.
 *
 * The file that defines one proves this. Once the runtime has served it, the wrapper leaves its
 * address in a word that is named after its type. A caller in any file of the same binary compares
 * that word with the address that it is to call. So no caller keeps an unused wrapper in the link,
 * or skips one whose allocator is another. */
#ifndef CALLSITE_PLUGIN_REWRITE_PLAIN_WRAPPERS_H
#define CALLSITE_PLUGIN_REWRITE_PLAIN_WRAPPERS_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"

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

/* The word for wrappers that are called through a pointer, or for `function` alone. */
tree plain_wrapper_word(const wrapper_shape &shape, tree function = NULL_TREE);

/* The words for the current function, if it is a plain wrapper round `call`. */
std::vector<tree> words_if_plain_wrapper(gcall *call);

/* Stores the current function's address in the word, unless another wrapper was first. */
void emit_enrolment(code_builder &code, tree word);

#endif
