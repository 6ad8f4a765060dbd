/* Clones the functions between a chosen call and the sites that it decides, so that the choice
 * costs nothing at run time.
 *
 * A chain is every function that a chosen call reaches through calls that carry its choice. It is
 * cloned whole or not at all: cloning a part would only move the context word inwards, to calls
 * that run more often. A function has at most one clone for each choice, so chains share clones,
 * and a recursive call in a clone goes to a clone.
 *
 * This runs before constant propagation, which then treats clones as it does their originals. The
 * late passes work from each call's inline stack and from the mark on the function that holds it,
 * so a clone may be inlined or cloned again.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/passes.h"
#include "plugin/frames/verdict.h"
#include "plugin/gimple/symbols.h"
#include "plugin/notes/remarks.h"

namespace
{

/* A smaller unit has the budget of one this size, in GCC's estimate of instructions. */
const uint64_t MIN_UNIT_SIZE = 10000;

using node_and_choice = std::pair<cgraph_node *, choice>;

struct chain {
    cgraph_edge *call;                    /* The chosen one. */
    choice decided;                       /* Never CHOICE_NONE. */
    std::vector<cgraph_node *> functions; /* Each once, and none a clone. */
    uint64_t size;                        /* Of those together. */
};

uint64_t size_of(cgraph_node *node)
{
    const ipa_size_summary *summary = ipa_size_summaries ? ipa_size_summaries->get(node) : nullptr;
    return summary ? summary->self_size : 0;
}

uint64_t growth_budget()
{
    uint64_t size = 0;
    cgraph_node *node = nullptr;
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node)
    {
        if (!DECL_EXTERNAL(node->decl))
            size += size_of(node);
    }
    return std::max(size, MIN_UNIT_SIZE) * arguments().clone_budget / 100;
}

bool is_planned(cgraph_node *node)
{
    return node->has_gimple_body_p() && !DECL_EXTERNAL(node->decl) && !node->clone_of &&
           has_attribute(node->decl, CALL_LIST_ATTRIBUTE) && opt_for_fn(node->decl, optimize);
}

/* The calls of `node` that take a choice further, when its callers pass it `inherited`. */
std::vector<std::pair<cgraph_edge *, verdict>> deciding_calls(cgraph_node *node, choice inherited)
{
    /* At link time, bodies are read on demand. */
    if (!node->clone_of)
        node->get_untransformed_body();
    std::vector<std::pair<cgraph_edge *, verdict>> found;
    for (cgraph_edge *call : {node->callees, node->indirect_calls}) {
        for (; call; call = call->next_callee) {
            const gcall *statement = call->call_stmt;
            if (!statement || gimple_call_internal_p(statement) || !may_allocate(statement) ||
                gimple_call_noreturn_p(statement))
                continue;
            const verdict judged = judge(inline_stack(statement, node->decl), inherited);
            if (judged.decided != CHOICE_NONE)
                found.emplace_back(call, judged);
        }
    }
    return found;
}

cgraph_node *target_of(cgraph_edge *call)
{
    return call->callee->ultimate_alias_target();
}

/* A clone has fewer callers, so GCC knows more of its arguments, and these builtins would tell the
 * program. In the C library's fortified functions that only makes a check sharper. */
bool asks_for_object_sizes(cgraph_node *node)
{
    for (cgraph_edge *call = node->callees; call; call = call->next_callee) {
        if (call->call_stmt && fndecl_built_in_p(call->callee->decl) &&
            strstr(fndecl_name(call->callee->decl), "_object_size") &&
            !in_system_header_at(gimple_location(call->call_stmt)))
            return true;
    }
    return false;
}

/* Why `call` cannot go to a clone, or null if it can. */
const char *cloning_obstacle(cgraph_edge *call)
{
    if (!call->callee || call->speculative)
        return "is indirect";
    availability available = AVAIL_UNSET;
    cgraph_node *target = call->callee->ultimate_alias_target(&available, call->caller);
    if (available == AVAIL_INTERPOSABLE)
        return "may be replaced when linking";
    if (available < AVAIL_AVAILABLE || !is_planned(target))
        return "is out of sight";
    /* A nested function may jump to its parent's label, which another LTO partition cannot. */
    if (!target->versionable || target->calls_comdat_local || DECL_STATIC_CHAIN(target->decl) ||
        has_attribute(target->decl, "target_clones") ||
        has_attribute(target->decl, "omp declare simd"))
        return "cannot be cloned";
    if (asks_for_object_sizes(target))
        return "asks for object sizes";
    return nullptr;
}

class cloner
{
  public:
    void run()
    {
        std::vector<chain> chains = find_chains();
        std::stable_sort(chains.begin(), chains.end(),
                         [](const chain &a, const chain &b) { return a.size < b.size; });
        for (const chain &each : chains) {
            if (afford(each))
                clone_chain(each);
        }
        for (cgraph_node *node : planned)
            redirect_calls(node, CHOICE_NONE);
        for (const node_and_choice &made : made_clones)
            redirect_calls(made.first, made.second);
    }

  private:
    static bool refuse(const chain &refused, const std::string &reason)
    {
        remark(REMARK_REFUSAL, refused.call->call_stmt, "no %s clones for this call: %s",
               choice_name(refused.decided), reason.c_str());
        return false;
    }

    const std::vector<cgraph_edge *> &carrying_calls(cgraph_node *node, choice decided)
    {
        const auto added =
            carrying.emplace(node_and_choice(node, decided), std::vector<cgraph_edge *>());
        if (added.second) {
            for (const auto &each : deciding_calls(node, decided)) {
                if (!each.second.chosen)
                    added.first->second.push_back(each.first);
            }
        }
        return added.first->second;
    }

    /* Fills in the chain's functions, unless it leaves sight or could never be afforded. */
    bool explore(chain &found)
    {
        std::set<cgraph_node *> reached;
        for (std::vector<cgraph_edge *> pending = {found.call}; !pending.empty();) {
            cgraph_edge *call = pending.back();
            pending.pop_back();
            if (const char *obstacle = cloning_obstacle(call)) {
                const std::string callee =
                    call->callee ? fndecl_name(call->callee->decl) : "a callee";
                return refuse(found, callee + " " + obstacle);
            }
            cgraph_node *target = target_of(call);
            if (!reached.insert(target).second)
                continue;
            found.functions.push_back(target);
            found.size += size_of(target);
            if (found.size > budget)
                return refuse(found, "they exceed the budget");
            const std::vector<cgraph_edge *> &onward = carrying_calls(target, found.decided);
            pending.insert(pending.end(), onward.begin(), onward.end());
        }
        return true;
    }

    std::vector<chain> find_chains()
    {
        cgraph_node *node = nullptr;
        FOR_EACH_DEFINED_FUNCTION(node)
        {
            if (is_planned(node))
                planned.push_back(node);
        }
        std::vector<chain> chains;
        for (cgraph_node *caller : planned) {
            for (const auto &each : deciding_calls(caller, CHOICE_NONE)) {
                chain found = {each.first, each.second.decided, {}, 0};
                if (explore(found))
                    chains.push_back(found);
            }
        }
        return chains;
    }

    bool afford(const chain &wanted)
    {
        uint64_t cost = 0;
        for (cgraph_node *node : wanted.functions)
            cost += clones.count({node, wanted.decided}) ? 0 : size_of(node);
        if (cost > budget)
            return refuse(wanted, "they exceed the budget");
        budget -= cost;
        return true;
    }

    void clone_chain(const chain &wanted)
    {
        const std::string suffix = std::string("callsite_") + choice_name(wanted.decided);
        for (cgraph_node *node : wanted.functions) {
            cgraph_node *&clone = clones[{node, wanted.decided}];
            if (clone)
                continue;
            ASSERT(is_planned(node));
            /* Under LTO, static functions of several files may share a name. */
            const unsigned serial = serials[node->asm_name() + suffix]++;
            clone = node->create_virtual_clone(vNULL, nullptr, nullptr, suffix.c_str(), serial);
            mark_clone(clone->decl, wanted.decided);
            made_clones.emplace_back(clone, wanted.decided);
            remark(REMARK_ACTION, dump_user_location_t::from_function_decl(node->decl),
                   "cloned %s as %s", fndecl_name(node->decl), clone->asm_name());
        }
    }

    /* Chains are cloned whole, so any clone that exists is complete. */
    void redirect_calls(cgraph_node *caller, choice inherited)
    {
        for (const auto &each : deciding_calls(caller, inherited)) {
            cgraph_edge *call = each.first;
            if (cloning_obstacle(call))
                continue;
            const auto found = clones.find({target_of(call), each.second.decided});
            if (found != clones.end())
                call->redirect_callee(found->second);
        }
    }

    uint64_t budget = growth_budget();
    std::vector<cgraph_node *> planned;
    std::map<node_and_choice, std::vector<cgraph_edge *>> carrying;
    std::map<node_and_choice, cgraph_node *> clones;
    std::vector<node_and_choice> made_clones; /* In an order that does not depend on addresses. */
    std::map<std::string, unsigned> serials;
};

} // namespace

void clone_chains()
{
    cloner().run();
    /* An original may have lost all its callers. */
    symtab->remove_unreachable_nodes(dump_file);
}
