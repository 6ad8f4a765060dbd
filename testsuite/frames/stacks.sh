#!/bin/sh
# A training build's call table gives the same source frames however the program was built.
flatten=$PWD/testsuite/frames/flatten
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
here=$TESTSUITE/frames
$CC -D_GNU_SOURCE -c "$here/probe.c"

generate() {
    compiler=$1
    shift
    $compiler -fchecking -fplugin="$PLUGIN" -fplugin-arg-callsite-generate "$@"
}

# check PROGRAM DESCRIPTION
check() {
    # Later versions of GCC add an L to a name in an anonymous namespace.
    "./$1" | "$flatten" "$1" | sed 's/__N_1L/__N_1/g' >"$1.found"
    diff "$here/$1.frames" "$1.found" || fail "wrong frames for $1: $2"
}

for flags in -O0 '-O2 -g' '-Os -no-pie' '-O3 -flto' '-O2 -fno-inline -fno-plt -fPIC'; do
    # shellcheck disable=SC2086 # The flags are separate words.
    generate "$CC" $flags "$here/calls.c" "$here/other.c" probe.o -o calls
    # shellcheck disable=SC2086
    generate "$CXX" $flags "$here/classes.cc" probe.o -o classes
    strip calls classes
    check calls "$flags"
    check classes "$flags"
done

# The table keeps no dead code alive, and follows the copy of a COMDAT function that is kept.
generate "$CC" -O2 -ffunction-sections -DWITH_DEAD_CODE -c "$here/calls.c" "$here/other.c"
generate "$CXX" -c "$here/classes.cc"
generate "$CXX" -c "$here/classes.cc" -Dmain=second_main -Dopaque=second_opaque -w -o second.o
find_linkers
for linker in $LINKERS; do
    $CC -fuse-ld="$linker" -Wl,--gc-sections calls.o other.o probe.o -o calls
    $CXX -fuse-ld="$linker" -Wl,--gc-sections second.o classes.o probe.o -o classes
    check calls "$linker"
    check classes "$linker"
done

# A damaged table is refused, whichever section the damage is in.
for section in .callsite.calls .callsite.frames; do
    objcopy -O binary --only-section=$section calls whole
    tr '\000-\177' '\200-\377' <whole >damaged
    objcopy --update-section $section=damaged calls broken
    expect_status 1 "$flatten" broken </dev/null
    expect_text err '^broken: its call table is damaged'
done
