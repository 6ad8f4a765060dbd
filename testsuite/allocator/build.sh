# shellcheck shell=sh
# Sourced after harness.sh.

# build NAME: compiles this folder's NAME.c against the runtime, with no plugin.
build() {
    link_with_runtime "$1" "$CC" -std=c11 -D_GNU_SOURCE -O2 -fno-builtin -pthread \
        -I"$TESTSUITE/.." -I"$STAGE_INCLUDEDIR" "$TESTSUITE/allocator/$1.c"
}

# run_scenarios NAME: runs each scenario of the program in a process of its own.
run_scenarios() {
    list_scenarios "./$1"
    for scenario in $SCENARIOS; do
        capped "./$1" "$scenario" || fail "$1 $scenario"
        limited "./$1" "$scenario" || fail "$1 $scenario, with limited address space"
    done
}
