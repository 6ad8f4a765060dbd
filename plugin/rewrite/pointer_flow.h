/* Where the pointer that a call returns goes, within the current function. */
#ifndef CALLSITE_PLUGIN_REWRITE_POINTER_FLOW_H
#define CALLSITE_PLUGIN_REWRITE_POINTER_FLOW_H

#include "plugin/compiler/gcc_compat.h"

/* Every answer is a guess, good enough for a hint and for nothing else. */
struct pointer_flow {
    explicit pointer_flow(gcall *call);

    /* Every normal path from the call frees the object before the function returns. */
    bool freed_before_return() const;

    bool returned = false;
    bool kept_in_global = false;
    /* It is used for more than being tested, filled by a string function, or returned. */
    bool put_to_use = false;

  private:
    void follow(tree name);
    void visit(gimple *use, tree name);
    void visit_assignment(gassign *use, tree name);
    void visit_call(gcall *use, tree name);
    bool taken_only_by_null(edge path) const;

    gcall *origin;
    std::vector<tree> names; /* The SSA names that hold the pointer, each once. */
    std::vector<basic_block> releasing_blocks;
};

/* Collects the calls from which `pointer` is copied. Returns false if it may also come from
 * anything but those or a null pointer. */
bool find_origins(tree pointer, std::vector<gcall *> *origins);

#endif
