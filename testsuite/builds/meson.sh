#!/bin/sh
# Meson and Ninja.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need meson
expect_status 0 env CC=gcc callsite build -- sh -c 'meson setup build && ninja -C build'
expect_text err 'rewrote 1 site in 2 units'
expect_notes build/notes build/libnote.so

write_profile cold profile
ninja -C build clean >/dev/null
expect_status 0 callsite build --use profile -- ninja -C build
expect_hint build/libnote.so cold
