#!/bin/sh
# What today's plugin compiles works on each release's runtime, if only by its plain calls.
cache=$PWD/release-runtimes
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/releases/history.sh
. "$TESTSUITE/releases/history.sh"
# shellcheck source=testsuite/releases/programs.sh
. "$TESTSUITE/releases/programs.sh"

list_releases
buildable=
for release in $RELEASES; do
    if can_test "the runtime of $release" "git has no such commit here" in_history "$release"; then
        buildable="$buildable $release"
    fi
done
[ -n "$buildable" ] || exit 77

record_plain_output
compile_in plugin plugin
compile_in training training
link_all training
for program in $PROGRAMS; do
    run "$program" env CALLSITE_PROFILE_DIR=raw "./$program"
done
callsite merge -o today.profile raw
compile_in profile profile today.profile

for release in $buildable; do
    if [ ! -d "$cache/$release" ]; then
        install_commit "$release" "$PWD/$release" install-solibPROGRAMS install-privatelibPROGRAMS
        mkdir -p "$cache"
        rm -rf "$cache/partial"
        mv "$release/lib" "$cache/partial"
        mv "$cache/partial" "$cache/$release"
    fi
    use_runtime "$cache/$release/libcallsite.so.1"
    for mode in plugin training profile; do
        echo "$release, $mode"
        link_all "$mode"
        for program in $PROGRAMS; do
            run_everywhere "$program" true
            expect_status 0 capped env CALLSITE_OPTIONS=stats "./$program"
            [ "$mode" = training ] || expect_text err '^callsite: ordinary +[0-9]+ +[1-9]'
        done
    done
done
