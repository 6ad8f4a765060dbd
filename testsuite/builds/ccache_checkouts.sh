#!/bin/sh
# Checkouts that hold the same profile share ccache's objects.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need ccache
export CCACHE_DIR="$SCRATCH/ccache"
unset CCACHE_DISABLE CCACHE_STATSLOG CCACHE_BASEDIR
mkdir masquerade
ln -s "$(command -v ccache)" masquerade/gcc
for checkout in one deeper/two; do
    mkdir -p $checkout/sub
    cp note.c note.h $checkout/sub
    touch -d '1 minute ago' $checkout/sub/*
done

# Each compiles in another folder than the one where the profile is named.
compile() {
    echo "cd sub && $* -O2 -MD -c $folder/note.c"
}
by_flags() {
    sh -c "$(compile ccache gcc "$(callsite flags --use "$PWD/a b.profile")")"
}
in_front() {
    callsite build --use 'a b.profile' -- sh -c "$(compile ccache gcc)"
}
behind() {
    PATH=$SCRATCH/source/masquerade:$PATH callsite build --use 'a b.profile' -- sh -c "$(compile gcc)"
}

# try WAY CHECKOUT HINT HITS
try() (
    cd "$2"
    folder=${CCACHE_BASEDIR:+$PWD/sub}
    folder=${folder:-.}
    write_profile "$3" 'a b.profile'
    ccache --zero-stats >/dev/null
    $1
    hits=$(ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { n += $2 } END { print n }')
    [ "$hits" = "$4" ] || fail "$*: $hits hits"
    expect_hint sub/note.o "$3"
    expect_text sub/note.d ' \.\./a\\ b\.profile'
)

shares() {
    rm -rf "$CCACHE_DIR"
    try "$1" one cold 0
    try "$1" deeper/two cold 1
}

shares by_flags
export CCACHE_BASEDIR="$PWD"
for way in by_flags in_front behind; do
    shares $way
    try $way deeper/two notcold 0
done
