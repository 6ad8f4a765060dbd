#!/bin/sh
# fork never hangs, whatever locks the program's threads and handlers hold. FORKS sets how often.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

FORKS=${FORKS:-200}

# The program has its own limit for each fork.
capped() {
    "$CAP" $((60 + FORKS / 20)) 4096 "$@"
}

build_modes "$CC" forks.c
for mode in preloaded rebuilt; do
    run_mode $mode fork "$FORKS" || fail "fork, $mode"
done
run_mode rebuilt _Fork "$FORKS" || fail "_Fork, which runs no handler"
for call in fork _Fork; do
    (export CALLSITE_OPTIONS=cold_dir=. && run_mode rebuilt $call "$((FORKS / 2))") ||
        fail "$call, with cold files"
done
# 18 is MADV_WIPEONFORK.
refusing madvise 18 ./rebuilt fork "$FORKS" || fail "fork, where the kernel wipes no page"
