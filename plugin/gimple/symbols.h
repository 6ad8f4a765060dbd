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

/* Two other names for a function, of which only the address may be taken. The first asks for no
 * definition, and leaves the unit's own references as strong as they are. The second is this unit's
 * own definition, whatever replaces that at run time. Both need write_references at the unit's end.
 */
tree weak_reference(const char *name);
tree local_reference(tree function);
void write_references();

/* A function of this name for calls that are only read, and never compiled. */
tree unused_declaration(const char *name);

/* Makes later uses of an external function go through the GOT, not the PLT. */
void avoid_plt(tree function);

/* The address of the function that `call` calls, by which the runtime recognizes its own. */
tree callee_address(gcall *call);

/* Returns a new static variable that starts at 0 and has only a local label, from `prefix`. */
tree create_static_variable(const char *prefix, tree type);

/* A volatile word that all files of one executable or library share, and that it does not export.
 */
tree binary_wide_word(const std::string &name, unsigned initial);

/* Returns a new volatile static pointer variable that starts at 0 and has no symbol. */
tree create_slot(unsigned words = 1);

#endif
