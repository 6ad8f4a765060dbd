#!/bin/sh
# Training finds the loads that walk one way through much memory, and only those get a prefetch.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

case $($CC -dumpmachine) in
x86_64*) ;;
*) skip "loads are watched only on x86-64" ;;
esac

# shellcheck disable=SC2086 # LIBS holds several words.
build_walks() {
    $CC "$@" "$SOURCES/walks.c" $LIBS -o walks
}

# expect_prefetches WHAT 'FUNCTION LOAD DIRECTION...': outside main, in the rebuilt program.
expect_prefetches() {
    capped ./walks | cmp - trained
    found=$(callsite inspect --json walks | python3 -c 'import json, sys
print(*sorted(" ".join((p["function"], p["load"], "up" if p["distance"] > 0 else "down"))
              for p in json.load(sys.stdin)["prefetches"] if p["function"] != "main"))')
    [ "$found" = "$2" ] || fail "$1: the prefetches are '$found'"
}

both='backwards ->before down forwards ->after up'
train walks -O2
expect_text walks.profile '^prefetch walks\.c:forwards\+3:[0-9]+>after'
for flags in -O1 '-O3 -g' '-O2 -flto'; do
    # shellcheck disable=SC2086
    rebuild walks $flags
    expect_prefetches "$flags" "$both"
done
expect_status 0 callsite inspect walks
expect_text out '^walks\.c:19 +->after +prefetch +[0-9]+ +forwards$'
expect_text out ' loads have a prefetch\.$'

mkdir edited
sed -E '1s/^/\n\n/; s/^    long length = 0;/&\n    srand(1);\n/; s/ = node->/ =\n\tnode->/' \
    "$SOURCES/walks.c" >edited/walks.c
SOURCES=$PWD/edited
rebuild walks -O2
expect_prefetches 'after edits' "$both"

# A prefetch that is taken out by hand stays out when more runs are added. The other stays in,
# however many processes never reach it.
sed -i 's/^prefetch \(walks.c:forwards\)/load \1/; s/^end .*/end/' walks.profile
SOURCES=$TESTSUITE/planning
mv walks.profile edited.profile
train walks -O2
expect_status 0 callsite show walks.profile
expect_text out '^Prefetches: [2-9]\.$'
expect_status 1 callsite diff --tolerance=0 walks.profile edited.profile
expect_text out '^Prefetches: 0 appeared, 1 vanished\.$'
printf 'callsite-profile 2\nruns 1000\nend\n' >other_processes.profile
callsite merge -o walks.profile walks.profile edited.profile other_processes.profile
rebuild walks -O2
expect_prefetches 'after a pin' 'backwards ->before down'
