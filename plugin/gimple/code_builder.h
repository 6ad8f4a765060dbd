/* Adds straight-line code and branches to the current function, which is in SSA form.
 *
 * Editing splits blocks, so a pass collects the statements to change before it starts.
 */
#ifndef CALLSITE_PLUGIN_GIMPLE_CODE_BUILDER_H
#define CALLSITE_PLUGIN_GIMPLE_CODE_BUILDER_H

#include "plugin/compiler/gcc_compat.h"

/* Appends to a block. Only one that has no successor may `branch`, and it must end with `jump`. */
class code_builder
{
  public:
    /* Continues `block`, giving each statement `location`. */
    code_builder(basic_block block, location_t location);

    /* Takes the place of `path`, which must be its source's only exit and must not lead to a PHI,
     * like the edges from the functions below. */
    code_builder(edge path, location_t location);

    /* Goes on in another block, once this one has ended. */
    void move_to(basic_block next);

    void add(gimple *statement);
    gimple *last() const;

    /* Each of these returns a constant or a new SSA name. */
    tree compute(tree_code code, tree type, tree left, tree right);
    tree convert(tree type, tree value);
    tree load(tree reference);
    tree address_of_function(tree function); /* As an integer. */

    void store(tree reference, tree value);

    /* Converts the arguments to the parameters' types. Returns the result, if there is one. */
    tree call(tree function, const std::vector<tree> &arguments);

    /* Goes to `target` if the comparison holds, and continues in a new block if not. */
    edge branch(tree_code code, tree left, tree right, basic_block target,
                profile_probability odds);

    /* Goes to `target` if the runtime does not define `function`, which is from runtime_function.
     */
    edge branch_if_absent(tree function, basic_block target,
                          profile_probability odds = profile_probability::unlikely());

    edge jump(basic_block target);

    /* An empty block for `branch` or `jump` to reach. Its count is the sum of what reaches it. */
    basic_block new_block() const;

  private:
    basic_block block;
    location_t location;
};

/* Puts straight-line code before a statement, with that one's location. */
void insert_before(gimple_stmt_iterator *at, gimple_seq code);

/* The `type` at `offset` bytes from `address`. It may alias anything, and never traps. */
tree memory_at(tree address, tree type, uint64_t offset = 0);

/* Empty asm statements: one that no access to memory crosses, and one that copies a register in a
 * way that the compiler cannot see through. */
gimple *build_memory_barrier();
gimple *build_opaque_copy(tree target, tree source);

/* An edge that runs before the first statement of `block`. */
edge edge_at_start(basic_block block);

/* An edge that runs just before `statement`, which becomes the first of its block. */
edge edge_before(gimple *statement);

/* An edge that runs when `statement` has completed normally, or null if it never does. */
edge edge_after(gimple *statement);

/* Defines `result` at the start of `block` as the value that belongs to the edge taken. Each edge
 * into the block has one arrival. */
struct arrival {
    edge path;
    tree value;
};
tree merge_values(tree result, basic_block block, const std::vector<arrival> &arrivals);

/* Gives a tail call a second way, and returns its block, which nothing reaches yet. There a copy is
 * the tail call; `call` becomes an ordinary one, so that code may follow it. */
basic_block split_off_tail_call(gcall *call);

/* Follows every pass. If that has asked for an edge, this mends loops, SSA form and call graph. */
void finish_editing();

#endif
