#!/bin/sh
# Each function reaches the very definition that it would reach without the runtime.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"
MODES="preloaded linked rebuilt"

# witness FLAG...: replaces the library, and compares the modes.
witness() {
    build_library witness.so "$CC" witness.c -fno-builtin "$@"
    same_as_plain "a library with $*"
}

build_library witness.so "$CC" witness.c -DEXTRAS
build_modes "$CXX" forwarding.cc -std=c++17 -DEXTRAS ./witness.so
witness -DCORE -DOBSOLETE -DEXTRAS
expect_no_text expected 'nothing$'
witness -DEXTRAS -Wl,--hash-style=sysv
expect_text expected 'pvalloc$'
CALLSITE_OPTIONS=stats ./rebuilt >out 2>err
expect_text err 'bytes at exit'

build_library witness.so "$CC" witness.c
build_modes "$CXX" forwarding.cc -std=c++17 ./witness.so
witness -DCORE
if can_test "aligned new" "this libstdc++ does not call aligned_alloc" \
    library_calls ./plain libstdc++ aligned_alloc; then
    expect_text expected 'new.*aligned_alloc$'
fi
witness -DNOTHING

# glibc's heap checker has only hidden versions, which a program linked with the runtime never names.
checker=libc_malloc_debug.so.0
for check in 0 3; do
    for command in "$checker ./linked" "$checker ./rebuilt" "$checker:$RUNTIME ./plain" \
        "$RUNTIME:$checker ./plain"; do
        expect_status 0 capped env MALLOC_CHECK_=$check LD_PRELOAD="${command% *}" "${command##* }"
        cmp expected out || fail "under the heap checker: $command"
    done
done

# trace PRELOADED PROGRAM: what mtrace saw, without the addresses.
trace() {
    capped env MALLOC_TRACE=trace LD_PRELOAD="$1" "$2" mtrace >/dev/null
    sed -E 's/^@ [^ ]*(plain|linked):[^ ]*/@ program/; s/0x[0-9a-f]{6,}//g' trace
}
trace $checker ./plain >expected
expect_text expected '^@ program \+ +0x100$'
trace $checker ./linked | diff expected - || fail "mtrace, linked"
trace "$RUNTIME:$checker" ./plain | diff expected - || fail "mtrace, preloaded"
