#!/bin/sh
# Double frees, bad pointers and overwritten links stop the program with a message, on every path.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build_modes "$CC" misuse.c -lstdc++
case $($CC -dumpmachine) in
x86_64*) nm rebuilt.o | grep -q callsite_bind_list || fail "no release was inlined" ;;
esac
for mode in linked rebuilt limited; do
    run_mode $mode >out 2>&1 || fail "$mode: $(cat out)"
    expect_text out '^[1-9][0-9]+ cases'
done
