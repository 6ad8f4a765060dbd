# shellcheck shell=sh
# Sourced after harness.sh: builds and runs what is in programs/. Stored files were made from
# the two programs and library.c, so those may not change.

SOURCES=$TESTSUITE/releases/programs
PROGRAMS="functions operators"

# list_releases: sets RELEASES to their commits.
list_releases() {
    RELEASES=
    for stored in "$TESTSUITE"/releases/*/profile; do
        [ -d "$stored" ] || fail "no release is stored"
        RELEASES="$RELEASES $(basename "$(dirname "$stored")")"
    done
}

# compile FOLDER FLAG...: writes the assembly of the programs and the library there.
compile() {
    mkdir -p "$1"
    assembly=$(realpath "$1")
    shift
    (
        cd "$SOURCES" || exit
        set -- -O2 -D_GNU_SOURCE -S "$@"
        $CC "$@" -fPIC library.c -o "$assembly/library.s"
        $CC "$@" -fPIE functions.c -o "$assembly/functions.s"
        $CXX "$@" -fPIE -std=c++17 operators.cc -o "$assembly/operators.s"
    )
}

# compile_in MODE FOLDER PROFILE: likewise, with $PLUGIN.
compile_in() {
    case $1 in
    plugin) compile "$2" -fplugin="$PLUGIN" ;;
    training) compile "$2" -fplugin="$PLUGIN" -fplugin-arg-callsite-generate ;;
    profile) compile "$2" -fplugin="$PLUGIN" -fplugin-arg-callsite-use="$(realpath "$3")" ;;
    esac
}

link_library() {
    $CC -shared -Wl,--build-id "$1/library.s" -o library.so
}

# link_all FOLDER: from the assembly there, makes ./library.so, and for each program ./NAME, which
# links the runtime, and ./NAME-alone, which does not.
link_all() {
    [ -f keeper.o ] || $CC -O2 -fPIE -I"$TESTSUITE/.." -c "$SOURCES/keeper.c"
    link_library "$1"
    for program in $PROGRAMS; do
        $CC -c "$1/$program.s"
        inputs="$program.o keeper.o ./library.so -pthread -Wl,--build-id"
        # shellcheck disable=SC2086 # The inputs are several words.
        {
            $CXX $inputs -o "$program-alone"
            link_with_runtime "$program" "$CXX" $inputs
        }
    done
}

# record_plain_output: what each program prints when callsite has no part in it.
record_plain_output() {
    compile plain
    link_all plain
    for program in $PROGRAMS; do
        capped "./$program-alone" >"$program.expected"
    done
}

# run PROGRAM COMMAND...: it prints what the plain build prints, and no complaint.
run() {
    expected=$1.expected
    shift
    rm -f placement
    expect_status 0 capped "$@"
    diff "$expected" out || fail "$* prints something else than the plain build"
    [ ! -s err ] || fail "$* complained: $(cat err)"
}

# run_everywhere PROGRAM CHECK: with the runtime absent, linked and preloaded. It calls CHECK after
# each of the last two.
run_everywhere() {
    run "$1" "./$1-alone"
    run "$1" "./$1"
    $2
    run "$1" env LD_PRELOAD="$RUNTIME" "./$1-alone"
    $2
}

expect_idle_objects_cold() {
    expect_text placement '^idle'
    expect_text placement '^busy'
    ! grep -Ev '^(idle.* 100|busy.* 0)$' placement || fail "these groups are misplaced"
}

expect_nothing_cold() {
    expect_text placement '^idle'
    expect_no_text placement ' [1-9]'
}

# list_sites: what `callsite inspect` finds in the linked files, in fields that every release has.
list_sites() {
    for binary in $PROGRAMS library.so; do
        callsite inspect --json "$binary" | python3 -c 'import json, sys
for site in json.load(sys.stdin)["sites"]:
    print(*(site[field] for field in ("file", "line", "allocator", "hint")),
          "inline" if site["inline"] else "wrapper" if site["wrapper"] else "call", *site["traits"])'
    done | LC_ALL=C sort
}

# list_constants TREE: the value of each constant of the ABI, in that source tree. Two hint bits
# could change places and only slow old code down, which no run here would show.
list_constants() {
    {
        printf '#include <stdio.h>\nint main(void) {\n'
        $CC -dM -E "$1/runtime/abi.h" |
            sed -En 's/^#define ((ABI|HINT|CALLSITE)_\w+) .+/printf("\1 %ld\\n", (long)\1);/p'
        echo '}'
    } | $CC -include "$1/runtime/abi.h" -xc - -o constants
    ./constants | LC_ALL=C sort
}
