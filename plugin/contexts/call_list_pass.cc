/* Gives each function its call list and its load list, before anything is inlined or optimized.
 *
 * That makes a call's identity the same in the training build and in the build that uses its
 * profile, at any optimization level. Under `use` the calls are matched with the plan here, so the
 * passes that follow, those at link time too, need only the list.
 */
#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/passes.h"
#include "plugin/contexts/plan_source.h"
#include "plugin/frames/call_list.h"
#include "plugin/gimple/references.h"
#include "plugin/gimple/symbols.h"

namespace
{

/* The line, the column and the callee of each. */
using source_calls = std::set<std::tuple<uint32_t, uint32_t, std::string>>;

/* The variants of a constructor share an origin. A nested function's symbol ends in a serial
 * number, which any edit may change. */
std::string source_name(tree function)
{
    std::string name = symbol_name(DECL_ORIGIN(function));
    const size_t last = name.find_last_not_of("0123456789");
    if (last != std::string::npos && last > 0 && name[last] == '.')
        name.resize(last);
    return name;
}

tree collect_call(gimple_stmt_iterator *at, bool *, walk_stmt_info *walk)
{
    const gcall *call = dyn_cast<gcall *>(gsi_stmt(*at));
    if (!call || gimple_call_internal_p(call))
        return NULL_TREE;
    tree callee = gimple_call_fndecl(call);
    /* Under -Os a constructor's variants only pass control to their origin. */
    if (callee && callee == DECL_ABSTRACT_ORIGIN(current_function_decl))
        return NULL_TREE;
    const expanded_location place = expand_location(gimple_location(call));
    static_cast<source_calls *>(walk->info)
        ->insert({uint32_t(place.line), uint32_t(place.column), callee ? source_name(callee) : ""});
    return NULL_TREE;
}

tree collect_load(gimple_stmt_iterator *at, bool *, walk_stmt_info *walk)
{
    tree reference = loaded_reference(gsi_stmt(*at));
    if (!reference || !gimple_has_location(gsi_stmt(*at)))
        return NULL_TREE;
    const expanded_location place = expand_location(gimple_location(gsi_stmt(*at)));
    static_cast<source_calls *>(walk->info)
        ->insert({uint32_t(place.line), uint32_t(place.column), member_name(reference)});
    return NULL_TREE;
}

source_calls collect(tree function, walk_stmt_fn collect_one)
{
    source_calls calls;
    walk_stmt_info walk = {};
    walk.info = &calls;
    walk_gimple_seq(gimple_body(function), collect_one, nullptr, &walk);
    return calls;
}

/* The results point into `found`. */
std::vector<library::call> number_calls(const source_calls &found, uint32_t function_line)
{
    std::map<std::string, uint32_t> counts;
    std::vector<library::call> calls;
    for (const auto &[line, column, callee] : found)
        calls.push_back(
            {callee.c_str(), line_offset(line, function_line), column, counts[callee]++, 0});
    for (library::call &each : calls)
        each.siblings = counts[each.callee];
    return calls;
}

class call_list_writer
{
  public:
    call_list_writer(size_t call_count, size_t unmatched_count)
        : names_start(sizeof(call_list) + call_count * sizeof(listed_call) +
                      unmatched_count * sizeof(call_key))
    {
    }

    uint32_t name(const char *text)
    {
        const auto added = offsets.emplace(text, names_start + names.size());
        if (added.second)
            names.append(text, strlen(text) + 1);
        return added.first->second;
    }

    template <typename record> void append(const record &value)
    {
        records.append(reinterpret_cast<const char *>(&value), sizeof value);
    }

    tree finish() const
    {
        ASSERT(records.size() == names_start);
        const std::string bytes = records + names;
        return build_tree_list(NULL_TREE, build_string(bytes.size(), bytes.data()));
    }

  private:
    size_t names_start;
    std::string records;
    std::string names;
    std::map<std::string, uint32_t> offsets;
};

tree write_list(const library::function &source, const source_calls &found, planner *plan_for)
{
    const std::vector<library::call> calls = number_calls(found, source.line);
    const function_plan plan = plan_for(source, calls);

    call_list_writer writer(calls.size(), plan.unmatched.size());
    writer.append(call_list{writer.name(source.name), writer.name(source.unit),
                            writer.name(source.file), source.line, uint32_t(calls.size()),
                            uint32_t(plan.unmatched.size())});
    size_t i = 0;
    for (const auto &[line, column, callee] : found) {
        writer.append(listed_call{line, column, writer.name(callee.c_str()), calls[i].ordinal,
                                  calls[i].siblings, plan.calls[i]});
        i++;
    }
    for (const call_key &key : plan.unmatched)
        writer.append(key);
    return writer.finish();
}

/* Inlined code names its function's origin, which LTO then separates from the variants. */
void mark_function(tree function, const char *attribute, tree value)
{
    prepend_attribute(function, attribute, value);
    if (DECL_ORIGIN(function) != function)
        prepend_attribute(DECL_ORIGIN(function), attribute, value);
}

} // namespace

void list_source_calls()
{
    /* Functions that the compiler makes later have no source. */
    if (in_lto_p || symtab->state > CONSTRUCTION || !(arguments().generate || has_plan()))
        return;
    tree function = current_function_decl;
    if (DECL_EXTERNAL(function) && DECL_IN_SYSTEM_HEADER(function))
        return mark_function(function, LIBRARY_ATTRIBUTE, NULL_TREE);

    const std::string name = source_name(function);
    const expanded_location place = expand_location(DECL_SOURCE_LOCATION(function));
    const bool names_file = arguments().generate && place.file;
    const library::function source = {
        name.c_str(), TREE_PUBLIC(function) ? "" : lbasename(main_input_filename),
        names_file ? remap_debug_filename(place.file) : "", uint32_t(place.line), true};
    if (target_has_inline_paths() && (arguments().generate || plan_has_loads(source)))
        mark_function(function, LOAD_LIST_ATTRIBUTE,
                      write_list(source, collect(function, collect_load), plan_loads));
    if (!arguments().generate && !plan_knows(source))
        return mark_function(function, UNSEEN_ATTRIBUTE, NULL_TREE);

    /* Identical code folding compares attributes, so the list also keeps functions apart. */
    mark_function(function, CALL_LIST_ATTRIBUTE,
                  write_list(source, collect(function, collect_call), plan_calls));
}
