/* C++'s catch (...), for a program that has the C++ library linked in without its nothrow forms of
 * operator new. The runtime itself links no such library. */
#ifndef CALLSITE_CATCHING_H
#define CALLSITE_CATCHING_H

#include "runtime/others/operator_forms.h"

/* The form's result, or NULL if it throws. */
void *call_catching(new_form *form, size_t size, size_t second, size_t third);

#endif
