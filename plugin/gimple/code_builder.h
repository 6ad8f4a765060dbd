/* Adds straight-line code and branches to the current function, which is in SSA form. */
#ifndef CALLSITE_CODE_BUILDER_H
#define CALLSITE_CODE_BUILDER_H

#include "plugin/compiler/gcc_compat.h"

/* Appends to a block that has no successor yet. The last step must be `jump`. */
class code_builder
{
  public:
    /* Continues `block`, giving each statement `location`. */
    code_builder(basic_block block, location_t location);

    /* Takes the place of `path`, which must be its source's only way out and must not lead to a
     * PHI, as the edges from edge_before and edge_after are. */
    code_builder(edge path, location_t location);

    void add(gimple *statement);

    /* Each of these returns a constant or a new SSA name. */
    tree compute(tree_code code, tree type, tree left, tree right);
    tree convert(tree type, tree value);
    tree load(tree reference);

    void store(tree reference, tree value);

    /* Converts the arguments to the parameters' types. Returns the result, if there is one. */
    tree call(tree function, const std::vector<tree> &arguments);

    /* Goes to `target` if the comparison holds, and continues in a new block if not. */
    edge branch(tree_code code, tree left, tree right, basic_block target,
                profile_probability odds);

    edge jump(basic_block target);

    /* An empty block for `branch` or `jump` to reach. Its count is the sum of what reaches it. */
    basic_block new_block() const;

  private:
    basic_block block;
    location_t location;
};

/* The `type` at `offset` bytes from `address`. It may alias anything, and never traps. */
tree memory_at(tree address, tree type, uint64_t offset = 0);

/* Empty asm statements: one that no access to memory crosses, and one that copies a register in a
 * way that the compiler cannot see through. */
gimple *build_memory_barrier();
gimple *build_opaque_copy(tree target, tree source);

/* An edge that runs just before `statement`, which becomes the first of its block. */
edge edge_before(gimple *statement);

/* An edge that runs when `statement` has completed normally, or null if it never does. */
edge edge_after(gimple *statement);

/* Defines `result` at the start of `block` as the value that belongs to the edge taken. */
struct arrival {
    edge path;
    tree value;
};
tree merge_values(tree result, basic_block block, const std::vector<arrival> &arrivals);

/* A pass that has used any of the above calls this before it returns. */
void finish_editing();

#endif
