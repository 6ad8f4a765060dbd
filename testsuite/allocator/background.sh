#!/bin/sh
# The thread of the background setting returns idle memory, and is otherwise not noticed.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build background
capped ./background there_is_a_thread_only_if_asked_for || fail "there is a thread unasked"

# They mostly sleep, so they run at once.
export CALLSITE_OPTIONS=background
list_scenarios ./background
for scenario in $SCENARIOS; do
    { capped ./background "$scenario" || echo "$scenario" >>failed; } &
done
wait
[ ! -e failed ] || fail "$(cat failed)"
