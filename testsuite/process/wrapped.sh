#!/bin/sh
# A program's wrappers of system calls see none of the runtime's calls, and none of the recorder's.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

# No other function tells the time quickly enough, where there is no cycle counter.
case $($CC -dumpmachine) in
x86_64-*) needed= ;;
*) needed=clock_gettime ;;
esac

$CC -dM -E -include sys/syscall.h - </dev/null | sed -n 's/^#define SYS_\([^ ]*\) .*/\1/p' >calls
expect_text calls '^mprotect$'
echo syscall >>calls
for library in "$RUNTIME" "${RUNTIME%/*}/callsite/recorder.so"; do
    nm -D --undefined-only "$library" >imports
    sed 's/.* //; s/@.*//' imports | grep -Fxf calls | grep -Fxv "$needed" >wrappable || true
    [ ! -s wrappable ] || fail "$library calls $(xargs <wrappable)"
done

cat >strict.c <<'END'
#include <stdlib.h>
long syscall(long number, ...) { abort(); }
int main(void) { return !malloc(1 << 24) || !malloc(1); }
END
link_with_runtime strict "$CC" -rdynamic strict.c
capped ./strict || fail "the program's syscall was called"
