#!/bin/sh
# What the runtime tells the kernel about its memory, under each setting.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

strace -o /dev/null true || skip "strace cannot trace here"
build settings

# advice_under OPTIONS: leaves the run's madvise calls in `calls`, and its objects in `objects`.
advice_under() {
    CALLSITE_OPTIONS=$1 capped strace -e trace=madvise -o calls ./settings addresses >objects
}

# expect_advised ADVICE: it reached no ordinary object, and every cold one but the latest few,
# whose memory may not have filled yet.
expect_advised() {
    python3 - "$1" <<'END' || fail "$1 is not given as it should be"
import re, sys
calls = re.findall(rf"madvise\((\w+), (\d+), {sys.argv[1]}\)", open("calls").read())
ranges = [range(int(start, 16), int(start, 16) + int(size)) for start, size in calls]

def advised(kind):
    addresses = re.findall(rf"^{kind} at (\w+)", open("objects").read(), re.M)
    assert addresses, f"no {kind} objects"
    return [any(int(address, 16) in each for each in ranges) for address in addresses]

cold = advised("cold")
assert all(cold[:len(cold) * 95 // 100]), f"{sum(cold)} of {len(cold)} cold objects"
assert not any(advised("ordinary")), "an ordinary object"
assert sum(map(len, ranges)) <= 1.1 * 1024 * len(cold), "memory that is advised again, or unused"
END
}

advice_under ''
expect_no_text calls 'MADV_COLD|MADV_PAGEOUT'
expect_text calls 'MADV_HUGEPAGE'
advice_under cold_advice=cold,huge_pages=0
expect_advised MADV_COLD
expect_no_text calls 'MADV_HUGEPAGE|MADV_PAGEOUT'
advice_under cold_advice=pageout
expect_advised MADV_PAGEOUT
