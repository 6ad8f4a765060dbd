#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/inline_stack.h"
#include "plugin/gimple/allocators.h"
#include "plugin/gimple/calls.h"
#include "plugin/gimple/references.h"
#include "plugin/gimple/symbols.h"

namespace
{

/* Whether `symbol` is the function that a call list calls `name`. The symbol may have gained a
 * suffix, and a constructor's or destructor's has the digit of its variant. */
bool is_symbol_of(const char *name, const char *symbol, bool has_variants)
{
    for (size_t i = 0;; i++) {
        if (!name[i])
            return i > 0 && (!symbol[i] || symbol[i] == '.');
        const bool is_variant =
            has_variants && i > 0 && strchr("CDI", name[i - 1]) && ISDIGIT(symbol[i]);
        if (name[i] != symbol[i] && !(name[i] == '4' && is_variant))
            return false;
    }
}

/* What is known of a call after optimization, and how well a call of the source agrees. */
class call_clues
{
  public:
    enum agreement {
        NONE,
        SAME_LINE,       /* LTO may drop columns. */
        SAME_PLACE,      /* The callee was replaced, as sprintf is by strcpy. */
        MADE_DIRECT,     /* The callee was devirtualized or propagated. */
        SAME_ALLOCATION, /* malloc and memset became calloc, or realloc became malloc. */
        PLACELESS,       /* The call had no place, and has borrowed one. */
        EXACT
    };

    call_clues(location_t location, tree callee)
        : place(expand_location(location)), symbol(callee ? symbol_name(callee) : nullptr),
          has_variants(callee && strncmp(symbol, "_Z", 2) == 0)
    {
    }

    uint32_t line() const
    {
        return place.line;
    }

    agreement agreement_with(const call_list &function, const listed_call &call) const
    {
        const char *callee = function.text(call.callee);
        const bool same_callee = symbol ? calls(callee) : !*callee;
        const bool same_place = call.line == line() && call.column == uint32_t(place.column);
        if (same_callee && same_place)
            return EXACT;
        /* A function that calls itself where its source does not has been split. */
        if (symbol && calls(function.text(function.name)) && *callee)
            return same_callee && !call.line ? PLACELESS : NONE;
        if (same_callee)
            return call.line ? SAME_LINE : PLACELESS;
        if (!same_place || !call.line)
            return NONE;
        if (symbol && allocator_named(symbol) && allocator_named(callee))
            return SAME_ALLOCATION;
        return *callee ? SAME_PLACE : MADE_DIRECT;
    }

  private:
    bool calls(const char *name) const
    {
        return is_symbol_of(name, symbol, has_variants);
    }

    expanded_location place;
    const char *symbol;
    bool has_variants;
};

/* The same for a load. */
class load_clues
{
  public:
    load_clues(location_t location, tree reference)
        : place(expand_location(location)), member(member_name(reference))
    {
    }

    uint32_t line() const
    {
        return place.line;
    }

    call_clues::agreement agreement_with(const call_list &function, const listed_call &load) const
    {
        const bool same_member = strcmp(function.text(load.callee), member) == 0;
        if (!load.line)
            return call_clues::NONE;
        if (load.column == uint32_t(place.column))
            return same_member ? call_clues::EXACT : call_clues::SAME_PLACE;
        return same_member && *member ? call_clues::SAME_LINE : call_clues::NONE;
    }

  private:
    expanded_location place;
    const char *member;
};

/* The entry of the lists that agrees best with the clues; its members are null if none does. */
template <typename clue_type>
source_frame find_frame(const std::vector<const call_list *> &lists, const clue_type &clues)
{
    source_frame best = {};
    call_clues::agreement best_agreement = call_clues::NONE;
    const auto precedes = [](const listed_call &call, uint32_t line) { return call.line < line; };
    for (const call_list *source : lists) {
        for (uint32_t line : {clues.line(), uint32_t(0)}) {
            const listed_call *call =
                std::lower_bound(source->begin(), source->end(), line, precedes);
            for (; call != source->end() && call->line == line; call++) {
                const call_clues::agreement agreement = clues.agreement_with(*source, *call);
                if (agreement > best_agreement) {
                    best = {source, call};
                    best_agreement = agreement;
                }
            }
        }
    }
    return best;
}

} // namespace

std::vector<source_frame> inline_stack(const gcall *call, tree function)
{
    std::vector<source_frame> stack;
    for (const call_place &place : inlined_places(call, function)) {
        if (has_attribute(place.function, LIBRARY_ATTRIBUTE)) {
            stack.clear();
        } else if (has_attribute(place.function, CALL_LIST_ATTRIBUTE)) {
            const source_frame frame =
                find_frame(call_lists_of(place.function), call_clues(place.location, place.callee));
            if (frame.call)
                stack.push_back(frame);
        } else if (has_attribute(place.function, UNSEEN_ATTRIBUTE)) {
            stack.push_back({});
        }
    }
    return stack;
}

source_frame load_frame(const gimple *statement)
{
    tree reference = loaded_reference(statement);
    if (!reference || !gimple_has_location(statement))
        return {};
    const call_place place = inlined_places(statement, current_function_decl).front();
    const std::vector<const call_list *> lists = call_lists_of(place.function, LOAD_LIST_ATTRIBUTE);
    return lists.empty() ? source_frame{}
                         : find_frame(lists, load_clues(place.location, reference));
}
