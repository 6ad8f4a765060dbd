# shellcheck shell=sh
# Sourced by every shell test. It stops at the first failing command and moves into an
# empty folder that is removed at exit. TEST_CC and TEST_CXX choose the compiler under test.
set -eu

CC=${TEST_CC:-gcc}
CXX=${TEST_CXX:-g++}
RUNTIME=$STAGE_LIBDIR/libcallsite.so.1
export CC CXX RUNTIME
unset CALLSITE_OPTIONS CALLSITE_PROFILE_DIR

SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

skip() {
    echo "SKIP: $*" >&2
    exit 77
}

# capped COMMAND...: runs it with at most 60 seconds and 4 GiB of address space.
capped() {
    timeout 60 prlimit --as=4294967296 "$@"
}

# expect_status N COMMAND...: leaves the command's output in the files `out` and `err`.
expect_status() {
    wanted_status=$1
    shift
    actual_status=0
    "$@" >out 2>err || actual_status=$?
    [ "$actual_status" -eq "$wanted_status" ] ||
        fail "$* exited with $actual_status, not $wanted_status: $(cat out err)"
}

# expect_text FILE PATTERN and expect_no_text FILE PATTERN take an extended regular expression.
expect_text() {
    grep -Eq -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

expect_no_text() {
    [ -f "$1" ] || fail "$1 is missing"
    ! grep -Eq -- "$2" "$1" || fail "$1 has '$2': $(grep -E -- "$2" "$1" | head -n 5)"
}
