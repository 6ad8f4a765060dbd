#!/bin/sh
# Many inputs: order, grouping, weights, thresholds, folders, snapshots and bad ones among them.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/formats/training.sh
. "$TESTSUITE/formats/training.sh"

build_all
train fleet/a 100
train fleet/b 20
train fleet/deeper/c 3

expect_status 0 callsite merge -o all fleet
[ ! -s err ] || fail "a good merge is not quiet: $(cat err)"
expect_text all '^runs 3$'
expect_text all '^cold count=123 bytes=7872 min=64 max=64 '
expect_text all '^notcold count=60000 '

# Any order and grouping.
callsite merge -o reversed fleet/deeper/c/* fleet/b fleet/a/*
cmp all reversed
callsite merge -o b fleet/b
callsite merge -o ac fleet/deeper fleet/a
callsite merge -o tree ac b
cmp all tree
callsite merge -o ac ac fleet/b
cmp all ac
# shellcheck disable=SC2002 # The point is to read a pipe.
cat fleet/b/* | callsite merge -o /dev/stdout /dev/stdin >piped
cmp b piped

# A weight counts its inputs that many times.
callsite merge -o weighted fleet/a --weight=3 fleet/b --weight=1 fleet/deeper
expect_text weighted '^runs 5$'
expect_text weighted '^cold count=163 '
callsite merge -o repeated all b b
cmp weighted repeated
expect_status 2 callsite merge -o x b --weight=2
expect_status 2 callsite merge -o x --weight=0 b
expect_status 2 callsite merge b
expect_status 2 callsite merge -o x

# Hints are derived again from the counts.
callsite merge -o strict --cold-lifetime=99.5% all
expect_text strict '^thresholds lifetime=995 idle=800$'
callsite merge -o eager --cold-lifetime=0 --cold-idle=0 all
expect_text eager '^cold count=60000 '
expect_status 0 callsite merge -o mixed eager fleet/a
expect_text err 'eager was merged with --cold-lifetime=0 --cold-idle=0'
expect_text mixed '^notcold count=80000 '
callsite merge -o again --goal=balance eager
cmp all again
expect_status 2 callsite merge -o x --cold-idle=101 all

# A process counts once, by its last snapshot. A folder's other files are not inputs.
train service 5 'cp service/*.callsite-raw early'
callsite merge -o final service
callsite merge -o partial early
expect_no_text partial '^notcold count=20000 '
callsite merge -o both early service service
cmp final both
mv service/*.callsite-raw service/renamed
head -c 100 service/renamed >service/app.1.callsite-raw.tmp
cp all "$SOURCES/app.c" service
callsite merge -o found service
cmp final found
sed '$d' service/renamed >late
callsite merge --skip-bad -o fallback late early 2>err
cmp partial fallback

# One bad input is named, and skipped only on request.
sed 's/^context 20 /context 21 /' fleet/b/* >fleet/damaged.callsite-raw
cp b old
expect_status 1 callsite merge -o old fleet
expect_text err 'fleet/damaged.callsite-raw:[0-9]+: the checksum does not match'
expect_text err 'old was not written; --skip-bad'
cmp b old
expect_status 0 callsite merge --skip-bad -o old fleet
expect_text err 'warning: skipped fleet/damaged.callsite-raw'
cmp all old
expect_status 1 callsite merge --skip-bad -o old fleet/damaged.callsite-raw
expect_text err 'no usable input'

# A slip of the shell's wildcard costs no raw profile.
cp early precious
expect_status 1 callsite merge -o early fleet/a
expect_text err 'early: a raw profile, which is not overwritten'
cmp early precious

TERM=xterm script -qec 'callsite merge -o shown fleet/a b' /dev/null </dev/null >terminal
expect_text terminal 'merging: 1 of 2 inputs read'
expect_text terminal 'contexts from 2 runs'

# Data that is read again is cold while there is little of it, in any grouping.
reread() {
    printf '%s\n' 'callsite-profile 1' 'runs 1' \
        "cold count=1 bytes=${1}00 live=${1}00 idle=$(($1 * 92)) accesses=${1}00 main+1>malloc" \
        'cold count=1 bytes=100 live=100 idle=100 main+2>malloc' end
}
reread 10000 >little
reread 200000 >much
callsite merge -o little.profile little
[ "$(grep -c '^cold' little.profile)" -eq 2 ] || fail "a little reread data is not cold"
callsite merge -o much.profile much
expect_text much.profile '^notcold .*idle=18400000'
expect_text much.profile '^cold .*idle=100'
callsite merge -o forced.profile --cold-idle=80 much.profile
expect_no_text forced.profile '^notcold'
expect_status 0 callsite merge -o diluted.profile much.profile --weight=9 little
expect_no_text err warning
expect_no_text diluted.profile '^notcold'

# So is data that piles up until the end, unless the run does much else.
for accesses in 1000 9000000000; do
    printf '%s\n' 'callsite-profile 1' 'runs 1' \
        "cold count=1 bytes=20000000 live=10000000 idle=10000000 accesses=$accesses main+1>malloc" \
        end >piled
    callsite merge -o "piled-$accesses" piled
done
expect_text piled-1000 '^notcold'
expect_text piled-9000000000 '^cold'
