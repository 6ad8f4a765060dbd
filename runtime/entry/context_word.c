/* The context word. A token is the word as it was: an index, valid in any thread, so a jump or a
 * coroutine that crosses these calls leaves a wrong hint at worst. */
#include "runtime/os/settings.h"
#include "runtime/sites/binding.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/route.h"

/* A short-lived wrapper site leaves the word alone, so its allocations are not seen. One call in
 * this many is credited instead, as that many objects of a typical size. */
#define CALLS_PER_CREDIT 1021
#define TYPICAL_SIZE 64

/* What a short-lived wrapper site's slot holds. No inline code reads it. */
#define SHARES_LISTS ((intptr_t)-1)

static unsigned long replace_word(unsigned long word)
{
    unsigned long before = context_word();
    set_context_word(word);
    /* With nothing to restore, a tail call between enter and leave stays one. */
    return before == word ? ABI_NO_CONTEXT : before;
}

static unsigned long enter_cold(void)
{
    if (unlikely(!relaxed_load(&cold_contexts_exist)))
        relaxed_store(&cold_contexts_exist, true);
    return replace_word(WORD_OF(ROW_COLD));
}

/* A token that also restores the pollution has that above the word, with this bit. */
#define TOKEN_HAS_POLLUTION 1UL
#define TOKEN_SHIFT 32

static unsigned long enter_hotness(unsigned long hint)
{
    return hint_is_cold(hint) ? enter_cold() : replace_word(WORD_OF(ROW_ORDINARY));
}

/* A hint that only tells of pollution leaves a cold context cold. */
static unsigned long enter_with_pollution(unsigned long hint)
{
    unsigned long token = (context_pollution | TOKEN_HAS_POLLUTION) << TOKEN_SHIFT | context_word();
    context_pollution = settings()->colouring ? hint & HINT_POLLUTION : 0;
    if (hint & HINT_HOTNESS || !(hint & HINT_POLLUTION))
        enter_hotness(hint);
    return token;
}

EXPORT unsigned long callsite_context_enter(unsigned long hint)
{
    return unlikely((hint & HINT_POLLUTION) | context_pollution) ? enter_with_pollution(hint)
                                                                 : enter_hotness(hint);
}

EXPORT void callsite_context_leave(unsigned long token)
{
    if (unlikely(token == ABI_NO_CONTEXT))
        return;
    if (unlikely(token >> TOKEN_SHIFT))
        context_pollution = token >> TOKEN_SHIFT & HINT_POLLUTION;
    set_context_word((uint32_t)token);
}

static THREAD_LOCAL unsigned calls_since_credit;

static unsigned long enter_site(struct site *site, int route)
{
    wrapper_site = site;
    return replace_word(word_for_route(route));
}

__attribute__((noinline)) static unsigned long enter_wrapper(void **slot, unsigned long hint,
                                                             const void *caller)
{
    if (hint_is_cold(hint))
        return enter_cold();
    if (context_is_cold() || current_delegate())
        return ABI_NO_CONTEXT;
    /* What size the wrapper will ask for is not known. Pollution comes by a context of its own. */
    hint = (hint | HINT_REWRITTEN) & ~(HINT_CONSTANT_SIZE | HINT_FOLLOWS_CONTEXT | HINT_POLLUTION);
    struct site *site = bind_site(&(struct origin){slot, hint, NULL, caller});
    if (!site)
        return ABI_NO_CONTEXT;
    if (calls_since_credit >= CALLS_PER_CREDIT) {
        calls_since_credit = 0;
        profiler_credit(site, (size_t)CALLS_PER_CREDIT * TYPICAL_SIZE);
    }
    int route = route_update(site, 0);
    intptr_t value = route == ROW_ORDINARY ? SHARES_LISTS : (intptr_t)site;
    if (slot_load(slot) != value)
        slot_store(slot, value);
    return route == ROW_ORDINARY ? ABI_NO_CONTEXT : enter_site(site, route);
}

EXPORT unsigned long callsite_wrapper_enter(void **slot, unsigned long hint)
{
    intptr_t value = slot_load(slot);
    if (value == SHARES_LISTS && likely(++calls_since_credit < CALLS_PER_CREDIT))
        return ABI_NO_CONTEXT;
    struct site *site = site_in_slot(value);
    int route = site ? relaxed_load(&site->route) : ROUTE_SLOW;
    if (route == ROUTE_SLOW || route == ROW_ORDINARY)
        return enter_wrapper(slot, hint, __builtin_return_address(0));
    return context_is_cold() ? ABI_NO_CONTEXT : enter_site(site, route);
}
