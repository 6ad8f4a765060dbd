/* system_call(NUMBER, ARGUMENT...) is as the C library's `syscall`, but no program can wrap it. A
 * wrapper may allocate while the runtime's locks are held, or redirect a path, or abort at a call
 * that the program itself never makes. */
#ifndef CALLSITE_SYSTEM_CALL_H
#define CALLSITE_SYSTEM_CALL_H

#include <sys/syscall.h>

#define system_call(...) SYSTEM_CALL_PADDED(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0)
#define SYSTEM_CALL_PADDED(number, a, b, c, d, e, f, ...)                                          \
    enter_kernel(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))

long enter_kernel(long number, long a, long b, long c, long d, long e, long f);

#endif
