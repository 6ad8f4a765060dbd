#!/bin/sh
# Hints, advice, the context word and the online profiler put objects where they should.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

build placement
run_scenarios placement
