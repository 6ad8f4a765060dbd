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

build_modes "$CC" rivals.c -DMALLOCX -Wl,--no-as-needed -l:libjemalloc.so.2
same_as_plain "jemalloc linked"

build_modes "$CC" rivals.c -DLEAK
if [ -f "$($CC -print-file-name=libmimalloc.so.2)" ]; then
    for order in "libmimalloc.so.2 $RUNTIME" "$RUNTIME libmimalloc.so.2"; do
        expect_status 0 env CALLSITE_OPTIONS=stats LD_PRELOAD="$order" ./rebuilt
        expect_text err 'another allocator serves'
    done
fi

if command -v valgrind >/dev/null; then
    expect_status 0 valgrind -q --leak-check=full ./rebuilt
    expect_text err '4,321 bytes in 1 blocks are definitely lost'
    expect_no_text err Invalid
fi

$CC -static rebuilt.o -o static
expect_status 0 ./static

# Only the system's compiler is sure to have the sanitizers' libraries.
[ "$CC" = gcc ] || exit 0
for sanitizer in address thread; do
    link_with_runtime sanitized "$CC" -fsanitize=$sanitizer rebuilt.o
    $CC -fsanitize=$sanitizer plain.o -o sanitized-plain
    status=0
    setarch -R ./sanitized-plain >/dev/null 2>expected || status=$?
    expect_status $status setarch -R ./sanitized
    [ "$(grep -c 'leak of 4321' err)" = "$(grep -c 'leak of 4321' expected)" ] ||
        fail "$sanitizer: $(cat err)"
done
