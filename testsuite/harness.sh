# shellcheck shell=sh
# Sourced by every shell test. It stops at the first failing command and moves into an
# empty folder that is removed at exit. TEST_CC and TEST_CXX choose the compiler under test.
# TEST_RUNTIME is the path of a libcallsite.so.1 to run on, in place of the staged one.
set -eu

CC=${TEST_CC:-gcc}
CXX=${TEST_CXX:-g++}
RUNTIME=$STAGE_LIBDIR/libcallsite.so.1
export CC CXX RUNTIME
unset CALLSITE_OPTIONS CALLSITE_PROFILE_DIR

# use_runtime PATH: from now on programs run on that library, whether they link or preload it.
use_runtime() {
    RUNTIME=$1
    export LD_LIBRARY_PATH="${1%/*}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
}
[ -z "${TEST_RUNTIME:-}" ] || use_runtime "$TEST_RUNTIME"

SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# skip REASON: skips the whole test, so it comes before any check.
skip() {
    echo "SKIP: $*" >&2
    exit 77
}

# skip_part PART REASON: `make check` names and counts the part, and the test goes on.
skip_part() {
    echo "SKIP: $1: $2" >&2
}

# can_test PART REASON COMMAND...: whether the command succeeds. If not, the part is skipped.
can_test() {
    tested_part=$1
    skip_reason=$2
    shift 2
    "$@" >/dev/null 2>&1 && return
    skip_part "$tested_part" "$skip_reason"
    return 1
}

# find_linkers: sets LINKERS to the names that -fuse-ld accepts here.
find_linkers() {
    LINKERS=
    for linker in bfd gold lld; do
        # shellcheck disable=SC2086 # The compiler may be several words.
        if can_test "linking with $linker" "it is not installed" $CC -fuse-ld=$linker -Wl,--version
        then
            LINKERS="$LINKERS $linker"
        fi
    done
    [ -n "$LINKERS" ] || fail "no linker works"
}

# list_scenarios PROGRAM: sets SCENARIOS to the names that it prints.
list_scenarios() {
    SCENARIOS=$("$1")
    [ -n "$SCENARIOS" ] || fail "$1 lists no scenario"
}

# capped COMMAND...: runs it with at most 60 seconds and 4 GiB of resident memory.
capped() {
    "$CAP" 60 4096 "$@"
}

# limited COMMAND...: also limits its address space, so that the runtime takes its fallback paths.
limited() {
    capped prlimit --as=4294967296 "$@"
}

# fits_cold_files: whether the current folder will do for `cold_dir`.
fits_cold_files() {
    stat -f -c %T . | grep -Eqx 'ext2/ext3|xfs|overlayfs'
}

# colours COMMAND...: whether it succeeds with colouring, which leaves its output in `out` and
# `err`. The search can fail on a busy machine, so it has several tries.
colours() {
    for _ in 1 2 3 4 5; do
        (CALLSITE_OPTIONS=colouring "$@") >out 2>err && return
    done
    return 1
}

# finds_slice: whether colouring works on this machine.
finds_slice() {
    printf '#include <callsite.h>\nint main(void) { return !CALLSITE_MALLOC(1, CALLSITE_POLLUTING); }' \
        >slice.c
    link_with_runtime slice "$CC" -I"$STAGE_INCLUDEDIR" slice.c
    colours sh -c 'CALLSITE_OPTIONS=colouring,stats ./slice 2>&1 | grep "colouring: it works"'
}

# link_with_runtime PROGRAM COMPILER ARGUMENT...: makes ./PROGRAM, which loads $RUNTIME and no
# other copy. The runtime comes before any library among the arguments. Only the newer kind of
# rpath yields to LD_LIBRARY_PATH.
link_with_runtime() {
    linked_program=$1
    linking_compiler=$2
    shift 2
    # shellcheck disable=SC2046,SC2086 # Both are several words.
    $linking_compiler $(callsite libs) -Wl,--enable-new-dtags "$@" -o "$linked_program"
    loaded=$(ldd "./$linked_program" | sed -n 's/.*libcallsite\.so\.1 => \(.*\) (0x.*/\1/p')
    [ "$(realpath "$loaded")" = "$(realpath "$RUNTIME")" ] ||
        fail "$linked_program loads '$loaded', not $RUNTIME"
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
