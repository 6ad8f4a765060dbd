#!/bin/sh
# Two-stage builds repeat byte for byte, and random hints change nothing but placement.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

for folder in first 'second one'; do
    mkdir "$folder"
    cp "$TESTSUITE"/planning/*.[ch] "$folder"
    (
        cd "$folder"
        SOURCES=.
        train callers -O2
        rebuild callers -O2 -flto
    )
done
cmp first/callers 'second one/callers'
cmp first/librebuilt.so 'second one/librebuilt.so'

for seed in 1 2; do
    build_callers -O2 -fplugin="$PLUGIN" -fplugin-arg-callsite-random-hints=$seed -fchecking
    expect_status 0 capped ./callers fork
    expect_text out ' 100 '
    expect_text out ' 0 '
    mv out seed$seed
done
cmp -s seed1 seed2 && fail "the seed changes nothing"

build_classes -O2 -fplugin="$PLUGIN" -fplugin-arg-callsite-random-hints=3 -fchecking
expect_status 0 capped ./classes
expect_text out ' 100'
