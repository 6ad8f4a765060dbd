#!/bin/sh
# madvise does to cold memory and named regions what it does to anonymous memory.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

link_with_runtime advised "$CC" -D_GNU_SOURCE -O2 -pthread -I"$TESTSUITE/.." \
    -I"$STAGE_INCLUDEDIR" "$TESTSUITE/process/advised.c"

# Only a refusal by the system excuses the test.
can_hold_writers() {
    MEMORY=cold strace -e trace=userfaultfd,ioctl -o calls ./advised no_write_is_lost || true
    grep 'UFFDIO_WRITEPROTECT.* = 0' calls || ! grep ' = -1 ' calls
}

has_files=true
can_test "cold files" "the temporary folder is unfit" fits_cold_files || has_files=false

list_scenarios ./advised
for scenario in $SCENARIOS; do
    if [ "$scenario" = no_write_is_lost ]; then
        can_test "$scenario" "the system has no userfaultfd for it" can_hold_writers || continue
    fi
    MEMORY=anonymous capped ./advised "$scenario" >expected
    for memory in cold region mixed; do
        MEMORY=$memory capped ./advised "$scenario" >actual || fail "$scenario, $memory"
        diff expected actual || fail "$scenario, $memory"
    done
    # Writers to a file cannot be held up. Cold files have the advice of " rr" from the start.
    if [ "$scenario" = no_write_is_lost ] || ! $has_files; then
        continue
    fi
    for memory in cold mixed frozen; do
        MEMORY=$memory CALLSITE_OPTIONS=cold_dir=. capped ./advised "$scenario" >actual ||
            fail "$scenario, $memory in a file"
        sed -i 's/ rr//' expected actual
        diff expected actual || fail "$scenario, $memory in a file"
    done
done

# Another definition is still called, on either side of the runtime's.
cat >announce.c <<'END'
#include <dlfcn.h>
#include <stdio.h>
int madvise(void *start, size_t size, int advice)
{
    fprintf(stderr, "announcing %d\n", advice);
    return ((__typeof__(madvise) *)dlsym(RTLD_NEXT, "madvise"))(start, size, advice);
}
END
$CC -D_GNU_SOURCE -shared -fPIC announce.c -o announce.so
for order in "./announce.so $RUNTIME" "$RUNTIME ./announce.so"; do
    expect_status 0 capped env MEMORY=cold LD_PRELOAD="$order" ./advised untouched_pages_stay_free
    expect_text out 'advice 18: 0'
    [ "$(grep -c 'announcing 18' err)" = 1 ] || fail "with $order: $(cat err)"
done
