#!/bin/sh
# distcc, with a server of its own on loopback.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need distcc
need distccd
port=$(free_port)
# Started by root, the server becomes another user.
serve env TMPDIR=/tmp distccd --daemon --no-detach --log-stderr --log-level info --jobs 1 \
    --listen 127.0.0.1 --allow 127.0.0.1 --port "$port"
export DISTCC_DIR="$SCRATCH" DISTCC_HOSTS="127.0.0.1:$port" DISTCC_FALLBACK=0
expect_status 0 distcc gcc -O2 -c note.c

write_profile cold profile
compiles_here() {
    expect_status 0 callsite build --use profile -- "$@" -O2 -c note.c
    expect_text err 'distcc compiled on this machine only'
    expect_hint note.o cold
}
compiles_here distcc gcc
if can_test "ccache with distcc" "ccache is not installed" command -v ccache; then
    compiles_here env CCACHE_DIR="$SCRATCH/ccache" CCACHE_PREFIX=distcc ccache gcc
fi

expect_status 0 callsite build -- env DISTCC_HOSTS="$DISTCC_HOSTS" distcc gcc -O2 -c note.c
expect_text err 'what distcc compiles on other hosts is not rewritten'
expect_no_text err 'no compiler ran'

mkdir masquerade
ln -s "$(command -v distcc)" masquerade/gcc
PATH=$PWD/masquerade:$PATH
compiles_here gcc
