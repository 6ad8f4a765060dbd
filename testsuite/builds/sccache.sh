#!/bin/sh
# sccache never returns an object from another mode or profile. Its server listens on loopback.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need sccache
: >empty.toml
SCCACHE_SERVER_PORT=$(free_port)
export SCCACHE_SERVER_PORT SCCACHE_DIR="$SCRATCH/sccache" SCCACHE_CONF="$PWD/empty.toml"
# With --start-server, a server that is ready before the command listens for it is never heard.
serve env SCCACHE_START_SERVER=1 SCCACHE_NO_DAEMON=1 SCCACHE_LOG=info sccache

callsite build --generate -- sccache gcc -O2 -c note.c
for hint in cold notcold cold; do
    write_profile $hint profile
    callsite build --use profile -- sccache gcc -O2 -c note.c
    expect_hint note.o $hint
done
expect_status 0 sccache --show-stats
expect_text out '^Cache hits +1$'
