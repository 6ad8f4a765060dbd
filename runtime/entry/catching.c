/* A personality routine claims every exception that reaches one frame. It leaves by longjmp, so it
 * calls no unwinder, of which the process may have several. */
#include "runtime/entry/catching.h"

#include <setjmp.h>
#include <unwind.h>

#include "runtime/os/machine.h"

void *__cxa_begin_catch(void *exception) __attribute__((weak, visibility("default")));
void __cxa_end_catch(void) __attribute__((weak, visibility("default")));

static THREAD_LOCAL jmp_buf *innermost;

__attribute__((used)) static _Unwind_Reason_Code catch_all(int version, _Unwind_Action actions,
                                                           _Unwind_Exception_Class language,
                                                           struct _Unwind_Exception *exception,
                                                           struct _Unwind_Context *frame)
{
    (void)version, (void)language, (void)frame;
    /* The thread is exiting. */
    if (actions & _UA_FORCE_UNWIND)
        return _URC_CONTINUE_UNWIND;
    if (actions & _UA_SEARCH_PHASE)
        return _URC_HANDLER_FOUND;
    if (__cxa_begin_catch && __cxa_end_catch) {
        __cxa_begin_catch(exception);
        __cxa_end_catch();
    } else if (exception->exception_cleanup) {
        exception->exception_cleanup(_URC_FOREIGN_EXCEPTION_CAUGHT, exception);
    }
    longjmp(*innermost, 1);
}

__attribute__((noinline)) static void *call_in_frame(new_form *form, size_t size, size_t second,
                                                     size_t third)
{
    void *object = form(size, second, third);
    /* 0x1b is a 32-bit relative address. Standing after the call, this also keeps the frame. */
    __asm__ volatile(".cfi_personality 0x1b, catch_all");
    return object;
}

void *call_catching(new_form *form, size_t size, size_t second, size_t third)
{
    jmp_buf *outer = innermost;
    jmp_buf landing;
    void *volatile object = NULL;
    innermost = &landing;
    if (setjmp(landing) == 0)
        object = call_in_frame(form, size, second, third);
    innermost = outer;
    return object;
}
