#!/bin/sh
# callsite.pc.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need pkg-config
ask() {
    PKG_CONFIG_PATH=$STAGE_LIBDIR/pkgconfig pkg-config --define-variable=libdir="$STAGE_LIBDIR" \
        --define-variable=includedir="$STAGE_INCLUDEDIR" "$@" callsite
}

# Under a prefix that the loader searches there is no rpath, which the staged copy would need.
grep -q rpath "$STAGE_LIBDIR/pkgconfig/callsite.pc" || use_runtime "$RUNTIME"
eval "gcc $(ask --cflags) -o by_hand by_hand.c $(ask --libs)"
expect_status 0 ./by_hand
eval "gcc -fplugin=$(ask --variable=plugin) -o notes main.c note.c $(ask --libs)"
expect_rewritten notes
expect_runtime notes
[ -f "$(ask --variable=specs)" ] || fail "the specs file is missing"
[ "callsite $(ask --modversion)" = "$(callsite --version)" ] || fail "the versions differ"

# Build systems take the words apart. Nothing in this program would make a linker keep the runtime.
mkdir pkgconfig
sed "s|^libdir=.*|libdir=$STAGE_LIBDIR|; s|^includedir=.*|includedir=$STAGE_INCLUDEDIR|" \
    "$STAGE_LIBDIR/pkgconfig/callsite.pc" >pkgconfig/callsite.pc
export PKG_CONFIG_PATH="$PWD/pkgconfig" LDFLAGS=-Wl,--as-needed
cd pkg_config_user
eval "gcc $LDFLAGS -o idle idle.c $(ask --libs)"
expect_runtime idle

expect_built() {
    expect_runtime "$1/idle"
    expect_status 0 "$1/idle"
    expect_status 0 "$1/by_hand"
}
if can_test CMake "it is not installed" command -v cmake; then
    expect_status 0 sh -c 'cmake -B cmake && cmake --build cmake'
    expect_built cmake
    expect_status 0 cmake/by_variables
    expect_runtime cmake/by_names
fi
if can_test Meson "it is not installed" command -v meson; then
    expect_status 0 sh -c 'CC=gcc meson setup meson && ninja -C meson'
    expect_built meson
fi
