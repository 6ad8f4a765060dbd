#!/bin/sh
# Two sites of one size, one idle and one busy: linked or preloaded, PIE or not, and after fork.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

train two_sites -O2
rebuild two_sites -O2
expect_placed linked 0 ./two_sites
expect_placed forked 0 ./two_sites fork
[ "$(wc -l <placed)" -eq 2 ] || fail "the child did not report"
expect_hinted 0.5 1 two_sites two_sites.profile

LIBS=
for kind in '-fPIE -pie' '-fno-PIE -no-pie'; do
    # shellcheck disable=SC2086 # Two flags.
    rebuild two_sites -O2 $kind
    expect_status 0 ./two_sites fork
    expect_text out '^two_sites 0 0$'
    expect_placed "preloaded, $kind" 0 env LD_PRELOAD="$RUNTIME" ./two_sites fork
done
