#!/bin/sh
# The allocator against a model, with threads and fixed seeds.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build model
for seed in 1 2 3; do
    capped ./model "$seed" 100000 || fail "seed $seed"
done
limited ./model 5 100000 || fail "with limited address space"
CALLSITE_OPTIONS=stats,huge_pages=0,cold_advice=pageout capped ./model 4 30000 2>err ||
    fail "with settings: $(cat err)"
