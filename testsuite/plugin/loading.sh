#!/bin/sh
# The plugin loads in every front end of a compatible GCC, and tells any other how to rebuild it.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

source=$TESTSUITE/plugin/list.c
major=$($CC -dumpversion | cut -d. -f1)

nm -D --defined-only "$PLUGIN" | awk '{ print $3 }' >exports
printf 'plugin_init\nplugin_is_GPL_compatible\n' | diff - exports
readelf -d "$PLUGIN" | grep NEEDED | grep -Ev 'lib[cm]\.so|ld-linux' >needed || true
expect_no_text needed .

if can_test Fortran "only the system's GCC is paired with a gfortran" test "$CC" = gcc &&
    can_test Fortran "gfortran-$major is not installed" command -v "gfortran-$major"; then
    printf 'subroutine s(a, n)\nreal, pointer :: a(:)\nallocate(a(n))\nend\n' >s.f90
    expect_status 0 "gfortran-$major" -O2 -fchecking -fplugin="$PLUGIN" -fopt-info -c s.f90
    expect_text err 'callsite: rewrote malloc'
fi

$CC -O2 -fplugin="$PLUGIN" -fdump-tree-all -c "$source"
expect_text ./list.c.*t.callsite 'list.c:12:[0-9]+: callsite: rewrote malloc'

$CC -shared -fPIC "$TESTSUITE/plugin/version_probe.c" -o callsite.so
expect_status 0 env CLAIMED_VERSION="$major.99.1" "$CC" -fplugin=./callsite.so -fopt-info -c "$source"
expect_text err 'callsite: rewrote malloc'
expect_status 1 env CLAIMED_VERSION=99.1.0 "$CC" -fplugin=./callsite.so -c "$source"
expect_text err "built for GCC $major\..*this is GCC 99\.1\.0.*configure PLUGIN_GCC="

tried=
for other in 11 12 13 14 15 16; do
    if [ "$other" != "$major" ] && command -v gcc-$other >/dev/null; then
        expect_status 1 gcc-$other -fplugin="$PLUGIN" -c "$source"
        expect_text err "configure PLUGIN_GCC=gcc-$other"
        tried=yes
    fi
done
[ -n "$tried" ] || skip_part "loading in another version of GCC" "none is installed"
