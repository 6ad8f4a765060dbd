/* Start-up has two steps. The constructor decides, and the first allocation starts the heap, so
 * that a program that makes none pays for none. Both are over before a second thread exists, since
 * pthread_create allocates. */
#include "runtime/sites/ownership.h"

#include <stdlib.h>
#include <unistd.h>

#include "runtime/heap/thread.h"
#include "runtime/os/settings.h"
#include "runtime/others/libc_heap.h"
#include "runtime/pages/arena.h"

#define LIST_SYMBOL(name, ...) SYMBOL_##name,
static const enum symbol core_functions[] = {EACH_CORE_FUNCTION(LIST_SYMBOL)};
#define CORE_COUNT (sizeof core_functions / sizeof *core_functions)

struct ownership ownership START_UP_DATA;

static enum { UNDECIDED, WILL_SERVE, SETTLED } stage START_UP_DATA;
static const struct delegate *_Atomic installed START_UP_DATA;

const struct delegate *foreign_delegate(void)
{
    const struct delegate *delegate = atomic_load(&installed);
    return delegate ? delegate : delegate_next();
}

static bool is_standard(enum symbol symbol)
{
    return !symbols_of(symbol)->preceded && !symbols_of(symbol)->replaced;
}

static bool owns_core_functions(void)
{
    for (size_t i = 0; i < CORE_COUNT; i++) {
        if (!is_standard(core_functions[i]))
            return false;
    }
    return true;
}

/* Returns false if the runtime hides a library's replacement, which would otherwise be called. */
static bool survey_operators(void)
{
    bool hides_replacement = false;
    for (enum symbol form = 0; form < (enum symbol)FORM_COUNT; form++) {
        const struct definitions *others = symbols_of(form);
        ownership.replaced_operators |= others->replaced;
        hides_replacement |= others->replaced && !others->preceded;
    }
    return !hides_replacement;
}

static void decide(char *const *environment)
{
    stage = SETTLED;
    delegate_next();
    for (enum symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        ownership.hides_functions |= symbols_of(symbol)->hidden;
    bool operators_allow = survey_operators();
    if (!owns_core_functions()) {
        /* It may be a sanitizer, whose string functions do not work yet. */
        settings_postponed = true;
        return;
    }
    settings_read(environment);
    if (operators_allow && !settings()->off && libc_heap_share_process())
        stage = WILL_SERVE;
}

/* The runtime is linked with -z initfirst, so that no other constructor can bind to the C library's
 * free first. Only one library of a process gets that place. */
__attribute__((constructor)) static void construct(int count, char **arguments, char **environment)
{
    (void)count, (void)arguments;
    if (stage == UNDECIDED)
        decide(environment);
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
    stage = SETTLED;
    atomic_store(&ownership.serving, thread_start_up() && arena_start());
    if (atomic_load(&ownership.serving) && malloc_is_redirected())
        atomic_store(&ownership.serving, false);
}

const struct delegate *ownership_decide(void)
{
    /* Before the C library has the environment, `off` cannot be seen. */
    if (stage == UNDECIDED && environ)
        decide(environ);
    if (stage == WILL_SERVE)
        start();
    return atomic_load(&ownership.serving) ? NULL : foreign_delegate();
}

void ownership_hand_over(const struct delegate *delegate)
{
    ownership_decide();
    atomic_store(&installed, delegate);
    atomic_store(&ownership.serving, false);
    thread_empty_lists();
}

bool ownership_accepts(const void *callee)
{
    if (current_delegate())
        return false;
    for (enum symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (symbols_of(symbol)->address == callee)
            return symbol < (enum symbol)FORM_COUNT ? !ownership.replaced_operators
                                                    : callee && is_standard(symbol);
    }
    return false;
}
