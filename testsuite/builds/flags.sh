#!/bin/sh
# `callsite flags` and `callsite libs`, used as a shell and as make use them.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

# shellcheck disable=SC2046 # The output is meant to be split.
build() {
    gcc -O2 $(callsite flags "$@") -o notes main.c note.c -Wl,--as-needed $(callsite libs)
}

build
expect_rewritten notes
expect_runtime notes
expect_status 0 ./notes

# <callsite.h> is found, and the runtime is kept though nothing refers to it.
echo 'int main(void) { return CALLSITE_UNKNOWN; }' >empty.c
eval "gcc $(callsite flags) -include callsite.h -o empty empty.c -Wl,--as-needed $(callsite libs)"
expect_runtime empty

# Awkward characters in the profile's path survive word splitting, and it is absolute.
mkdir 'a b=c=d'
profile="a b=c=d/\$x '%41'.profile"
write_profile cold "$profile"
build --use "$profile"
expect_hint notes cold
callsite flags --use "$profile" >before
(cd / && xargs gcc -c -o /dev/null "$SCRATCH/source/note.c") <before

write_profile notcold "$profile"
callsite flags --use "$profile" >after
! cmp -s before after || fail "the flags do not show that the profile changed"

expect_status 1 callsite flags --use missing
expect_text err 'missing: .*No such file'
expect_status 1 callsite flags --use .
expect_text err 'callsite merge'
build --use missing --plugin-arg lenient 2>err
expect_text err 'warning: .*missing'

# Neither that nor a stale profile fails a build with -Werror.
eval "gcc -Werror -c note.c $(callsite flags --use missing --plugin-arg lenient)"
printf 'callsite-profile 1\ncold note_create+9>calloc\nend\n' >stale
expect_status 0 eval "gcc -Werror -c note.c $(callsite flags --use stale)"
expect_text err 'is stale'

expect_status 2 callsite flags --generate --use "$profile"
expect_status 2 callsite flags --plugin-arg ''
expect_status 2 callsite libs extra

# The plugin is chosen by the compiler's version.
expect_status 1 env CC='gcc -U__GNUC__ -D__GNUC__=99' callsite flags
expect_text err 'no plugin for GCC 99 .*PLUGIN_GCC='
expect_status 1 callsite flags --compiler 'gcc -D__clang__'
expect_text err 'only with GCC'
expect_status 1 callsite flags --compiler no-such-compiler
expect_text err 'no-such-compiler'

# An installed tree may be moved, to a path with a space too, and reached through a link.
stage=${STAGE_LIBDIR%/stage/*}/stage
tool=$(command -v callsite)
cp -R "$stage" "$SCRATCH/moved tree"
ln -s "$SCRATCH/moved tree${tool#"$stage"}" moved
eval "gcc $(./moved flags) -o notes main.c note.c $(./moved libs)"
expect_status 0 ldd ./notes
expect_text out 'moved tree/.*libcallsite'
expect_status 0 ./moved build -- gcc -o notes main.c note.c
expect_rewritten notes
expect_status 0 ldd ./notes
expect_text out 'moved tree/.*libcallsite'
