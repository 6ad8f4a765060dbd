#!/bin/sh
# Regions: names, threads, limits and fork.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build regions
run_scenarios regions
