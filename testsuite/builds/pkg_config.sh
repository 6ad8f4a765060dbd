#!/bin/sh
# callsite.pc.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need pkg-config
ask() {
    PKG_CONFIG_PATH=$STAGE_LIBDIR/pkgconfig pkg-config --define-variable=libdir="$STAGE_LIBDIR" \
        --define-variable=includedir="$STAGE_INCLUDEDIR" "$@" callsite
}

eval "gcc $(ask --cflags) -o by_hand by_hand.c $(ask --libs)"
expect_status 0 ./by_hand
eval "gcc -fplugin=$(ask --variable=plugin) -o notes main.c note.c $(ask --libs)"
expect_rewritten notes
expect_runtime notes
[ -f "$(ask --variable=specs)" ] || fail "the specs file is missing"
[ "callsite $(ask --modversion)" = "$(callsite --version)" ] || fail "the versions differ"
