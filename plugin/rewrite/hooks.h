/* Calls that may turn out to be an allocator's: through a pointer, or to a function out of sight.
 */
#ifndef CALLSITE_PLUGIN_REWRITE_HOOKS_H
#define CALLSITE_PLUGIN_REWRITE_HOOKS_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"
#include "plugin/rewrite/plain_wrappers.h"

class hook_call
{
  public:
    explicit hook_call(gcall *call);

    /* Whether its type and its arguments fit an allocation. Nothing below may be used otherwise. */
    bool fits() const;

    /* The allocator's call that it would come to. That is in no block, and is only to be read. */
    gcall *meaning() const;

    /* Goes to the call's block unless it does come to that. Returns the allocator's call again,
     * with arguments that new code may use. */
    gcall *emit_test(code_builder &code) const;

    /* The function whose address stands for that call's callee. */
    tree allocator_reference() const;

  private:
    gcall *build_meaning(const std::function<tree(tree)> &as_size) const;
    bool may_recurse() const;
    bool may_allocate_anew() const;
    void emit_wrapper_test(code_builder &code, tree target) const;

    gcall *call;
    wrapper_shape shape = {};
};

#endif
