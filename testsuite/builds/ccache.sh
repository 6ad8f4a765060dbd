#!/bin/sh
# ccache never returns an object from another mode or profile, wherever it stands.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need ccache
CCACHE_DIR=$SCRATCH/ccache
export CCACHE_DIR
unset CCACHE_DISABLE CCACHE_STATSLOG
# ccache distrusts files that have only just changed.
touch -d '1 minute ago' note.c note.h

check_object() {
    gcc -shared -o libnote.so note.o
    if [ "$1" = plain ]; then expect_plain libnote.so; else expect_hint libnote.so "$1"; fi
}

# cycle COMPILER...
cycle() {
    rm -rf "$CCACHE_DIR"
    set -- "$@" -O2 -fPIC -c note.c
    "$@"
    expect_status 0 callsite build -- "$@"
    check_object unknown
    for hint in cold notcold; do
        write_profile $hint profile
        expect_status 0 callsite build --use profile -- "$@"
        expect_text err 'rewrote 1 site'
        check_object $hint
    done
    expect_status 0 callsite build --use profile -- "$@"
    expect_text err 'took 1 more unit from ccache'
    expect_no_text err warning
    check_object notcold
    "$@"
    check_object plain
}

cycle ccache gcc

mkdir masquerade
ln -s "$(command -v ccache)" masquerade/gcc
PATH=$PWD/masquerade:$PATH
cycle gcc

# Flags that are set by hand: with a digest, with one that goes out of date, and without.
stored=$(callsite flags --use profile)
for hint in cold notcold; do
    write_profile $hint profile
    touch -d '1 minute ago' profile
    eval "gcc $(callsite flags --use profile) -O2 -fPIC -c note.c"
    check_object $hint
    eval "gcc $stored -O1 -fPIC -c note.c"
    check_object $hint
    gcc -fplugin="$PLUGIN" -fplugin-arg-callsite-use=profile -O2 -fPIC -c note.c
    check_object $hint
done

# What shows the profile to ccache leaves the preprocessed source as good as it was.
gcc -O2 -g -E -o plain.i note.c
gcc -O2 -g -E -o marked.i -fplugin="$PLUGIN" -fplugin-arg-callsite-use=profile note.c
expect_text marked.i '^# [0-9]+ "profile"$'
gcc -O2 -g -Werror -pedantic -S plain.i marked.i
cmp plain.s marked.s
