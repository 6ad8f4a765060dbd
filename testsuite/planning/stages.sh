# shellcheck shell=sh
# Sourced by the two-stage tests, after the harness. Each program is built from $SOURCES.

SOURCES=$TESTSUITE/planning
LIBS=$(callsite libs)

# build_NAME FLAGS...: builds ./NAME.
# shellcheck disable=SC2086 # LIBS holds several words.
build_two_sites() {
    $CC "$@" "$SOURCES/two_sites.c" "$SOURCES/batch.c" $LIBS -o two_sites
}

# shellcheck disable=SC2086
build_callers() {
    [ -f libplain.so ] ||
        $CC -O2 -shared -fPIC -Dlibrary_allocate=plain_allocate "$SOURCES/library.c" -o libplain.so
    $CC "$@" -shared -fPIC "$SOURCES/library.c" -o librebuilt.so
    # shellcheck disable=SC2016 # The loader expands it.
    $CC "$@" "$SOURCES/callers.c" "$SOURCES/wrappers.c" "$SOURCES/batch.c" \
        -L. -lrebuilt -lplain '-Wl,-rpath,$ORIGIN' $LIBS -o callers
}

# shellcheck disable=SC2086
build_classes() {
    $CC "$@" -c "$SOURCES/batch.c"
    $CXX "$@" "$SOURCES/classes.cc" "$SOURCES/namesake.cc" batch.o $LIBS -o classes
}

# train NAME FLAGS...: leaves NAME.profile.
train() {
    program=$1
    shift
    rm -rf raw
    mkdir raw
    "build_$program" -fplugin="$PLUGIN" -fplugin-arg-callsite-generate "$@"
    CALLSITE_PROFILE_DIR=raw capped "./$program" >trained
    callsite merge -o "$program.profile" raw
}

# rebuild NAME FLAGS...: builds with NAME.profile.
rebuild() {
    program=$1
    shift
    "build_$program" -fplugin="$PLUGIN" -fplugin-arg-callsite-use="$program.profile" -fchecking "$@"
}

# expect_placed WHAT MOST COMMAND...: every scenario has at least 90% of its idle objects in the
# cold region, unless its name says that it cannot, and at most MOST% of the others.
expect_placed() {
    what=$1
    most=$2
    shift 2
    capped "$@" >placed || fail "$what: $* failed"
    [ -s placed ] || fail "$what: $* printed nothing"
    awk -v most="$most" '($2 < 90 && $1 !~ /^inseparable/) || $3 > most' placed >misplaced
    [ ! -s misplaced ] || fail "$what: misplaced: $(cat misplaced)"
}

# expect_hinted LEAST MOST BINARY PROFILE: the hinted share lies within the bounds.
expect_hinted() {
    callsite inspect --json "$3" --profile "$4" >inspected
    python3 -c 'import json, sys
sys.exit(not float(sys.argv[1]) <= json.load(sys.stdin)["hinted_share"] <= float(sys.argv[2]))' \
        "$1" "$2" <inspected || fail "hinted share of $3: $(callsite inspect "$3" --profile "$4")"
}
