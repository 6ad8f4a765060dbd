#!/bin/sh
# callsite inspect --profile, with profiles written by hand.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

# write_profile FILE LINE...
write_profile() {
    file=$1
    shift
    printf '%s\n' 'callsite-profile 1' "$@" end >"$file"
}

expect_report() {
    expect_status 0 callsite inspect two_sites --profile "$1"
    expect_text out "$2"
}

counts='count=300 bytes=30000 live=30000 idle=30000'
idle="cold $counts two_sites.c:two_sites+2>malloc"
busy="cold $counts two_sites.c:two_sites+3>malloc"

write_profile two_sites.profile "$idle"
rebuild two_sites -O2
strip two_sites
expect_placed 'by hand' 0 ./two_sites
expect_hinted 1 1 two_sites two_sites.profile
expect_text inspected '"sites"'
expect_report two_sites.profile '^Hinted: 100% '
expect_no_text out 'Missed|another program'

write_profile two_sites.profile "$idle" "cold $counts two_sites.c:two_sites+9>calloc" \
    "cold $counts gone+1>malloc" "cold $counts shared+1>malloc" "notcold shared+1>malloc main+1"
rebuild two_sites -O2 -fplugin-arg-callsite-no-stale-warning
expect_hinted 0.25 0.25 two_sites two_sites.profile
for reason in changed absent not-chosen; do
    expect_text inspected "\"reason\": \"$reason\""
done
expect_report two_sites.profile 'changed at two_sites'
expect_text out '^Missed 25(\.0)?% .*not in this binary'

write_profile two_sites.profile "$idle" 'notcold two_sites.c:two_sites+3>malloc'
rebuild two_sites -O2
write_profile newer.profile "$idle" "$busy"
expect_hinted 0.5 0.5 two_sites newer.profile
expect_text inspected '"reason": "other-plan"'

write_profile foreign.profile 'cold load+1>malloc main+1>load'
expect_report foreign.profile '^The profile is from another program'
expect_hinted 0 0 two_sites foreign.profile
expect_text inspected '"other_program": true'

# One program in four parts, each of which holds few of the profile's calls, or none.
echo '#include <stdlib.h>' >store.c
set --
for n in 1 2 3 4 5 6; do
    echo "void *keep$n(void) { return malloc($n); }" >>store.c
    set -- "$@" "notcold keep$n+0>malloc main+$n>keep$n"
done
printf '#include <stdlib.h>\nvoid *spare(void) { return malloc(9); }\n' >spare.c
echo 'int twice(int n) { return 2 * n; }' >idle.c
printf 'void *keep1(void);\nint main(void) {\nreturn !keep1(); }\n' >front.c
write_profile parts.profile "$@" 'notcold spare+0>malloc main+9>spare'
use="$(callsite flags --use parts.profile) -fplugin-arg-callsite-no-stale-warning"
# shellcheck disable=SC2086
{
    for part in store spare idle; do
        $CC -O2 -s -fPIC -shared $use $part.c -o $part
    done
    $CC -O2 -s $use front.c ./store -o front
}
for part in store spare idle front; do
    expect_status 0 callsite inspect $part --profile parts.profile
    expect_no_text out 'another program'
done

# An executable that holds none of them is no such part, even if it names no loader.
echo 'int main(void) { return 0; }' >empty.c
for link in -static -static-pie; do
    can_test "a program linked with $link" "it cannot be linked" "$CC" $link empty.c -o lone || continue
    # shellcheck disable=SC2086
    $CC -O2 $link $use spare.c empty.c -o lone
    expect_status 0 callsite inspect lone --profile foreign.profile
    expect_text out 'another program'
done

# A namesake does not make it the same program; a build with an older, smaller profile is.
write_profile namesake.profile "$@" 'notcold two_sites.c:two_sites+2>malloc main+9>keep1'
rebuild two_sites -O2
cp two_sites older
cp two_sites.profile older.profile
cp namesake.profile two_sites.profile
rebuild two_sites -O2 -fplugin-arg-callsite-no-stale-warning
expect_report namesake.profile '^The profile is from another program'
mv older two_sites
mv older.profile two_sites.profile
expect_report namesake.profile '^Matched: 1 of'
expect_no_text out 'another program'

write_profile warm.profile 'notcold two_sites.c:two_sites+3>malloc'
expect_report warm.profile 'no cold contexts'

build_two_sites -O2 -fplugin="$PLUGIN"
expect_report two_sites.profile 'built without a profile'
expect_hinted 0 0 two_sites two_sites.profile

expect_status 1 callsite inspect --json two_sites --profile missing.profile
expect_text err 'missing.profile'
expect_no_text out .
expect_status 2 callsite inspect two_sites --profile
