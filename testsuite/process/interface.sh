#!/bin/sh
# The C interface gives glibc's results, misuse aborts, and the runtime exports little.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

build_modes "$CC" interface.c
same_as_plain "the edges"
(export CALLSITE_OPTIONS=off && same_as_plain "the edges, off")
build_modes "$CC" interface.c -fno-pie -no-pie
same_as_plain "the edges, not PIE"

build_modes "$CC" misuse.c
for scenario in $(./plain); do
    for mode in linked rebuilt limited; do
        expect_status 134 run_mode $mode "$scenario"
        expect_text err 'double free|invalid pointer|invalid size'
    done
done

nm -D --defined-only "$RUNTIME" | awk '{ print $3 }' | LC_ALL=C sort >exported
diff "$TESTSUITE/process/exported.txt" exported || fail "the exported symbols changed"
tls=$(readelf -lW "$RUNTIME" | awk '$1 == "TLS" { print $6 }')
[ $((tls)) -le 8192 ] || fail "the runtime has $((tls)) bytes of TLS"

# A setuid program ignores the settings.
if [ "$(id -u)" -eq 0 ] && cp "$RUNTIME" . && chmod 755 .; then
    $CC plain.o -Wl,--no-as-needed ./libcallsite.so.1 -Wl,-rpath,"$PWD" -pthread -o setuid
    CALLSITE_OPTIONS=nonsense expect_status 0 ./setuid
    expect_text err nonsense
    chown 65534 setuid && chmod u+s setuid
    if ! findmnt -no OPTIONS -T . | grep -q nosuid && grep -q 'NoNewPrivs:.0' /proc/self/status; then
        CALLSITE_OPTIONS=nonsense expect_status 0 ./setuid
        expect_no_text err nonsense
    fi
fi
