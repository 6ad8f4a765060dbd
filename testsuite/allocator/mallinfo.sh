#!/bin/sh
# mallinfo2, malloc_stats, malloc_info and mallopt are about the runtime's heap.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build mallinfo
run_scenarios mallinfo
