#!/bin/sh
# Finding the binaries that ran, and naming the addresses in them.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/formats/training.sh
. "$TESTSUITE/formats/training.sh"

# calls_of PROFILE FUNCTION: the places of its calls, in the file `calls`.
calls_of() {
    awk -v name="$2" '$1 == "function" { on = $2 == name } on && $1 == "call" { print $3 }' \
        "$1" >calls
}

expect_plain_lines() {
    expect_text "$1" '^function libplain.so:inlined_step file=.*library.c line=8 rebuilt=no '
    calls_of "$1" libplain.so:inlined_step
    expect_text calls '^\+2:20$'
    calls_of "$1" libplain.so:private_step
    expect_text calls '^\+3:12$'
}

build_all
train raw 10
callsite merge -o whole raw
calls_of whole app.c:make_node
expect_text calls '^\+2:18>malloc\[0/1\]$'
calls_of whole library.c:inlined_step
expect_text calls '^\+2:20>malloc'
expect_plain_lines whole
expect_no_text whole '_start'

# Moved and stripped, with the debug information in a file of its own.
mkdir -p store/deep symbols
mv bin/* store/deep
mv store/deep/app store/deep/renamed
objcopy --only-keep-debug store/deep/libplain.so symbols/plain.debug
objcopy --only-keep-debug store/deep/renamed symbols/app.debug
strip store/deep/*
mkfifo store/pipe
cp whole old
expect_status 1 callsite merge -o old raw
expect_text err 'raw/app\..*callsite-raw:[0-9]+: .*/bin/.*: No such file.*--binaries'
cmp whole old
capped callsite merge -o moved --binaries symbols --binaries store raw
cmp whole moved
expect_status 1 callsite merge -o old --binaries nowhere raw
expect_text err 'nowhere: not a folder'

# Without debug information a function has its symbol, and without that its address.
capped callsite merge -o bare --binaries store raw
expect_text bare '^function libplain.so:plain_make rebuilt=no '
expect_text bare '^function libplain.so:0x[0-9a-f]+ rebuilt=no '
cp store/deep/lib* bin
cp store/deep/renamed bin/app
mkdir bin/.debug
cp symbols/plain.debug bin/.debug
objcopy --add-gnu-debuglink=bin/.debug/plain.debug bin/libplain.so
callsite merge -o linked raw
cmp whole linked

# A binary that was built again is not the one that ran.
build_rebuilt -O1
expect_status 1 callsite merge -o old raw
expect_text err 'bin/librebuilt.so: does not match the binary that ran: its build ID is'
head -c 1000 store/deep/librebuilt.so >bin/librebuilt.so
expect_status 1 callsite merge -o old raw
expect_text err 'bin/librebuilt.so: not an ELF file, or cut short'
cmp whole old
cp store/deep/librebuilt.so bin

# A library that was not rebuilt costs only its names.
rm bin/libplain.so
expect_status 0 callsite merge -o nameless raw
expect_text err 'warning: .*libplain.so: No such file.*kept as addresses'
expect_text nameless '^function libplain.so:0x[0-9a-f]+ rebuilt=no '
expect_text nameless '^cold count=10 '

for flags in -gdwarf-4 '-gdwarf-5 -gz' '-g -flto'; do
    # shellcheck disable=SC2086 # Several flags.
    build_plain $flags
    train raw 10
    callsite merge -o profile raw
    expect_plain_lines profile
done
build_plain -g0
build_app -no-pie -Wl,--build-id=none
train raw 10
expect_status 0 callsite merge -o profile raw
expect_text err 'bin/app has no build ID'
expect_text profile '^function libplain.so:private_step rebuilt=no '
expect_text profile '^function app.c:make_node '
