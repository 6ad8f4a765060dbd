#!/bin/sh
# GCC's own -fprofile-use counts decide which sites are rare.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

compile() {
    $CC -O2 -fchecking -fplugin="$PLUGIN" "$@" -c "$TESTSUITE/plugin/counted.c"
}

compile -fprofile-generate
callsite inspect counted.o >guessed
expect_text guessed calloc
expect_no_text guessed rare
$CC -fprofile-generate counted.o -o counted
./counted

compile -fprofile-use
callsite inspect counted.o >measured
expect_text measured 'calloc +call .*rare'
expect_no_text measured 'malloc .*rare'
