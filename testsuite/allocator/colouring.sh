#!/bin/sh
# Polluting objects behave as any other, whether they can be coloured or not.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build colouring
list_scenarios ./colouring

# behaves WHAT RUNNER...: every scenario succeeds, and prints nothing.
behaves() {
    what=$1
    shift
    for scenario in $SCENARIOS; do
        (export ANYWHERE=1 && "$@" ./colouring "$scenario") >out 2>&1 ||
            fail "$scenario, $what: $(cat out)"
        expect_no_text out .
    done
}

behaves 'without the setting' capped
behaves 'with the setting' capped env CALLSITE_OPTIONS=colouring
behaves 'with huge pages off' limited env CALLSITE_OPTIONS=colouring,huge_pages=0
expect_status 1 capped ./colouring every_size

can_test "placement" "no slice is found here" finds_slice || exit 0
for scenario in $SCENARIOS; do
    colours capped ./colouring "$scenario" || fail "$scenario: $(cat err)"
done

can_test "refused calls" "there is no seccomp" refusing madvise any true || exit 0
behaves 'without userfaultfd' refusing userfaultfd any env CALLSITE_OPTIONS=colouring
colours refusing userfaultfd any ./colouring resizing || fail "by mremap: $(cat err)"
mremap=$(echo SYS_mremap | $CC -E -P -include sys/syscall.h - | tail -n 1)
behaves 'without a way to move pages' refusing userfaultfd any ./refuse "$mremap" any \
    env CALLSITE_OPTIONS=colouring
says_why() {
    refusing userfaultfd any ./refuse "$mremap" any env CALLSITE_OPTIONS=colouring,stats ./slice 2>&1 |
        grep 'colouring: the kernel refuses to move pages'
}
colours says_why || fail "stats does not say that the kernel refuses"
