#!/bin/sh
# The table of system calls in docs/runtime.md is exactly what the runtime can make, and the runtime
# survives an error from each.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"
export LC_ALL=C

strace -k -o stacks true || skip "strace cannot show stacks here"
grep -q '^ > ' stacks || skip "strace cannot show stacks here"

link_with_runtime sandbox "$CC" -D_GNU_SOURCE -O2 -pthread -I"$TESTSUITE/.." \
    -I"$STAGE_INCLUDEDIR" "$TESTSUITE/process/sandbox.c"

# documented ROWS: the calls in so many rows of the table.
documented() {
    # shellcheck disable=SC2016 # The backquotes are Markdown's.
    sed -n '/^## System calls/,/^## /s/^| [^|]* | \(`.*\) |$/\1/p' "$TESTSUITE/../docs/runtime.md" |
        head -n "$1" | tr -cs 'a-z0-9_' '\n' | grep . | sort -u
}

# trace capped|limited SCENARIO: adds to `traced` the calls that have the runtime on their stack.
# Those that are there already are left out, since strace takes milliseconds to show a stack.
trace() {
    rm -f thread.*
    known=$(sort -u traced | paste -sd , -)
    $1 strace -ff -k -e signal=none -e "trace=!${known:-none}" -o thread ./sandbox "$2" 2>err ||
        fail "$*: $(cat err)"
    awk -F '(' '/^[a-z]/ { call = $1 } /^ > .*\/libcallsite\.so/ { print call }' thread.* >>traced
}

# A trace cannot force the calls that only a race or a fault leads to, so the code is read too.
named_in_code() {
    grep -rhow --exclude-dir=recorder 'SYS_[a-z0-9_]\+' "$TESTSUITE/../runtime" | cut -c 5-
}

# set_options SCENARIO
set_options() {
    case $1 in
    cold_dir) export CALLSITE_OPTIONS=cold_dir=. ;;
    background | colouring) export CALLSITE_OPTIONS="$1" ;;
    *) unset CALLSITE_OPTIONS ;;
    esac
}

list_scenarios ./sandbox
row=0
: >traced
for scenario in $SCENARIOS; do
    row=$((row + 1))
    set_options "$scenario"
    trace capped "$scenario"
    unlisted=$(sort -u traced | grep -Fxv "$(documented $row)" || true)
    [ -z "$unlisted" ] || fail "row $row of the table lacks, for $scenario: $unlisted"
done
expect_text traced memfd_create
(export CALLSITE_OPTIONS=stats,cold_advice=pageout && trace limited named_memory)
named_in_code | sort -u - traced >made
documented 99 | diff - made || fail "the table (<) and the runtime (>) disagree"

# The loader and the C library cannot do without these.
essential='close|futex|mmap|mprotect|openat|read'
can_test "refused calls" "there is no seccomp" refusing madvise any true || exit 0
grep -Evx "$essential" traced | sort -u >optional
while read -r call; do
    for scenario in $SCENARIOS; do
        set_options "$scenario"
        refusing "$call" any ./sandbox "$scenario" || fail "$scenario, with $call refused"
    done
done <optional
