/* Builds paths that go round a call and supply its result. The call itself is not moved. A pointer
 * that they supply must not be null, for they also go round the program's test of that. */
#ifndef CALLSITE_SHORTCUT_H
#define CALLSITE_SHORTCUT_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/gimple/code_builder.h"

/* Why no path can go round `call`, or null if one can. */
const char *bypass_obstacle(gcall *call);

class bypass
{
  public:
    explicit bypass(gcall *call);

    /* Where the new code begins. Call this once. */
    code_builder start();

    /* The block that makes the call, for paths that give up. */
    basic_block original() const;

    /* Ends a path. `result` is null if the function returns nothing. */
    void finish(code_builder &code, tree result);

    /* Joins the paths' results with the call's. */
    void close();

  private:
    void skip_null_test();
    void merge_after_null_test();
    void merge_results();

    gcall *call;
    edge after;
    edge before;
    basic_block null_test = nullptr;
    profile_count count;
    std::vector<arrival> arrivals;
};

#endif
