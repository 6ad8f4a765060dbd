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

MALLOC_CONF=stats_print:true,nonsense expect_status 0 ./settings
[ ! -s err ] || fail "the private jemalloc read MALLOC_CONF: $(cat err)"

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
expect_text err '^callsite: cold +4194304 +4194304$'
expect_text err '^callsite: +4096 +4194304 +cold '
expect_text err '^callsite: +100 +2000 +long-lived '
address=$(sed -n 's/^callsite: *9000 *90000 *short-lived .*+//p' err)
line=$(grep -n 'the busiest site' "$TESTSUITE/allocator/settings.c" | cut -d: -f1)
addr2line -e settings "$address" >place
expect_text place "settings.c:$line"

# advice_under OPTIONS: leaves the run's madvise calls in the file `calls`.
advice_under() {
    CALLSITE_OPTIONS=$1 strace -e trace=madvise -o calls ./settings >/dev/null
}
strace -o /dev/null true || skip "strace cannot trace here"
advice_under ''
expect_no_text calls 'MADV_COLD|MADV_PAGEOUT'
expect_text calls 'MADV_HUGEPAGE'
advice_under cold_advice=cold,huge_pages=0
[ "$(grep -c '32768, MADV_COLD' calls)" -eq 127 ] || fail "not every filled span was advised"
expect_no_text calls 'MADV_HUGEPAGE'
advice_under cold_advice=pageout
expect_text calls MADV_PAGEOUT
