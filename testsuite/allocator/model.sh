#!/bin/sh
# The allocator against a model, with threads and fixed seeds, in every mode.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

# compile FLAG...: makes ./model, and ./alone, which does not link the runtime.
compile() {
    set -- -D_GNU_SOURCE -O2 -pthread -I"$TESTSUITE/.." "$@"
    $CC -std=c11 "$@" -c "$TESTSUITE/allocator/model.c"
    $CXX -std=c++17 "$@" -c "$TESTSUITE/allocator/model_new.cc"
    link_with_runtime model "$CXX" -pthread model.o model_new.o
    $CXX -pthread model.o model_new.o -o alone
}

rebuild() {
    compile -fchecking -fplugin="$PLUGIN" ${1:+"-fplugin-arg-callsite-$1"}
}

# run MODE COMMAND...: each run has a seed of its own. It leaves its output in `out`.
seed=0
run() {
    seed=$((seed + 1))
    echo "$1, seed $seed"
    shift
    expect_status 0 "$@" $seed "$STEPS" ${OPTION:+"$OPTION"}
}

run_alone() {
    STEPS=10000 run "$1, without the runtime" capped ./alone
    expect_text out '^runtime absent$'
}

# run_counting MODE: the same objects, with their calls to the allocator counted.
run_counting() {
    link_with_runtime counting "$CXX" -pthread model.o model_new.o model_calls.o \
        "-Wl$(nm model_calls.o | sed -n 's/.* T __wrap_/,--wrap=/p' | tr -d '\n')"
    OPTION=no-contexts run "$1, counting calls" capped ./counting
    expect_text out '^no-call '
    cat out
}

expect_inline_paths() {
    case $($CC -dumpmachine) in
    x86_64*) expect_no_text out '^no-call .* [0-9]{1,3}$' ;;
    *) skip_part "inline paths, $1" "only x86-64 has them" ;;
    esac
}

STEPS=100000
OPTION=
$CC -O2 -c "$TESTSUITE/allocator/model_calls.c"

compile
run linked capped ./model
run "linked, with limited address space" limited ./model
run preloaded capped env LD_PRELOAD="$RUNTIME" ./alone
expect_text out '^runtime present$'

rebuild
run plugin capped ./model
expect_text out '^cold 0%$'
OPTION=no-contexts run "plugin, with no context word" capped ./model
OPTION=no-contexts run "plugin, with limited address space" limited ./model
STEPS=30000 run "plugin, with settings" \
    capped env CALLSITE_OPTIONS=stats,huge_pages=0,cold_advice=pageout ./model
run_counting plugin
expect_inline_paths plugin
run_alone plugin

# This also shows that the count misses no call.
rebuild no-inline
run_counting no-inline
expect_no_text out '^no-call .* [1-9]'

rebuild generate
STEPS=20000 OPTION=training run training capped env CALLSITE_PROFILE_DIR=raw ./model
run_alone training
callsite merge -o profile raw

rebuild use=profile
run profile capped ./model
expect_text out '^cold 100%$'
run_counting profile
expect_inline_paths profile
run_alone profile

for hints in 1 2; do
    rebuild random-hints=$hints
    callsite inspect model >sites
    expect_text sites '\bcold\b'
    run "random hints $hints" capped ./model
    OPTION=no-contexts run "random hints $hints, with only the plugin's contexts" capped ./model
done
STEPS=30000 run "random hints, with cold files" \
    capped env CALLSITE_OPTIONS=cold_dir=.,background ./model
run_alone "random hints"
