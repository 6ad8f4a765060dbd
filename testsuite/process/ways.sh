# shellcheck shell=sh
# Sourced after harness.sh: the ways in which a program can meet callsite.

FLAGS=$(callsite flags --compiler "$CC")
LIBS=$(callsite libs)
WAYS="preloaded linked rebuilt rebuilt-preloaded rebuilt-alone"

# build_ways COMPILER SOURCE [FLAG...]: makes ./plain, ./linked, ./rebuilt and ./rebuilt-alone.
build_ways() {
    compiler=$1
    source=$TESTSUITE/process/$2
    shift 2
    set -- -D_GNU_SOURCE -O2 -w -pthread -I"$TESTSUITE/.." "$@"
    # shellcheck disable=SC2086
    {
        $compiler "$@" -c "$source" -o plain.o
        $compiler "$@" $FLAGS -c "$source" -o rebuilt.o
        $compiler plain.o "$@" -o plain
        $compiler plain.o $LIBS "$@" -o linked
        $compiler rebuilt.o $LIBS "$@" -o rebuilt
        $compiler rebuilt.o "$@" -o rebuilt-alone
    }
}

# run_way WAY [ARGUMENT...]
run_way() {
    way=$1
    shift
    case $way in
    preloaded) capped env LD_PRELOAD="$RUNTIME" ./plain "$@" ;;
    rebuilt-preloaded) capped env LD_PRELOAD="$RUNTIME" ./rebuilt-alone "$@" ;;
    *) capped "./$way" "$@" ;;
    esac
}

# same_as_plain WHAT [ARGUMENT...]: every way succeeds, and prints what the plain build prints.
same_as_plain() {
    what=$1
    shift
    run_way plain "$@" >expected 2>&1 || fail "$what, plain: $(cat expected)"
    for way in $WAYS; do
        run_way "$way" "$@" >actual 2>&1 || fail "$what, $way: $(tail -n 3 actual)"
        cmp -s expected actual || fail "$what, $way: $(diff expected actual | head -n 9)"
    done
}
