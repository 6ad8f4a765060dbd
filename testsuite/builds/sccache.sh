#!/bin/sh
# sccache never returns an object from another mode or profile. Its server listens on loopback.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need sccache
# Its own ten seconds are too few on a busy machine.
echo 'server_startup_timeout_ms = 60000' >settings.toml
SCCACHE_SERVER_PORT=$(free_port)
export SCCACHE_SERVER_PORT SCCACHE_DIR="$SCRATCH/sccache" SCCACHE_CONF="$PWD/settings.toml"
SCCACHE_IDLE_TIMEOUT=60 sccache --start-server
trap 'sccache --stop-server; rm -rf "$SCRATCH"' EXIT

callsite build --generate -- sccache gcc -O2 -c note.c
for hint in cold notcold cold; do
    write_profile $hint profile
    callsite build --use profile -- sccache gcc -O2 -c note.c
    expect_hint note.o $hint
done
expect_status 0 sccache --show-stats
expect_text out '^Cache hits +1$'
