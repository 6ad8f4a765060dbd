/* What glibc's own build defines for its tests, so that they compile against the installed glibc.
 */
#define _GNU_SOURCE 1
#define attribute_hidden
#define libc_hidden_proto(...)
#define weak_function __attribute__((weak))
#define __set_errno(number) (errno = (number))
#define _STACK_GROWS_DOWN 1
#define MALLOC_ALIGNMENT 16
#define MALLOC_ALIGN_MASK (MALLOC_ALIGNMENT - 1)
#define PACKAGE "libc"
#define TIMEOUTFACTOR 4

#include <limits.h>

/* Only a message for debuggers names it. */
const char support_objdir_root[] __attribute__((weak)) = "";

#ifdef __x86_64__
#define OLDEST_GLIBC "GLIBC_2.2.5"
#else
#define OLDEST_GLIBC "GLIBC_2.17"
#endif
#define compat_symbol_reference(library, local, symbol, version)                                   \
    __asm__(".symver " #local "," #symbol "@" OLDEST_GLIBC)
