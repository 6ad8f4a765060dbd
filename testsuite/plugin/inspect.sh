#!/bin/sh
# The site notes, and `callsite inspect`.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

cp "$TESTSUITE/plugin/list.c" "$TESTSUITE/plugin/list_main.c" .

rebuild() {
    $CC -O2 -fplugin="$PLUGIN" "$@"
}

# expect_sites FILE N
expect_sites() {
    expect_status 0 callsite inspect --json "$1"
    [ "$(grep -o '"allocator"' out | wc -l)" -eq "$2" ] || fail "$1 lacks $2 sites: $(cat out)"
}

rebuild -g list.c list_main.c -o program
strip --remove-section=.comment --remove-section=.note program
expect_status 0 callsite inspect program
expect_text out '^list.c:12 +malloc +(inline|call) +constant-size +prepend, inlined in count_nodes$'
expect_text out '^list.c:[0-9]+ +strdup +call +- +count_nodes$'
expect_text out '^3 sites'
expect_sites program 3
for field in '"function": ?"prepend"' '"file": ?"list.c"' '"line": ?12' '"hint": ?"unknown"'; do
    expect_text out "$field"
done
readelf -lW program >segments
expect_no_text segments 'note\.callsite'

# Neither the folder nor debug information leaves a trace.
mkdir elsewhere
cp list.c elsewhere
rebuild -c list.c -o here.o
rebuild -c "$PWD/elsewhere/list.c" -o there.o
cmp here.o there.o
rebuild -g -c list.c -o debug.o
callsite inspect here.o >here.txt
callsite inspect debug.o | diff here.txt -

ar rc archive.a here.o there.o
expect_sites archive.a 6

# A function's note goes when the function does.
rebuild -ffunction-sections -Wl,--gc-sections list.c list_main.c -o collected
expect_sites collected 2
rebuild -Wl,--gc-sections list.c list_main.c -o whole
expect_sites whole 3
for flags in -fno-function-sections -ffunction-sections; do
    for user in first second; do
        $CXX -O2 -fPIC $flags -fplugin="$PLUGIN" -DUSER=$user -c "$TESTSUITE/plugin/comdat.cc" \
            -o $user.o
    done
    $CXX -shared -Wl,--gc-sections first.o second.o -o comdat.so
    expect_sites comdat.so 1
    expect_text out 'long\* make<long>\(\)'
done

rebuild -ffunction-sections -Dcount_nodes=count_others -Dnever_called=unused -c list.c -o tied.o
$CC -r here.o tied.o first.o -o partial.o
expect_sites partial.o 7

# Under -flto it is the link that rewrites.
rebuild -flto -c list.c list_main.c
rebuild -flto list.o list_main.o -o lto
expect_sites lto 2
$CC -O2 -flto list.o list_main.o -o forgotten
expect_status 0 callsite inspect forgotten
expect_text out 'forgotten has no rewritten sites.*-flto'
expect_sites forgotten 0

CALLSITE_BUILD_TALLY=$PWD/tally rebuild -fcompare-debug -c list.c list_main.c
printf '3 0\n0 0\n' | diff - tally

expect_status 2 callsite inspect
expect_status 2 callsite inspect program program
mkfifo pipe
head -c 3000 program >short
printf '\011\0\0\0\003\0\0\0\001\0\0\0callsite\0\0\0\0ab\001\0' >note
objcopy --update-section .note.callsite=note program damaged
for case in 'missing: No such file' 'list.c: not an ELF file' 'pipe: not a regular file' \
    'short: the ELF file is cut short' 'damaged: the site notes are damaged'; do
    expect_status 1 callsite inspect "${case%%:*}"
    expect_text err "$case"
done
