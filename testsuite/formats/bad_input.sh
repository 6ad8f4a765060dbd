#!/bin/sh
# The tool and the compiler say the same about a bad profile, and the old output stays.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

samples=$TESTSUITE/formats/samples
good=$samples/version-1.profile

compile() {
    capped "$CC" -O2 -fplugin="$PLUGIN" -fplugin-arg-callsite-use="$1" \
        -c "$TESTSUITE/formats/library.c" -DMAKE=rebuilt_make
}

refused() {
    expect_status 1 capped callsite merge -o output "$1"
    expect_text err "$1$2"
    cmp "$good" output
    expect_status 1 compile "$1"
    expect_text err "error: .*$1$2"
}

# What each version wrote is read for ever.
for sample in "$good" "$samples"/version-[23].profile; do
    callsite merge -o output "$sample"
    expect_text output '^callsite-profile 3$'
    grep -E '^(cold|notcold|thresholds|goal|prefetch|load) ' output >kept
    grep -E '^(cold|notcold|thresholds|goal|prefetch|load) ' "$sample" | cmp - kept
    compile "$sample"
done
for sample in "$samples"/version-[123].callsite-raw; do
    expect_status 0 callsite merge -o output "$sample"
    expect_text output '^cold count=100 bytes=6400 min=64 max=64 live=6000 idle=5900 accesses=100 '
    expect_text output '^function libgone.so.1:0x1234 rebuilt=no '
done
expect_text output ' lines=2097152 reused=3 streamed=500 scattered=9 polluting=streamed '
callsite merge -o output "$samples/by-hand.profile"
expect_text output '^cold pinned=yes '
cp "$good" output
chmod u+w output

lines=$(wc -l <"$good")
: >empty
head -n 6 "$good" >short
sed 's/count=10 /count=11 /' "$good" >changed
sed '5s/call/c@ll/' "$good" >garbled
sed '1s/1/4/' "$good" >newer
gzip <"$good" >packed
truncate -s 9G huge
mkfifo fifo
refused missing ': cannot read: No such file'
refused empty ':1: the file is empty'
refused short ':6: the file is cut short'
refused changed ":$lines: the checksum does not match.*edited it by hand, remove the checksum"
refused garbled ':5: a line starts with .* not .c@ll'
refused newer ':1: format version 4 needs a newer callsite'
refused packed ':1: not a callsite profile: it is compressed'
refused huge ': larger than the limit of 8 GiB'
refused fifo ': a named pipe'
refused /dev/zero ': a device'

mkdir folder
expect_status 1 callsite merge -o output folder
expect_text err 'folder: no raw profile'
expect_status 1 compile folder
expect_text err 'folder: a folder.*callsite merge'
expect_status 1 compile "$samples/version-1.callsite-raw"
expect_text err 'callsite-raw:1: a raw profile; run .callsite merge'

# As an editor on another system saves it.
compile "$good"
mv library.o wanted.o
{
    printf '\357\273\277# Trained on the test suite.\r\n\r\n'
    sed 's/ /\t/; s/$/ \r/' "$good"
} >saved
compile saved
cmp wanted.o library.o

# An edit is accepted once the checksum is gone, and outlives a merge.
sed 's/^cold /notcold /; $s/.*/end/' "$good" >edited
compile edited
! cmp -s wanted.o library.o || fail "the edit changed nothing"
callsite merge -o resealed edited "$good"
expect_no_text resealed '^cold '
expect_text resealed '^notcold count=20 .* pinned=yes '

# Failing to write.
expect_status 1 callsite merge -o /dev/full "$good"
expect_text err '/dev/full: cannot write: No space left'
expect_status 1 prlimit --fsize=200 callsite merge -o output edited
expect_text err 'output: cannot write: File too large'
cmp "$good" output
[ -z "$(find . -name '.callsite-*')" ] || fail "a temporary file was left behind"
expect_status 1 capped callsite merge -o fifo "$good"
expect_status 1 callsite merge -o folder "$good"
expect_text err 'folder: cannot write: Is a directory'

# A link is written through, and permissions are kept.
chmod 640 output
ln -s output link
callsite merge -o link resealed
cmp resealed output
[ "$(stat -c %a output)" = 640 ] || fail "the permissions changed"
