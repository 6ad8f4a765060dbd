#!/bin/sh
# Start-up, fork, threads, exit and resource limits.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/ways.sh
. "$TESTSUITE/process/ways.sh"

build_ways "$CC" lives.c
for scenario in $(./plain); do
    for way in preloaded rebuilt; do
        run_way $way "$scenario" >out 2>&1 || fail "$scenario, $way: $(cat out)"
        [ ! -s out ] || fail "$scenario, $way, printed: $(cat out)"
    done
done
SHORT_THREADS=100000 run_way rebuilt short_threads_leave_nothing
