/* Shortcuts are paths that skip a call and supply its result. The call itself is not moved. A
 * pointer that they supply must not be null, for they also skip the program's test of that. */
#ifndef CALLSITE_PLUGIN_REWRITE_SHORTCUT_H
#define CALLSITE_PLUGIN_REWRITE_SHORTCUT_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"

/* Why no path can skip `call`, or null if one can. */
const char *shortcut_obstacle(gcall *call);

class shortcuts
{
  public:
    explicit shortcuts(gcall *call);

    /* Where the new code begins. Call this once. A path gives up by going to the call's block. */
    code_builder start();

    /* Ends a path. `result` is null if the function returns nothing. */
    void finish(code_builder &code, tree result);

    /* Joins the paths' results with the call's. */
    void close();

  private:
    void skip_null_test();
    void merge_after_null_test();
    void merge_results();

    gcall *call;
    edge after;                      /* Leads to the block where the paths join the call's. */
    edge before;                     /* Gone once the new code has begun. */
    basic_block null_test = nullptr; /* The program's test of the result, if the paths skip it. */
    profile_count count;             /* Of the block where they join. */
    std::vector<arrival> arrivals;
};

#endif
