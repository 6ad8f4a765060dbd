#!/bin/sh
# Training marks what passes through the cache, a user can overrule it, and the mark is applied.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

[ "$(uname -m)" = x86_64 ] || skip "loads are watched only on x86-64"

# shellcheck disable=SC2086 # LIBS holds several words.
build_polluters() {
    $CXX -std=c++17 -I"$TESTSUITE/.." "$@" "$SOURCES/polluters.cc" $LIBS -o polluters
}

# expect_marked PROFILE NAMES
expect_marked() {
    marked=$(callsite show --json "$1" | python3 -c 'import json, re, sys
print(*sorted(re.search(r"(\w+)\(\)$", context["frames"][-2]["function"])[1]
              for context in json.load(sys.stdin)["contexts"] if context["polluting"]))')
    [ "$marked" = "$2" ] || fail "marked in $1: '$marked', not '$2'"
}

# edit SCRIPT: makes `edited`.
edit() {
    sed -e "$1" -e 's/^end .*/end/' polluters.profile >edited
    callsite merge -o edited edited
}

places() {
    capped ./polluters >placed && [ "$(xargs <placed)" = "$1" ]
}

can_test "placement" "no slice is found here" finds_slice && can_place=yes || can_place=
for level in -O2 '-O2 -fno-inline'; do
    # shellcheck disable=SC2086 # It may be two words.
    train polluters $level
    expect_marked polluters.profile 'probed streamed'
    # A table of this size can take all of the time for the search.
    edit '/^notcold/s/polluting=yes/polluting=no/'
    cp polluters.profile trained.profile
    cp edited polluters.profile
    # shellcheck disable=SC2086
    rebuild polluters $level
    expect_status 0 callsite inspect polluters
    expect_text out 'polluting,streamed'
    places '' || fail "coloured without the setting: $(cat placed)"
    [ -z "$can_place" ] || colours places streamed || fail "coloured with $level: $(cat placed)"
done

cp trained.profile polluters.profile
expect_status 0 callsite show polluters.profile
expect_text out '^Polluting: 2 contexts'
expect_text out '^  Polluting: it is read in order'
expect_text out '^  Polluting: it is read at random'

edit ''
cmp edited polluters.profile
edit '/^notcold/s/ polluting=streamed//'
expect_marked edited probed
edit '/ max=262144 /s/^notcold/notcold polluting=yes/'
expect_marked edited 'hot probed streamed'
callsite merge -o sum edited polluters.profile --goal=speed
expect_marked sum 'hot probed streamed'
edit '/polluting=streamed/s/^notcold/cold/'
expect_marked edited probed
