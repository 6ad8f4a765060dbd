#!/bin/sh
# Adds a release to the tests: a folder named after its commit, with programs/ as its plugin
# compiles them in each mode, and the profile that it makes of them.
# usage: make store-release COMMIT=COMMIT
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/releases/history.sh
. "$TESTSUITE/releases/history.sh"
# shellcheck source=testsuite/releases/programs.sh
. "$TESTSUITE/releases/programs.sh"

in_history "${1:?name a commit: make store-release COMMIT=...}" || fail "there is no commit $1"
release=$(git -C "$TESTSUITE/.." rev-parse --short "$1^{commit}")
[ ! -e "$TESTSUITE/releases/$release" ] || fail "$release is stored already"

install_commit "$release" "$PWD/prefix" install
PATH=$PWD/prefix/bin:$PATH
PLUGIN=$(echo "$PWD"/prefix/lib/callsite/gcc-*/callsite.so)
use_runtime "$PWD/prefix/lib/libcallsite.so.1"
record_plain_output

compile_in plugin "$release/plugin"
compile_in training "$release/training"
link_all "$release/training"
for program in $PROGRAMS; do
    run "$program" env CALLSITE_PROFILE_DIR=raw "./$program"
done
callsite merge -o "$release/trained.profile" raw
compile_in profile "$release/profile" "$release/trained.profile"
for mode in plugin training profile; do
    link_all "$release/$mode"
    list_sites >"$release/$mode/sites"
done
list_constants "tree-$release" >"$release/constants"

# Whatever the release's abi.h declares must be in the stored code.
entry_points=$(grep -Eo '^[a-z][a-z ]* \*?[a-z_]+\(' "tree-$release/runtime/abi.h" |
    grep -Eo '[a-z_]+\(' | tr -d '(')
[ -n "$entry_points" ] || fail "abi.h declares no function"
for name in malloc_with_data $entry_points; do
    grep -qw "$name" "$release"/*/*.s || fail "no program calls $name: add one that does"
done

cp -R "$release" "$TESTSUITE/releases"
echo "stored testsuite/releases/$release"
