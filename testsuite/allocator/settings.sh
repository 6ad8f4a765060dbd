#!/bin/sh
# CALLSITE_OPTIONS.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

CC="$CC -g"
build settings

expect_status 0 ./settings
expect_text out '^cold$'
[ ! -s err ] || fail "printed unasked: $(cat err)"

CALLSITE_OPTIONS=off expect_status 0 ./settings
expect_text out '^not cold$'

for bad in colour=blue cold_advice=maybe stats=7 sample=-1 interval=0 signal=KILL = \
    "$(printf 'two\nlines')" "$(printf '%0999d' 0)"; do
    CALLSITE_OPTIONS=",$bad, off=0," expect_status 0 ./settings
    expect_text out '^cold$'
    expect_text err '^callsite: CALLSITE_OPTIONS: ignoring'
    [ "$(wc -l <err)" -eq 1 ] || fail "not one line for $bad: $(cat err)"
done

CALLSITE_OPTIONS=stats expect_status 0 ./settings
awk -v asked=4194304 '$2 == "cold" { ok = asked <= $3 && $3 <= $4 && $4 <= 1.1 * asked }
    END { exit !ok }' err || fail "the cold bytes are not those allocated: $(cat err)"
expect_text err '^callsite: +4096 +4194304 +cold '
expect_text err '^callsite: +100 +2000 +long-lived '
address=$(sed -n 's/^callsite: *9000 *90000 *short-lived .*+//p' err)
line=$(grep -n 'the busiest site' "$TESTSUITE/allocator/settings.c" | cut -d: -f1)
addr2line -e settings "$address" >place
expect_text place "settings.c:$line"
