#!/bin/sh
# find_package(callsite).
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need cmake
write_profile cold 'a b.profile'
expect_status 0 cmake -S cmake_user -B build -Dcallsite_DIR="$STAGE_LIBDIR/cmake/callsite"
expect_status 0 cmake --build build
expect_notes build/notes build/libnote.so
expect_hint build/libnote.so cold
expect_status 0 build/by_hand

write_profile notcold 'a b.profile'
expect_status 0 cmake --build build
expect_hint build/libnote.so notcold
