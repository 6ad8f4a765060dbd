#!/bin/sh
# Rebuilt code links as plain code does, exports nothing new, and runs with or without the runtime.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

library=$TESTSUITE/plugin/list.c
$CC -O2 -fPIC -c "$TESTSUITE/plugin/list_main.c" -o main.o

interface() {
    readelf -d "$1" | grep -E 'NEEDED|TEXTREL|STATIC_TLS' || true
    # An undefined function that has a value is a stub that every library must then go through.
    readelf -W --dyn-syms "$1" | awk '$1 ~ /^[0-9]/ && $2 !~ /^0+$/ { print $8 }' | sort
    readelf -lW "$1" | grep -o TLS || true
}

# same_interface FLAG...: leaves the rebuilt file in `rebuilt`.
same_interface() {
    $CC -O2 "$@" -o plain
    $CC -O2 -fplugin="$PLUGIN" "$@" -o rebuilt
    interface plain >plain.txt
    interface rebuilt >rebuilt.txt
    diff plain.txt rebuilt.txt || fail "the interface changed with $*"
}

find_linkers
for linker in $LINKERS; do
    same_interface -fuse-ld="$linker" -fPIC -shared -Wl,--no-undefined "$library"
    for form in -pie '-fno-pie -no-pie'; do
        # shellcheck disable=SC2086 # The form is several words.
        same_interface -fuse-ld="$linker" $form -rdynamic "$library" main.o
        capped ./rebuilt
        capped env LD_PRELOAD="$RUNTIME" LD_DEBUG=bindings ./rebuilt 2>bindings
        expect_text bindings 'rebuilt .* to .*libcallsite.*malloc_with_data'
    done
done

# shellcheck disable=SC2086 # The compiler may be several words.
if can_test "a static link" "the plain one fails" $CC -static "$library" main.o -o static; then
    $CC -O2 -static -fplugin="$PLUGIN" "$library" main.o -o static
    capped ./static
fi
