#!/bin/sh
# What a build with a profile leaves besides its code: dependencies, symbols and its record.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
cases=$TESTSUITE/compile/contexts

use() {
    profile=$1
    shift
    $CC -O2 -fplugin="$PLUGIN" -fplugin-arg-callsite-use="$profile" "$@"
}

cp "$cases/clone_recursion.profile" 'my app.profile'
use 'my app.profile' -MD -MP -c "$cases/clone_recursion.c" -o app.o
expect_text app.d '^my\\ app\.profile:'
use 'my app.profile' -MM "$cases/clone_recursion.c" >listed
expect_text listed 'my\\ app\.profile'

use absent.profile -fplugin-arg-callsite-lenient -MD -c "$cases/clone_recursion.c" -o bare.o 2>err
expect_no_text bare.d absent

# A debugger finds a clone under its source name.
use 'my app.profile' -g "$cases/clone_recursion.c" -o app
address=$(nm app | sed -n 's/ t pong\.callsite_cold\.0.*//p')
[ -n "$address" ] || fail "no clone of pong: $(nm app)"
addr2line -f -i -e app "$address" >found
expect_text found '^pong'
expect_text found 'clone_recursion\.c:[1-9]'

# Debug information changes no code.
use 'my app.profile' "$cases/clone_recursion.c" -o app-g0
for each in app app-g0; do
    objcopy -O binary --only-section=.text $each $each.text
done
cmp app.text app-g0.text

strip app
expect_status 0 callsite inspect app --profile 'my app.profile'
expect_text out '^Hinted: 100% '
objcopy --dump-section .note.callsite.plan=whole app
head -c -4 whole >short
objcopy --update-section .note.callsite.plan=short app broken
expect_status 1 callsite inspect broken --profile 'my app.profile'
expect_text err 'broken: .*damaged'
