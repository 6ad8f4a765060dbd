#!/bin/sh
# The search for colours and its bounds, on simulated caches.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

[ "$(getconf PAGESIZE)" -eq 4096 ] || skip "colouring needs pages of 4 KiB"
set --
for part in colours/batch colours/colouring colours/gather colours/palette colours/stock \
    os/kernel os/kernel_faults os/locks os/settings os/system_call; do
    set -- "$@" "$TESTSUITE/../runtime/$part.c"
done
$CC -std=c11 -D_GNU_SOURCE -DCHECKED=1 -O2 -I"$TESTSUITE/.." \
    -Wl,--wrap=kernel_milliseconds,--wrap=batch_map \
    "$TESTSUITE/allocator/cache_model.c" "$@" -o cache_model

list_scenarios ./cache_model
for scenario in $SCENARIOS; do
    capped ./cache_model "$scenario" || fail "$scenario"
done
for seed in $(seq 12); do
    for scenario in a_slice_and_bands a_larger_cache mixed_address_bits a_busy_core; do
        capped env SEED="$seed" ./cache_model "$scenario" || fail "$scenario, with seed $seed"
    done
done
if can_test "gathering by mremap" "there is no seccomp" refusing madvise any true; then
    refusing userfaultfd any ./cache_model a_slice_and_bands || fail "without userfaultfd"
    expect_status 1 refusing userfaultfd any prlimit --as=4294967296 ./cache_model a_slice_and_bands
    expect_text err 'expected start'
fi

# On a real cache the pace of the reads matters, so no flag may unroll their loops.
list_optimized_loops() {
    $CC -D_GNU_SOURCE -O3 -funroll-loops -fopt-info-loop-optimized -I"$TESTSUITE/.." -c "$1" 2>loops
}
list_optimized_loops "$TESTSUITE/../runtime/colours/cache.c"
expect_no_text loops unrolled
grep -v NOT_UNROLLED "$TESTSUITE/../runtime/colours/cache.c" >unpinned.c
list_optimized_loops unpinned.c
expect_text loops unrolled
