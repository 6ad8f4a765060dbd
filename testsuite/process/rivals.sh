#!/bin/sh
# The runtime steps aside for any other allocator, which sees what it always saw.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

for own in OWN_MALLOC OWN_FREE OWN_PVALLOC OWN_STRDUP; do
    build_modes "$CC" rivals.c -D$own
    same_as_plain $own
    expect_text expected '^1000 calls'
done
build_modes "$CC" rivals.c -DWRAP -Wl,--wrap=malloc
same_as_plain --wrap
expect_text expected '^1000 calls'

if can_test jemalloc "it is not installed" test -f "$($CC -print-file-name=libjemalloc.so.2)"; then
    build_modes "$CC" rivals.c -DMALLOCX -Wl,--no-as-needed -l:libjemalloc.so.2
    same_as_plain "jemalloc linked"
fi

build_modes "$CC" rivals.c -DLEAK
if can_test mimalloc "it is not installed" test -f "$($CC -print-file-name=libmimalloc.so.2)"; then
    for order in "libmimalloc.so.2 $RUNTIME" "$RUNTIME libmimalloc.so.2"; do
        expect_status 0 env CALLSITE_OPTIONS=stats LD_PRELOAD="$order" ./rebuilt
        expect_text err 'another allocator serves'
    done
fi

if can_test valgrind "it is not installed" command -v valgrind; then
    expect_status 0 valgrind -q --leak-check=full ./rebuilt
    expect_text err '4,321 bytes in 1 blocks are definitely lost'
    expect_no_text err Invalid
fi

$CC -static rebuilt.o -o static
expect_status 0 ./static

# sanitize_plain NAME: runs the plain build under that sanitizer.
sanitize_plain() {
    $CC -fsanitize="$1" plain.o -o sanitized-plain && setarch -R ./sanitized-plain
}

finds_the_leak() {
    sanitize_plain address 2>&1 | grep 'leak of 4321'
}

if can_test AddressSanitizer "it finds no leak in the plain build" finds_the_leak; then
    link_with_runtime sanitized "$CC" -fsanitize=address rebuilt.o
    expect_status 1 setarch -R ./sanitized
    [ "$(grep -c 'leak of 4321' err)" = 1 ] || fail "AddressSanitizer: $(cat err)"
fi

if can_test ThreadSanitizer "it cannot run the plain build" sanitize_plain thread; then
    link_with_runtime sanitized "$CC" -fsanitize=thread rebuilt.o
    expect_status 0 setarch -R ./sanitized
fi
