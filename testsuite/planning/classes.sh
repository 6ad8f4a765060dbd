#!/bin/sh
# A cold and a hot caller of one site in C++, at each level of optimisation.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

check() {
    rebuild classes "$@"
    expect_placed "$*" 2 ./classes
}

train classes -O0
check -O0
check -O2 -fplugin-arg-callsite-clone-budget=1000

train classes -O2 -g
check -O2 -g
expect_hinted 0.6 1 classes classes.profile
check -O2 -fplugin-arg-callsite-no-clone -fno-PIE -no-pie

train classes -O3 -flto
check -O3 -flto
check -O3 -flto -flto-partition=1to1 -fplugin-arg-callsite-clone-budget=1000
