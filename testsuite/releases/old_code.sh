#!/bin/sh
# What each release's plugin compiled works with today's runtime, command and plugin.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/releases/programs.sh
. "$TESTSUITE/releases/programs.sh"

case $($CC -dumpmachine) in
x86_64*) ;;
*) skip "the stored assembly is for x86-64" ;;
esac

# Only inline code behind a negative slot uses these, and the runtime leaves no such slot.
NEVER_REACHED='^ABI_(CONTEXT_WORD|RELEASE_WINDOW) '

# use_stored MODE
use_stored() {
    echo "$release, $1"
    link_all "$stored/$1"
    list_sites | diff "$stored/$1/sites" - || fail "inspect reads the notes differently"
}

# expect_placed PROGRAMS
expect_placed() {
    for program in $1; do
        run_everywhere "$program" expect_idle_objects_cold
    done
}

expect_a_raw_profile() {
    mv ./*.callsite-raw raw || fail "the training run wrote nothing"
}

list_releases
list_constants "$TESTSUITE/.." >today.constants
record_plain_output
for release in $RELEASES; do
    stored=$TESTSUITE/releases/$release
    expect_text "$stored/constants" '^HINT_'
    ! grep -Fvxf today.constants "$stored/constants" | grep -Ev "$NEVER_REACHED" ||
        fail "these constants of $release changed"

    use_stored plugin
    for program in $PROGRAMS; do
        run_everywhere "$program" expect_nothing_cold
        run "$program" env CALLSITE_OPTIONS=off "./$program"
    done
    # The runtime serves the sites, and does not leave them to their original calls.
    expect_status 0 capped env CALLSITE_OPTIONS=stats ./operators
    expect_text err '^callsite: +2000 .*/operators\+0x'
    expect_text err '^callsite: +2000 .*/library\.so\+0x'

    use_stored profile
    expect_placed "$PROGRAMS"
    expect_status 0 callsite inspect functions --profile "$stored/trained.profile"
    expect_text out '^Hinted: [1-9]'

    # Only if its accesses are counted can a training run tell the busy objects from the idle.
    use_stored training
    rm -rf raw
    mkdir raw
    for program in $PROGRAMS; do
        run_everywhere "$program" expect_a_raw_profile
    done
    run functions ./functions _exit
    expect_a_raw_profile
    callsite merge -o retrained.profile raw

    # GCC 15 has changed the symbols of the functions in an unnamed namespace.
    matched=functions
    symbol=$(grep -om1 '^_ZN12_GLOBAL__N_1.*allocate.*:' "$stored/plugin/operators.s")
    if can_test "an old profile of C++ code" "this compiler gives its functions other symbols" \
        grep -Fqx "$symbol" plain/operators.s; then
        matched=$PROGRAMS
    fi
    for profile in retrained.profile "$stored/trained.profile"; do
        echo "$release, today's plugin with $profile"
        compile_in profile today "$profile"
        link_all today
        expect_placed "$matched"
    done

    echo "$release, its library under today's programs"
    link_library "$stored/profile"
    expect_placed "$matched"
done
