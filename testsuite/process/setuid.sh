#!/bin/sh
# A setuid program ignores the settings.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

[ "$(id -u)" -eq 0 ] || skip "only root can give a program to another user"
chmod 755 .
cp "$(command -v id)" id
chown 65534 id 2>/dev/null || skip "there is no other user here"
chmod u+s id
[ "$(./id -u)" -eq 65534 ] || skip "the setuid bit has no effect here"

# The other user must be able to read the runtime.
install -m 755 "$RUNTIME" .
echo 'int main(void) { return 0; }' >program.c
$CC program.c -Wl,--no-as-needed ./libcallsite.so.1 -Wl,-rpath,"$PWD" -o program
CALLSITE_OPTIONS=nonsense expect_status 0 ./program
expect_text err nonsense
chown 65534 program
chmod u+s program
CALLSITE_OPTIONS=nonsense expect_status 0 ./program
expect_no_text err nonsense
