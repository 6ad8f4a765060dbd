/* The symbols that rebuilt code names: the program's, the runtime's, and its own slots. */
#ifndef CALLSITE_SYMBOLS_H
#define CALLSITE_SYMBOLS_H

#include "plugin/compiler/gcc_compat.h"

/* The name by which the linker knows a function or variable. */
const char *symbol_name(tree decl);

/* Declares a function of the runtime: weak, never throwing, and reached through the GOT, which is
 * the only form that works with the runtime linked, preloaded and absent. Asking for a name
 * again gives the same declaration. */
tree runtime_function(const char *name, tree result, std::vector<tree> parameters);

/* Makes later uses of an external function go through the GOT, not the PLT. */
void bypass_plt(tree function);

/* The address of the function that `call` calls, by which the runtime recognizes its own. */
tree callee_address(gcall *call);

/* Returns a new static variable that starts at 0 and has only a local label, from `prefix`. */
tree create_static_variable(const char *prefix, tree type);

/* Returns a new volatile static pointer variable that starts at 0 and has no symbol. */
tree create_slot();

#endif
