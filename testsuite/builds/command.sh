#!/bin/sh
# How `callsite build` treats its command: status, signals, nesting and the closing line.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

mkdir "$SCRATCH/tmp"
TMPDIR=$SCRATCH/tmp
export TMPDIR

expect_status 2 callsite build
expect_status 1 callsite build -- no-such-command
expect_text err 'no-such-command: No such file'
expect_status 42 callsite build -- sh -c 'exit 42'
expect_text err 'warning: rewrote 0 sites: no compiler ran'
expect_status 0 callsite build -- gcc -c main.c
expect_text err 'warning: rewrote 0 sites: .*calls no allocator'
expect_status 0 callsite build -- gcc -fPIC -c note.c
for relink in 'gcc -o notes main.c note.o' 'gcc -s -o notes main.o note.o' 'gcc -shared note.o'; do
    expect_status 0 callsite build -- sh -c "$relink"
    expect_text err '^callsite build: linked 1 file whose sites an earlier build rewrote$'
    expect_no_text err warning
done
gcc -c note.c -o plain.o
expect_status 0 callsite build -- gcc -o notes main.o plain.o
expect_text err 'warning: rewrote 0 sites: .*gains only the runtime'

# The command's streams and arguments are its own.
# shellcheck disable=SC2016 # The inner shell expands it.
echo input | expect_status 0 callsite build sh -c 'cat; echo "[$1]"' sh '--generate  x'
[ "$(cat out)" = "$(printf 'input\n[--generate  x]')" ] || fail "the output is $(cat out)"

expect_status 143 callsite build -- sh -c 'kill -TERM $$'
mkfifo ready
callsite build -- sh -c 'trap "exit 9" TERM; echo >ready; while :; do sleep 0.05; done' 2>err &
builder=$!
read -r _ <ready
kill -TERM $builder
status=0
wait $builder || status=$?
[ $status = 9 ] || fail "the signal did not reach the command: status $status"

# A bad profile stops the build before it starts, unless it is lenient.
echo nonsense >bad
expect_status 1 callsite build --use bad -- touch started
expect_text err 'bad:1: '
[ ! -e started ] || fail "the command ran"
expect_status 0 callsite build --use bad --plugin-arg lenient -- gcc -Werror -c note.c
expect_text err 'warning: bad:1: .*without it'
expect_text err 'rewrote 1 site in 1 unit, 0 cold$'
expect_status 1 callsite build --plugin-arg no-such-argument -- gcc -c note.c
expect_text err 'no-such-argument'

# An inner build's mode wins, and one that names none keeps the outer mode. Both count the work.
write_profile cold cold.profile
write_profile notcold notcold.profile
compile='gcc -O2 -fPIC -shared -o libnote.so note.c'
expect_status 0 callsite build --use notcold.profile -- \
    sh -c "callsite build --use cold.profile -- $compile"
[ "$(grep -c 'rewrote 1 site in 1 unit, 1 cold$' err)" = 2 ] || fail "$(cat err)"
expect_hint libnote.so cold
expect_status 0 callsite build --use notcold.profile -- sh -c "callsite build -- $compile"
expect_hint libnote.so notcold

[ -z "$(ls "$TMPDIR")" ] || fail "sessions were left behind: $(ls "$TMPDIR")"
