/* operator new and delete. While the runtime serves and no module replaces any form, all are malloc
 * and free. Otherwise each hands over to the C++ library's, which calls the replacements as the
 * standard says. That library also deals with failure: it calls the new_handler and throws. */
#include "runtime/others/operator_forms.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "runtime/entry/catching.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/route.h"

/* std::get_new_handler and std::__throw_bad_alloc. Naming them makes a program that has the C++
 * library linked in export them. */
typedef void new_handler(void);
new_handler *_ZSt15get_new_handlerv(void) __attribute__((weak, visibility("default")));
void _ZSt17__throw_bad_allocv(void) __attribute__((weak, visibility("default")));

struct new_traits {
    bool array, aligned, nothrow;
};

#define NEW_TRAITS(name, array, aligned, nothrow) [FORM##name] = {array, aligned, nothrow},
static const struct new_traits new_forms[] = {EACH_NEW(NEW_TRAITS)};

static void *allocate_as_libstdcxx(const struct new_traits *form, size_t size, size_t alignment)
{
    size += size == 0;
    if (!form->aligned)
        return malloc(size);
    if (!alignment || (alignment & (alignment - 1)) || size > SIZE_MAX - alignment)
        return NULL;
    return aligned_alloc(alignment, round_up(size, alignment));
}

/* What the C++ library does, for a program that has it linked in and so left out the forms that the
 * runtime defines. */
static void *retry_with_handler(size_t size, size_t alignment, size_t number)
{
    const struct new_traits *form = &new_forms[number];
    for (;;) {
        void *object = allocate_as_libstdcxx(form, size, alignment);
        new_handler *handler = _ZSt15get_new_handlerv ? _ZSt15get_new_handlerv() : NULL;
        if (object || (!handler && form->nothrow))
            return object;
        if (!handler && !(handler = _ZSt17__throw_bad_allocv))
            kernel_abort("operator new has no memory, and no C++ library to throw with", NULL);
        handler();
    }
}

static void *fail(enum operator_form number, size_t size, size_t second, size_t third,
                  const void *caller)
{
    new_form *library = symbols_of((enum symbol)number)->next;
    if (!library)
        library = symbols_find_late(number, caller);
    if (!library && new_forms[number].nothrow)
        return call_catching(retry_with_handler, size, second, number);
    /* The last resort, for a program that has left out even the means to throw. */
    if (!library && !_ZSt17__throw_bad_allocv && dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_LOCAL))
        library = symbols_find_late(number, caller);
    return library ? library(size, second, third) : retry_with_handler(size, second, number);
}

/* Whoever defines it. */
static new_form *throwing_form(bool array, bool aligned)
{
    if (array)
        return aligned ? _ZnamSt11align_val_t : _Znam;
    return aligned ? _ZnwmSt11align_val_t : _Znwm;
}

/* The form as it would be without the runtime, if the call must go there and start-up loaded one.
 */
static void *next_form(enum operator_form number)
{
    bool passes_on = steps_aside() || ownership.replaced_operators;
    return passes_on ? symbols_of((enum symbol)number)->next : NULL;
}

__attribute__((noinline)) static void *new_slowly(size_t size, size_t second, size_t third,
                                                  enum operator_form number)
{
    const struct new_traits *form = &new_forms[number];
    void *object = form->aligned || ownership.replaced_operators ? NULL : pop_out_of_line(size);
    if (object)
        return object;
    bool serving = !current_delegate();
    new_form *next = next_form(number);
    if (next)
        return next(size, second, third);
    if (ownership.replaced_operators && form->nothrow)
        return call_catching(throwing_form(form->array, form->aligned), size, second, third);
    if (ownership.replaced_operators && form->array)
        return throwing_form(false, form->aligned)(size, second, third);

    unsigned traits = number == FORM_Znwm ? TRAIT_IN_ORDER : 0;
    object = serving && !form->aligned ? route_allocate(NULL, size, traits) : NULL;
    if (!object)
        object = allocate_as_libstdcxx(form, size, second);
    return object ? object : fail(number, size, second, third, __builtin_return_address(0));
}

/* The lists are empty before start-up, and wherever a hidden replacement must be called. */
// NOLINTBEGIN(bugprone-macro-parentheses): these macros define functions
#define DEFINE_NEW(name, array, aligned, nothrow)                                                  \
    void *name(size_t size, size_t second, size_t third)                                           \
    {                                                                                              \
        bool direct = !(aligned) && (!((array) || (nothrow)) || !ownership.replaced_operators);    \
        void *object = likely(direct) ? pop_for_context(size) : NULL;                              \
        return likely(object) ? object : new_slowly(size, second, third, FORM##name);              \
    }
EACH_NEW(DEFINE_NEW)

struct delete_traits {
    delete_form *calls;
    int alignment_argument;
};

#define DELETE_TRAITS(name, calls, alignment_argument) [FORM##name] = {calls, alignment_argument},
static const struct delete_traits delete_forms[] = {EACH_DELETE(DELETE_TRAITS)};

__attribute__((noinline)) static void delete_slowly(void *object, size_t second, size_t third,
                                                    enum operator_form number)
{
    const struct delete_traits *form = &delete_forms[number];
    /* The program's own operator new may have served it so far, with the runtime not started. */
    bool serving = !current_delegate();
    delete_form *next = next_form(number);
    if (next)
        next(object, second, third);
    else if (ownership.replaced_operators && form->calls)
        form->calls(object, form->alignment_argument == 2 ? third : second, 0);
    else if (!serving || !route_free(object))
        free(object);
}

#define DEFINE_DELETE(name, calls, alignment_argument)                                             \
    void name(void *object, size_t second, size_t third)                                           \
    {                                                                                              \
        bool direct = FORM##name == FORM_ZdlPv || !ownership.replaced_operators;                   \
        struct span *span = likely(direct) ? own_span(object) : NULL;                              \
        if (likely(span))                                                                          \
            heap_free_own(span, object);                                                           \
        else                                                                                       \
            delete_slowly(object, second, third, FORM##name);                                      \
    }
EACH_DELETE(DEFINE_DELETE)

/* The forms that Clang's MemProf calls. Their last argument is a __hot_cold_t, of one byte. */
static void *new_by_hotness(new_form *plain, enum operator_form number, size_t size, size_t second,
                            size_t third, size_t fourth)
{
    const struct new_traits *form = &new_forms[number];
    const size_t arguments[] = {second, third, fourth};
    uint8_t hotness = (uint8_t)arguments[form->aligned + form->nothrow];
    size_t alignment = form->aligned ? second : ABI_GRANULE;
    void *object = NULL;
    if (!current_delegate() && !ownership.replaced_operators && !(alignment & (alignment - 1))) {
        enum placement placement = hotness < CALLSITE_NOTCOLD ? COLD : ORDINARY;
        object = object_allocate_aligned(size, alignment < ABI_GRANULE ? ABI_GRANULE : alignment,
                                         placement, 0);
    }
    return object ? object : plain(size, second, third);
}

#define DEFINE_HOT_COLD(name, ...)                                                                 \
    EXPORT void *name##12__hot_cold_t(size_t size, size_t second, size_t third, size_t fourth)     \
    {                                                                                              \
        return new_by_hotness(name, FORM##name, size, second, third, fourth);                      \
    }
EACH_NEW(DEFINE_HOT_COLD)
// NOLINTEND(bugprone-macro-parentheses)
