/* The late pass, which turns each allocation into a site. */
#include "plugin/gcc_compat.h"

#include "plugin/allocators.h"
#include "plugin/passes.h"
#include "plugin/remarks.h"
#include "runtime/abi.h"

namespace
{

/* The hint word of one call to an allocator. */
unsigned long site_hint(gcall *)
{
    return HINT_REWRITTEN;
}

const pass_data rewrite_pass_data = {
    GIMPLE_PASS, "callsite", OPTGROUP_OTHER, TV_NONE, PROP_cfg | PROP_ssa, 0, 0, 0, 0,
};

struct rewrite_pass : gimple_opt_pass {
    rewrite_pass() : gimple_opt_pass(rewrite_pass_data, g) {}

    unsigned execute(function *body) override
    {
        basic_block block = nullptr;
        FOR_EACH_BB_FN(block, body)
        {
            for (auto at = gsi_start_bb(block); !gsi_end_p(at); gsi_next(&at)) {
                gcall *call = dyn_cast<gcall *>(gsi_stmt(at));
                const allocator *callee = call ? allocator_called(call) : nullptr;
                if (callee && !callee->releases())
                    remark(REMARK_ACTION, call, "%s, hint %#lx", callee->name, site_hint(call));
            }
        }
        return 0;
    }
};

} // namespace

void register_rewrite_pass()
{
    place_pass(new rewrite_pass, PASS_POS_INSERT_BEFORE, "optimized");
}
