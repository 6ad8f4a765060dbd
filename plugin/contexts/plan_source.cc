#include "plugin/compiler/gcc_compat.h"

#include "plugin/compiler/arguments.h"
#include "plugin/contexts/passes.h"
#include "plugin/contexts/plan_source.h"
#include "plugin/notes/outcome_notes.h"
#include "plugin/notes/remarks.h"
#include "runtime/abi.h"

using namespace library;

namespace
{

/* Null when there is no usable profile. */
plan *stored_plan;

/* Whether each planned call of the unit's own functions has been matched. */
std::map<uint64_t, bool> own_calls;

void give_up(const failure &cause)
{
    if (arguments().lenient)
        WARN("callsite: ignoring the profile: %s", cause.message);
    else
        error_at(UNKNOWN_LOCATION, "callsite: cannot use the profile: %s", cause.message);
    if (stored_plan)
        plan_close(stored_plan);
    stored_plan = nullptr;
}

struct planned_calls {
    const planned_call *calls;
    size_t count;
};

planned_calls find_planned(const library::function &source)
{
    planned_calls found = {};
    failure cause;
    if (!stored_plan ||
        plan_find(stored_plan, source.name, source.unit, &found.calls, &found.count, &cause))
        return found;
    give_up(cause);
    return {};
}

uint32_t preset_bits(const preset &known)
{
    uint32_t bits = (uint32_t(known.volume) << HINT_VOLUME_SHIFT) & HINT_VOLUME;
    if (known.lifetime != LIFETIME_MIXED)
        bits |= known.lifetime == LIFETIME_SHORT ? CALLSITE_SHORT_LIVED : CALLSITE_LONG_LIVED;
    return bits | (known.hot ? CALLSITE_HOT : 0) | (known.grows ? HINT_GROWS : 0) |
           (known.seldom ? HINT_RARE : 0);
}

uint32_t pollution_bits(const decision &decided)
{
    return (decided.pollutes != POLLUTION_NONE ? CALLSITE_POLLUTING : 0) |
           (decided.pollutes == POLLUTION_STREAMED ? HINT_STREAMED : 0) |
           (decided.carries_pollution ? PRESET_CARRIES_POLLUTION : 0);
}

call_plan plan_from(const decision &decided, call_key key)
{
    return {key,
            {preset_bits(decided.preset) | pollution_bits(decided)},
            true,
            uint8_t(decided.choice),
            decided.carries_cold,
            decided.carries_notcold};
}

/* Most calls carry, so that chains are long enough to need the context word and clones. */
decision random_decision(const library::function &source, const call &place)
{
    const uint64_t key = outcome_key(&source, &place);
    uint64_t bits = hash_bytes(&key, sizeof key, arguments().random_seed);
    const auto draw = [&bits](unsigned sides) {
        const unsigned side = bits % sides;
        bits /= sides;
        return side;
    };
    const unsigned chosen = draw(8);
    decision decided = {};
    decided.choice = chosen < 2 ? CHOICE_COLD : chosen == 2 ? CHOICE_NOTCOLD : CHOICE_NONE;
    decided.carries_cold = draw(8) > 0;
    decided.carries_notcold = draw(4) > 0;
    decided.preset.lifetime = lifetime(draw(3));
    decided.preset.hot = decided.preset.lifetime == LIFETIME_LONG && draw(2);
    decided.preset.grows = draw(4) == 0;
    decided.preset.volume = draw(25);
    if (draw(8) == 0)
        decided.prefetch = {int16_t(draw(2) ? 1024 : -1024), uint16_t(1 + draw(2))};
    decided.pollutes = draw(8) ? POLLUTION_NONE : pollution(1 + draw(2));
    decided.carries_pollution = draw(2);
    return decided;
}

planned_calls find_planned_loads(const library::function &source)
{
    planned_calls found = {};
    if (stored_plan)
        found.count = plan_find_loads(stored_plan, source.name, source.unit, &found.calls);
    return found;
}

/* Sets `matches` as plan_match does, and tells which of the planned calls were found. */
std::vector<bool> match(const planned_calls &planned, const std::vector<call> &calls,
                        std::vector<size_t> &matches)
{
    matches.resize(calls.size());
    plan_match(planned.calls, planned.count, calls.data(), calls.size(), matches.data());
    std::vector<bool> matched(planned.count);
    for (size_t index : matches) {
        if (index != MATCH_NONE)
            matched[index] = true;
    }
    return matched;
}

void report_unmatched(const library::function &source, const call &place, const char *what,
                      const char *nameless)
{
    remark(REMARK_REFUSAL, dump_user_location_t::from_function_decl(current_function_decl),
           "no safe match in %s for the profile's %s %s at %+d:%u", source.name, what,
           *place.callee ? place.callee : nameless, place.line_offset, place.column);
}

void match_calls(const library::function &source, const std::vector<call> &calls,
                 function_plan &result)
{
    const planned_calls planned = find_planned(source);
    if (!planned.calls)
        return;
    std::vector<size_t> matches;
    const std::vector<bool> matched = match(planned, calls, matches);
    for (size_t i = 0; i < calls.size(); i++) {
        if (matches[i] == MATCH_NONE)
            continue;
        const planned_call &found = planned.calls[matches[i]];
        result.calls[i] = plan_from(found.decision, {outcome_key(&source, &found.call)});
    }
    for (size_t i = 0; i < planned.count; i++) {
        const call &place = planned.calls[i].call;
        const uint64_t key = outcome_key(&source, &place);
        /* A package's programs and tests each have a `main`, and share one profile. */
        if (!DECL_IN_SYSTEM_HEADER(current_function_decl) && strcmp(source.name, "main") != 0)
            own_calls[key] |= matched[i];
        if (matched[i])
            continue;
        result.unmatched.push_back({key});
        report_unmatched(source, place, "call to", "a pointer");
    }
}

} // namespace

void open_plan()
{
    if (in_lto_p)
        return;
    failure cause;
    stored_plan = plan_open(arguments().profile, &cause);
    if (!stored_plan)
        give_up(cause);
}

bool has_plan()
{
    return stored_plan || arguments().random_hints;
}

bool plan_knows(const library::function &source)
{
    return arguments().random_hints || find_planned(source).count > 0;
}

bool plan_has_loads(const library::function &source)
{
    return arguments().random_hints || find_planned_loads(source).count > 0;
}

function_plan plan_loads(const library::function &source, const std::vector<call> &loads)
{
    function_plan result = {std::vector<call_plan>(loads.size()), {}};
    for (size_t i = 0; arguments().random_hints && i < loads.size(); i++)
        result.calls[i].prefetch = random_decision(source, loads[i]).prefetch;
    const planned_calls planned = find_planned_loads(source);
    if (!planned.calls)
        return result;
    std::vector<size_t> matches;
    const std::vector<bool> matched = match(planned, loads, matches);
    for (size_t i = 0; i < loads.size(); i++) {
        if (matches[i] != MATCH_NONE)
            result.calls[i].prefetch = planned.calls[matches[i]].decision.prefetch;
    }
    for (size_t i = 0; i < planned.count; i++) {
        if (!matched[i])
            report_unmatched(source, planned.calls[i].call, "load of", "a plain value");
    }
    return result;
}

function_plan plan_calls(const library::function &source, const std::vector<call> &calls)
{
    function_plan result = {std::vector<call_plan>(calls.size()), {}};
    if (stored_plan) {
        match_calls(source, calls, result);
    } else if (arguments().random_hints) {
        for (size_t i = 0; i < calls.size(); i++)
            result.calls[i] = plan_from(random_decision(source, calls[i]), {});
    }
    return result;
}

void warn_if_stale()
{
    const size_t unmatched = std::count_if(own_calls.begin(), own_calls.end(),
                                           [](const auto &each) { return !each.second; });
    if (2 * unmatched <= own_calls.size() || !arguments().stale_warning)
        return;
    auto_diagnostic_group group;
    if (WARN("callsite: profile %qs is stale for %qs: %lu of %lu calls no longer match",
             arguments().profile, main_input_filename, (unsigned long)unmatched,
             (unsigned long)own_calls.size()))
        inform(UNKNOWN_LOCATION, "train again, or silence this with %qs",
               "-fplugin-arg-callsite-no-stale-warning");
}

/* The link has no plan of its own, but compiles calls that were matched with one. Its first stage
 * writes no assembly. */
void record_outcomes()
{
    if (asm_out_file && (in_lto_p || has_plan()))
        write_outcome_note();
}
