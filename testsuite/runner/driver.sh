#!/bin/sh
# Automake's test driver, and then one more result for each line `SKIP: REASON` in the test's log.
# So a part that was left out is counted and named, also when the rest of its test passed.
# usage: driver.sh AUTOMAKE-DRIVER ITS-ARGUMENT...
set -eu

previous=
for argument; do
    case $previous in
    --test-name) name=$argument ;;
    --log-file) log=$argument ;;
    --trs-file) results=$argument ;;
    --) break ;;
    esac
    previous=$argument
done

verdict=$(sh "$@")
reasons=$(grep -a '^SKIP: ' "$log" | cut -d ' ' -f 2-)

# When the whole test is skipped, its reason takes the place of the bare verdict.
if [ -n "$reasons" ] && grep -q '^:test-result: SKIP' "$results"; then
    sed -i '/^:test-result: /d' "$results"
else
    printf '%s\n' "$verdict"
fi

[ -z "$reasons" ] || printf '%s\n' "$reasons" | while read -r reason; do
    printf 'SKIP: %s: %s\n' "$name" "$reason"
    echo ':test-result: SKIP' >>"$results"
done
