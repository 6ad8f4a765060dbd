#include "runtime/sites/ownership.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/heap/thread.h"
#include "runtime/os/settings.h"
#include "runtime/os/symbols.h"
#include "runtime/pages/arena.h"

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* `address` is what the process as a whole takes for the function's address. In a non-PIE program
 * that may be a PLT stub, and it is what a rewritten site passes. */
struct entry_point {
    const char *name;
    const void *address;
};

#define ENTRY(name, ...) {#name, (const void *)(name)},

static const struct entry_point core_functions[] = {ENTRY(malloc, ) ENTRY(free, ) ENTRY(
    calloc, ) ENTRY(realloc, ) ENTRY(memalign, ) ENTRY(aligned_alloc, ) ENTRY(posix_memalign, )};

/* A program may define one of these and still leave the heap to the runtime. */
static const struct entry_point derived_functions[] = {ENTRY(strdup, ) ENTRY(strndup, )
                                                           ENTRY(reallocarray, ) ENTRY(valloc, )};

static const struct entry_point operators[] = {EACH_NEW(ENTRY) EACH_DELETE(ENTRY)};

struct ownership ownership;

/* Start-up is over before a second thread exists: it runs in the first allocation, which
 * pthread_create makes at the latest. */
static bool started;
static bool constructed;
static bool derived_function_is_plain[LENGTH(derived_functions)];
static const struct delegate *_Atomic installed;

const struct delegate *foreign_delegate(void)
{
    const struct delegate *delegate = atomic_load(&installed);
    return delegate ? delegate : delegate_next();
}

static bool is_replaced(struct definition other)
{
    return other.address && !other.standard;
}

static bool owns_core_functions(void)
{
    for (size_t i = 0; i < LENGTH(core_functions); i++) {
        struct definition other = symbols_find_other(core_functions[i].name);
        if (other.precedes_runtime || is_replaced(other))
            return false;
    }
    return true;
}

/* Returns false if the runtime hides a library's replacement, which would otherwise be called. */
static bool survey_operators(void)
{
    bool hides_replacement = false;
    for (size_t i = 0; i < FORM_COUNT; i++) {
        struct definition other = symbols_find_other(operators[i].name);
        ownership.replaced_operators |= is_replaced(other);
        hides_replacement |= is_replaced(other) && !other.precedes_runtime;
    }
    for (size_t i = 0; ownership.replaced_operators && i < FORM_COUNT; i++)
        ownership.next_operators[i] = symbols_find_next(operators[i].name);
    return !hides_replacement;
}

static bool start_serving(void)
{
    if (!survey_operators() || settings()->off || !owns_core_functions())
        return false;
    for (size_t i = 0; i < LENGTH(derived_functions); i++) {
        struct definition other = symbols_find_other(derived_functions[i].name);
        derived_function_is_plain[i] = other.standard && !other.precedes_runtime;
    }
    locks_guard_fork();
    return thread_start_up() && arena_start();
}

/* Valgrind leaves the symbols alone and redirects the calls, which only a call can show. */
static bool malloc_is_redirected(void)
{
    void *volatile probe = malloc(1);
    bool redirected = range_arena_of(probe) == ARENA_NONE;
    free(probe);
    return redirected;
}

static void start(void)
{
    started = true;
    reentry_depth++;
    settings_read();
    delegate_next();
    delegate_libc();
    atomic_store(&ownership.serving, start_serving());
    reentry_depth--;
    if (atomic_load(&ownership.serving) && malloc_is_redirected())
        atomic_store(&ownership.serving, false);
}

const struct delegate *ownership_decide(void)
{
    /* Before the C library has the environment, `off` cannot be seen. */
    if (!started && (environ || constructed))
        start();
    if (reentry_depth)
        return delegate_next();
    return atomic_load(&ownership.serving) ? NULL : foreign_delegate();
}

void ownership_hand_over(const struct delegate *delegate)
{
    ownership_decide();
    atomic_store(&installed, delegate);
    atomic_store(&ownership.serving, false);
    thread_trim();
}

static size_t index_in(const struct entry_point *table, size_t length, const void *address)
{
    size_t i = 0;
    while (i < length && table[i].address != address)
        i++;
    return i;
}

static bool is_own(const void *callee)
{
    if (index_in(core_functions, LENGTH(core_functions), callee) < LENGTH(core_functions))
        return true;
    if (index_in(operators, FORM_COUNT, callee) < FORM_COUNT)
        return !ownership.replaced_operators;
    size_t derived = index_in(derived_functions, LENGTH(derived_functions), callee);
    return derived < LENGTH(derived_functions) && derived_function_is_plain[derived];
}

bool ownership_accepts(const void *callee)
{
    return !current_delegate() && is_own(callee);
}

/* The rest of start-up waits for an allocation, so a program that makes none pays for none. */
__attribute__((constructor)) static void construct(void)
{
    constructed = true;
    settings_read();
}
