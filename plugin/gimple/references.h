/* References to memory through a pointer. */
#ifndef CALLSITE_PLUGIN_GIMPLE_REFERENCES_H
#define CALLSITE_PLUGIN_GIMPLE_REFERENCES_H

#include "plugin/compiler/gcc_compat.h"

/* The MEM_REF or TARGET_MEM_REF at the base of an operand, if that is in ordinary memory; or null.
 */
tree dereference_in(tree operand);

/* What a statement loads through a pointer, or null if it is no such load. */
tree loaded_reference(const gimple *statement);

/* The member that a reference ends in, or "" if it has none or the optimizers have lost it. */
const char *member_name(tree reference);

/* An integer expression. Unlike build_fold_addr_expr, this also takes bit-fields and parts of
 * vectors. */
tree address_of(tree reference);

bool may_be_null(tree pointer);

#endif
