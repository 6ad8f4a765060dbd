#!/bin/sh
# The C interface gives glibc's results, and the runtime exports little.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build_modes "$CC" interface.c
same_as_plain "the edges"
(export CALLSITE_OPTIONS=off && same_as_plain "the edges, off")
build_modes "$CC" interface.c -fno-pie -no-pie
same_as_plain "the edges, not PIE"

# Some compilers link against a glibc 2.34 of their own.
! nm -D --undefined-only "$RUNTIME" | grep -E ' U .*@GLIBC_2\.35$' || fail "it needs these at a link"

nm -D --defined-only "$RUNTIME" | awk '{ print $3 }' | LC_ALL=C sort >exported
diff "$TESTSUITE/process/exported.txt" exported || fail "the exported symbols changed"
