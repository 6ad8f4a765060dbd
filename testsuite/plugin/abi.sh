#!/bin/sh
# The emitted code does what abi.h says, as a runtime written from that header sees it.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

case $($CC -dumpmachine) in
x86_64*) ;;
*) skip "only x86-64 has inline paths" ;;
esac

$CC -O1 -I"$TESTSUITE/.." -c "$TESTSUITE/plugin/model_runtime.c"
for flags in -O1 '-O2 -fno-pie -no-pie' '-O3 -fPIC -fnon-call-exceptions'; do
    # shellcheck disable=SC2086 # The flags are several words.
    $CXX $flags -fchecking -fplugin="$PLUGIN" -I"$TESTSUITE/.." \
        "$TESTSUITE/plugin/model_client.cc" model_runtime.o -Wl,--wrap=_ZdlPvm -o client
    capped ./client || fail "with $flags"
done
