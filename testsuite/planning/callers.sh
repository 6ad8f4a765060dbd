#!/bin/sh
# A cold and a hot caller of one site in C, at each level of optimisation.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

check() {
    rebuild callers "$@"
    expect_placed "$*" 2 ./callers
    expect_placed "$*, on unseen paths" 2 ./callers untrained
}

train callers -O0
cp callers.profile unoptimised.profile
check -O0

train callers -O2 -g
[ "$(wc -c <callers.profile)" -lt 100000 ] || fail "deep stacks blew up the profile"
check -O2 -g
check -O2 -fplugin-arg-callsite-no-clone
check -O2 -fplugin-arg-callsite-clone-budget=1000
check -Os
expect_placed forked 2 ./callers fork

train callers -O3 -flto
for partitioning in one 1to1 max; do
    check -O3 -flto -flto-partition=$partitioning -fplugin-arg-callsite-clone-budget=1000
done
check -O3 -flto -fplugin-arg-callsite-no-clone

# A profile names calls in the source, so it serves a build that inlines differently.
check -O0
cp unoptimised.profile callers.profile
check -O3 -flto
