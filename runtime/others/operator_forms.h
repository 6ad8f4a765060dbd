/* The replaceable forms of operator new and delete, by their linkage names on 64-bit targets. */
#ifndef CALLSITE_OPERATOR_FORMS_H
#define CALLSITE_OPERATOR_FORMS_H

/* X(name, array, aligned, nothrow) */
#define EACH_NEW(X)                                                                                \
    X(_Znwm, 0, 0, 0)                                                                              \
    X(_Znam, 1, 0, 0)                                                                              \
    X(_ZnwmRKSt9nothrow_t, 0, 0, 1)                                                                \
    X(_ZnamRKSt9nothrow_t, 1, 0, 1)                                                                \
    X(_ZnwmSt11align_val_t, 0, 1, 0)                                                               \
    X(_ZnamSt11align_val_t, 1, 1, 0)                                                               \
    X(_ZnwmSt11align_val_tRKSt9nothrow_t, 0, 1, 1)                                                 \
    X(_ZnamSt11align_val_tRKSt9nothrow_t, 1, 1, 1)

/* X(name, the form that the standard says it calls, which further argument is its alignment) */
#define EACH_DELETE(X)                                                                             \
    X(_ZdlPv, NULL, 0)                                                                             \
    X(_ZdlPvm, _ZdlPv, 0)                                                                          \
    X(_ZdlPvRKSt9nothrow_t, _ZdlPv, 0)                                                             \
    X(_ZdaPv, _ZdlPv, 0)                                                                           \
    X(_ZdaPvm, _ZdaPv, 0)                                                                          \
    X(_ZdaPvRKSt9nothrow_t, _ZdaPv, 0)                                                             \
    X(_ZdlPvSt11align_val_t, NULL, 1)                                                              \
    X(_ZdlPvmSt11align_val_t, _ZdlPvSt11align_val_t, 2)                                            \
    X(_ZdlPvSt11align_val_tRKSt9nothrow_t, _ZdlPvSt11align_val_t, 1)                               \
    X(_ZdaPvSt11align_val_t, _ZdlPvSt11align_val_t, 1)                                             \
    X(_ZdaPvmSt11align_val_t, _ZdaPvSt11align_val_t, 2)                                            \
    X(_ZdaPvSt11align_val_tRKSt9nothrow_t, _ZdaPvSt11align_val_t, 1)

#include <stddef.h>

/* After the first, every argument of every form is one word. All forms are given two, and pass on
 * what they find there. This keeps the runtime in C, and free of any C++ library. */
typedef void *new_form(size_t size, size_t second, size_t third);
typedef void delete_form(void *object, size_t second, size_t third);

#define DECLARE_NEW(name, ...) __attribute__((visibility("default"))) new_form name;
#define DECLARE_DELETE(name, ...) __attribute__((visibility("default"))) delete_form name;
EACH_NEW(DECLARE_NEW)
EACH_DELETE(DECLARE_DELETE)

#define FORM_NUMBER(name, ...) FORM##name,
enum operator_form { EACH_NEW(FORM_NUMBER) EACH_DELETE(FORM_NUMBER) FORM_COUNT };

#endif
