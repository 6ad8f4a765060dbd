#!/bin/sh
# Free memory serves others, and goes back to the system.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build returning
run_scenarios returning
