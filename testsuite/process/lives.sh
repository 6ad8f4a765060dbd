#!/bin/sh
# Start-up, fork, threads, exit and resource limits.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build_modes "$CC" lives.c
list_scenarios ./plain
for scenario in $SCENARIOS; do
    for mode in preloaded rebuilt limited; do
        run_mode $mode "$scenario" >out 2>&1 || fail "$scenario, $mode: $(cat out)"
        [ ! -s out ] || fail "$scenario, $mode, printed: $(cat out)"
    done
done
SHORT_THREADS=100000 run_mode rebuilt short_threads_leave_nothing
