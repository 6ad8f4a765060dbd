#!/bin/sh
# Huge pages are asked for only on evidence.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

# Where every mapping gets them, every block looks filled.
grep -qF "[madvise]" /sys/kernel/mm/transparent_hugepage/enabled ||
    skip "huge pages are not given on request here"
[ "$(getconf PAGESIZE)" = 4096 ] || skip "the sizes are chosen for pages of 4 KiB"
build huge_pages
run_scenarios huge_pages
