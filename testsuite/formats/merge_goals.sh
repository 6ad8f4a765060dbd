#!/bin/sh
# What each goal makes cold, and how a profile keeps its goal through merges and edits.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

# An archive among busy sessions, its index, and a log that piles up until the end.
stored=$TESTSUITE/formats/samples/version-2.profile
old=$TESTSUITE/formats/samples/version-1.profile

# expect_cold PROFILE COUNTS: the cold contexts are those with these numbers of objects.
expect_cold() {
    found=$(sed -n 's/^cold count=\([0-9]*\) .*/\1/p' "$1" | sort -n | xargs)
    [ "$found" = "$2" ] || fail "cold in $1: '$found', not '$2'"
}

for goal in speed balance memory; do
    callsite merge --goal=$goal -o $goal "$stored"
    expect_text $goal "^goal $goal\$"
done
expect_cold speed '100000'
expect_cold balance '1 100000'
expect_cold memory '1 40000 100000'

# Either threshold replaces the goal.
callsite merge --cold-idle=80 -o plain speed
expect_no_text plain '^goal|payoff='
expect_cold plain '1 40000 100000'

# With both, the goal chooses among the contexts that meet the thresholds.
callsite merge --goal=memory --cold-lifetime=60 -o both speed
expect_text both '^goal memory$'
expect_cold both '1 100000'
expect_status 0 callsite merge --goal=speed -o reset both
expect_text err 'warning: both was merged with --cold-lifetime=60'

for value in '' fast Speed speed,memory; do
    expect_status 2 callsite merge --goal="$value" -o x speed
    expect_text err "goal takes speed, memory or balance, not '$value'"
done
[ ! -e x ] || fail "a refused merge wrote a profile"

# Inputs that agree keep their rule, quietly.
for profile in speed balance memory plain; do
    expect_status 0 callsite merge -o again $profile
    expect_no_text err warning
    cmp $profile again
    expect_status 0 callsite merge -o twice $profile $profile
    expect_no_text err warning
    [ "$(grep '^goal' twice)" = "$(grep '^goal' $profile)" ] || fail "twice $profile: another goal"
    callsite merge -o weighted --weight=2 $profile
    cmp twice weighted
done

# So does a profile from before goals, even where the balance would choose otherwise.
sed '1s/2/1/; $s/.*/end/' plain >first
callsite merge -o again first
cmp plain again

# Inputs that disagree get the balance, in any order and grouping.
expect_status 0 callsite merge -o mixed speed memory speed
expect_text err 'warning: .* was merged with --goal=(speed|memory)'
expect_text mixed '^goal balance$'
callsite merge -o pair speed speed
callsite merge -o grouped memory pair 2>err
cmp mixed grouped
callsite merge -o pair speed memory 2>err
callsite merge -o grouped pair speed 2>err
cmp mixed grouped
expect_status 0 callsite merge -o mixed "$old" balance
expect_text err 'version-1.profile was merged with --cold-lifetime=5 --cold-idle=80'
expect_status 0 callsite merge --goal=speed -o mixed speed memory
expect_no_text err warning

# An edited hint is pinned either way, and no other is.
sed 's/^cold count=100000 /not&/; s/^not\(cold count=40000 \)/\1/; $s/.*/end/' speed >edited
callsite merge --goal=balance -o pinned edited
expect_cold pinned '1 40000'
[ "$(grep -c pinned=yes pinned)" -eq 2 ] || fail "not just the two edits are pinned"

# Without the sessions the archive saves no time. That shows only when it is weighed again.
sed '/^notcold count=2000 /d; $s/.*/end/' speed >edited
callsite merge -o resealed edited
expect_no_text resealed pinned
expect_cold resealed '100000'
callsite merge --goal=speed -o weighed resealed
expect_cold weighed ''
