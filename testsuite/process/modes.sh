# shellcheck shell=sh
# Sourced after harness.sh: the modes in which a program can meet callsite.

FLAGS=$(callsite flags --compiler "$CC")
MODES="preloaded linked rebuilt rebuilt-preloaded rebuilt-alone limited"

# build_modes COMPILER SOURCE [FLAG...]: makes ./plain, ./linked, ./rebuilt and ./rebuilt-alone.
build_modes() {
    compiler=$1
    source=$TESTSUITE/process/$2
    shift 2
    set -- -D_GNU_SOURCE -O2 -w -pthread -I"$TESTSUITE/.." "$@"
    $compiler "$@" -c "$source" -o plain.o
    # shellcheck disable=SC2086 # The flags are several words.
    $compiler "$@" $FLAGS -c "$source" -o rebuilt.o
    $compiler plain.o "$@" -o plain
    $compiler rebuilt.o "$@" -o rebuilt-alone
    link_with_runtime linked "$compiler" plain.o "$@"
    link_with_runtime rebuilt "$compiler" rebuilt.o "$@"
}

# build_library FILE COMPILER SOURCE [FLAG...]: without the plugin.
build_library() {
    library=$1
    compiler=$2
    source=$TESTSUITE/process/$3
    shift 3
    $compiler -D_GNU_SOURCE -O2 -w -shared -fPIC -I"$TESTSUITE/.." "$source" "$@" -o "$library"
}

# run_mode MODE [ARGUMENT...]
run_mode() {
    mode=$1
    shift
    case $mode in
    preloaded) capped env LD_PRELOAD="$RUNTIME" ./plain "$@" ;;
    rebuilt-preloaded) capped env LD_PRELOAD="$RUNTIME" ./rebuilt-alone "$@" ;;
    limited) limited ./rebuilt "$@" ;;
    *) capped "./$mode" "$@" ;;
    esac
}

# same_as_plain WHAT [ARGUMENT...]: every mode succeeds, and prints what the plain build prints.
same_as_plain() {
    what=$1
    shift
    run_mode plain "$@" >expected 2>&1 || fail "$what, plain: $(cat expected)"
    for mode in $MODES; do
        run_mode "$mode" "$@" >actual 2>&1 || fail "$what, $mode: $(tail -n 3 actual)"
        cmp -s expected actual || fail "$what, $mode: $(diff expected actual | head -n 9)"
    done
}

# library_calls FILE LIBRARY FUNCTION: whether that library, as the file loads it, calls the function.
# The compiler's own libraries avoid newer functions if they were built for an old system.
library_calls() {
    nm -D --undefined-only "$(ldd "$1" | sed -n "s/.*$2.* => \(.*\) (0x.*/\1/p")" | grep -qw "$3"
}

# refusing SYSTEM-CALL THIRD-ARGUMENT|any COMMAND...: runs the command with that call failing.
refusing() {
    [ -x refuse ] || $CC -O2 -I"$TESTSUITE/.." "$TESTSUITE/process/refuse.c" -o refuse
    number=$(echo "SYS_$1" | $CC -E -P -include sys/syscall.h - | tail -n 1)
    shift
    capped ./refuse "$number" "$@"
}
