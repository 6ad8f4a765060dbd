#!/bin/sh
# Takes shop.c through both stages with the `callsite` on PATH, and compares it with the plain build.
set -eu

CC=${CC:-gcc}
ORDERS=800000
REQUESTS=5000000
ROUNDS=3

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM
cp "$(dirname "$0")/shop.c" "$work"
cd "$work"

heading() {
    printf '\n== %s\n' "$1"
}

step() {
    printf '$ %s\n' "$1"
    eval "$1"
}

milliseconds() {
    start=$(date +%s%N)
    "./$1" $ORDERS $REQUESTS >"$1.out"
    echo $((($(date +%s%N) - start) / 1000000)) >>"$1.times"
}

# A huge page counts as touched as a whole, so the hot set is measured without them.
start_server() {
    rm -f ready
    mkfifo ready
    CALLSITE_OPTIONS=huge_pages=0 "./$1" $ORDERS 10000000000 >ready &
    server=$!
    read -r _ <ready
}

stop_server() {
    kill "$server"
    wait "$server" 2>/dev/null || true
    server=
}

hot_kib() {
    echo 1 >"/proc/$server/clear_refs"
    echo 4 >"/proc/$server/clear_refs"
    sleep 0.3
    awk '/^Referenced:/ { print $2 }' "/proc/$server/smaps_rollup"
}

heading "Build, train, and build again"
step "$CC -O2 shop.c -o plain"
step "$CC -O2 \$(callsite flags --generate) shop.c -o training \$(callsite libs)"
step "CALLSITE_PROFILE_DIR=raw ./training 80000 1000000"
step "callsite merge -o shop.profile raw"
step "$CC -O2 \$(callsite flags --use shop.profile) shop.c -o guided \$(callsite libs)"

heading "The contexts that training saw, and their hints"
step "callsite show --top=4 shop.profile"

heading "The sites in the result"
step "callsite inspect guided"
step "callsite inspect guided --profile shop.profile"

heading "The named region, while it serves ten times the training load"
start_server guided
guided_hot=$(hot_kib)
step "grep -m 1 memfd:callsite /proc/$server/maps"
step "callsite regions $server"
stop_server
start_server plain
plain_hot=$(hot_kib)
stop_server

for _ in $(seq $ROUNDS); do
    milliseconds plain
    milliseconds guided
done
cmp plain.out guided.out

heading "Against the plain build (same output; best of $ROUNDS runs)"
awk -v plain_ms="$(sort -n plain.times | head -n 1)" -v plain_hot="$plain_hot" \
    -v guided_ms="$(sort -n guided.times | head -n 1)" -v guided_hot="$guided_hot" 'BEGIN {
    printf "%-10s %10s %12s\n", "", "time", "hot set"
    printf "%-10s %7d ms %8.1f MiB\n", "plain", plain_ms, plain_hot / 1024
    printf "%-10s %7d ms %8.1f MiB\n", "callsite", guided_ms, guided_hot / 1024
    printf "%-10s %10.2f %12.2f\n", "ratio", guided_ms / plain_ms, guided_hot / plain_hot
}'
