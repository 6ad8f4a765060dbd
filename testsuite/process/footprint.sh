#!/bin/sh
# The runtime asks little of a process, and leaves nothing behind on memory that was freed.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build_modes "$CC" footprint.c
list_scenarios ./plain
for scenario in $SCENARIOS; do
    same_as_plain "$scenario" "$scenario"
done

# An audit library fixes the size of static TLS before the runtime is loaded.
echo 'unsigned la_version(unsigned version) { return version; }' >audit.c
$CC -shared -fPIC audit.c -o audit.so
capped env LD_AUDIT=./audit.so ./rebuilt >/dev/null || fail "it does not start under LD_AUDIT"

# mlockall counts all that is mapped against a limit of 8 MiB, of which C++'s libraries take six.
echo '#include <stdio.h>
int main(void) { long pages; fscanf(fopen("/proc/self/statm", "r"), "%ld", &pages); printf("%ld", pages); }' >size.c
$CC -w size.c -o size
more=$((($(LD_PRELOAD=$RUNTIME ./size) - $(./size)) * $(getconf PAGESIZE) / 1024))
[ "$more" -le 1800 ] || fail "a small process maps $more KiB more than on glibc"
