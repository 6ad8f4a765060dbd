/* The symbols that rebuilt code names: the program's, the runtime's, and its own slots. */
#ifndef CALLSITE_PLUGIN_GIMPLE_SYMBOLS_H
#define CALLSITE_PLUGIN_GIMPLE_SYMBOLS_H

#include "plugin/compiler/gcc_compat.h"

/* The name by which the linker knows a function or variable. */
const char *symbol_name(tree decl);

/* Whether this unit, or under LTO the program, has a definition with this linkage name. */
bool unit_defines(tree name);

/* GCC copies a function's attributes to its clones, and streams them for LTO. */
bool has_attribute(tree function, const char *name);
void prepend_attribute(tree function, const char *name, tree value = NULL_TREE);

/* Keeps a tree that the plugin holds between passes from GCC's garbage collector. */
tree keep_tree(tree node);

/* Declares a function of the runtime: weak, never throwing, and reached through the GOT, which is
 * the only form that works with the runtime linked, preloaded and absent. Asking for a name
 * again gives the same declaration. */
tree runtime_function(const char *name, tree result, std::vector<tree> parameters);

/* The same for a function that only this binary may define, and that is never called. */
tree hidden_function(const char *name);

/* Makes later uses of an external function go through the GOT, not the PLT. */
void avoid_plt(tree function);

/* The address of the function that `call` calls, by which the runtime recognizes its own. */
tree callee_address(gcall *call);

/* Returns a new static variable that starts at 0 and has only a local label, from `prefix`. */
tree create_static_variable(const char *prefix, tree type);

/* Returns a new volatile static pointer variable that starts at 0 and has no symbol. */
tree create_slot(unsigned words = 1);

#endif
