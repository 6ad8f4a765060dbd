#!/bin/sh
# sccache never returns an object from another mode or profile. Its server listens on loopback.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need sccache
: >settings.toml
SCCACHE_SERVER_PORT=$(free_port)
export SCCACHE_SERVER_PORT SCCACHE_DIR="$SCRATCH/sccache" SCCACHE_CONF="$PWD/settings.toml"
# With --start-server, a server that is ready before the command listens for it is never heard.
SCCACHE_START_SERVER=1 SCCACHE_NO_DAEMON=1 SCCACHE_LOG=info sccache 2>served &
server=$!
trap 'kill $server; rm -rf "$SCRATCH"' EXIT
until grep -qs 'listening on' served; do
    kill -0 $server || fail "sccache did not start: $(cat served)"
    sleep 0.05
done

callsite build --generate -- sccache gcc -O2 -c note.c
for hint in cold notcold cold; do
    write_profile $hint profile
    callsite build --use profile -- sccache gcc -O2 -c note.c
    expect_hint note.o $hint
done
expect_status 0 sccache --show-stats
expect_text out '^Cache hits +1$'
