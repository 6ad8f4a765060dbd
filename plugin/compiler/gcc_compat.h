/* Every GCC header that the plugin uses, and every difference between GCC versions.
 *
 * Include this before anything else. GCC's headers poison names that the standard library uses,
 * so standard headers are included here too, ahead of them.
 */
#ifndef CALLSITE_PLUGIN_COMPILER_GCC_COMPAT_H
#define CALLSITE_PLUGIN_COMPILER_GCC_COMPAT_H

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <vector>

/* Each of GCC's headers relies on those before it. */
// clang-format off
#include <gcc-plugin.h>
#include <bversion.h>
#include <backend.h>
#include <target.h>
#include <rtl.h>
#include <tree.h>
#include <gimple.h>
#include <cfghooks.h>
#include <tree-pass.h>
#include <memmodel.h>
#include <tm_p.h>
#include <stringpool.h>
#include <ssa.h>
#include <emit-rtl.h>
#include <cgraph.h>
#include <diagnostic.h>
#include <attribs.h>
#include <alias.h>
#include <asan.h>
#include <builtins.h>
#include <calls.h>
#include <cfganal.h>
#include <cfgloop.h>
#include <context.h>
#include <debug.h>
#include <except.h>
#include <file-prefix-map.h>
#include <fold-const.h>
#include <gimple-iterator.h>
#include <gimple-fold.h>
#include <gimple-walk.h>
#include <gimplify.h>
#include <gimplify-me.h>
#include <langhooks.h>
#include <opts.h>
#include <output.h>
#include <predict.h>
#include <stor-layout.h>
#include <toplev.h>
#include <tree-cfg.h>
#include <tree-dfa.h>
#include <tree-eh.h>
#include <tree-into-ssa.h>
#include <tree-ssa.h>
#include <tree-ssa-address.h>
#include <varasm.h>
#include <alloc-pool.h>
#include <sreal.h>
#include <symbol-summary.h>
#include <tree-vrp.h>
#if BUILDING_GCC_MAJOR >= 14
#include <ipa-cp.h>
#endif
#include <ipa-prop.h>
#include <ipa-fnsummary.h>
// clang-format on

/* Tested only under -fchecking, so that it never stops a user's build. GCC's own assertions depend
 * on how GCC was configured. */
#define ASSERT(condition)                                                                          \
    (flag_checking && !(condition) ? fancy_abort(__FILE__, __LINE__, __func__) : void())

/* Without debug information, GCC 11 prunes the scopes that show what was inlined where. */
inline void keep_inlined_scopes()
{
    if (BUILDING_GCC_MAJOR >= 12 || debug_info_level != DINFO_LEVEL_NONE)
        return;
    static gcc_debug_hooks hooks = *debug_hooks;
    hooks.ignore_block = [](const_tree scope) { return !inlined_function_outer_scope_p(scope); };
    debug_hooks = &hooks;
}

#ifdef TARGET_TLS_DIRECT_SEG_REFS /* x86 */
#define TARGET_LARGEST_PAGE 4096
#define THREAD_ADDRESS_SPACE ADDR_SPACE_SEG_FS
inline bool target_has_inline_paths()
{
    return TARGET_LP64 && TARGET_TLS_DIRECT_SEG_REFS && ix86_cmodel != CM_KERNEL;
}
#else
#define TARGET_LARGEST_PAGE 65536
#define THREAD_ADDRESS_SPACE ADDR_SPACE_GENERIC
inline bool target_has_inline_paths()
{
    return false;
}
#endif

#if defined(HAVE_GAS_SECTION_LINK_ORDER) && HAVE_GAS_SECTION_LINK_ORDER
#define ASSEMBLER_HAS_LINK_ORDER true
#else
#define ASSEMBLER_HAS_LINK_ORDER false
#endif

inline void silence_warnings(gimple *statement)
{
#if BUILDING_GCC_MAJOR >= 12
    /* suppress_warning would also silence the user's statement at the same location. */
    statement->no_warning = 1;
#else
    gimple_set_no_warning(statement, true);
#endif
}

#endif
