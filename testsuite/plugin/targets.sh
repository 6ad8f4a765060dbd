#!/bin/sh
# Rebuilt code links and runs in each of x86's code models, and with narrow pointers.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

$CC -dumpmachine | grep -q ^x86_64 || skip "the compiler is not for x86-64"

echo 'int run(void); int main(void) { return run(); }' >main.c
cat >profile <<'END'
callsite-profile 2
notcold count=20000 bytes=320000 live=300000 checked_malloc+2>malloc directly+3>checked_malloc[0/2]
cold count=20000 bytes=320000 live=300000 checked_malloc+2>malloc directly+4>checked_malloc[1/2]
end
END
cat >bare.c <<'END'
void *malloc(__SIZE_TYPE__), *(*hook)(unsigned, unsigned), *object;
void allocate(void) { object = hook(2, 8), object = malloc(8); }
END
cp "$TESTSUITE/plugin/hook_owner.c" "$TESTSUITE/plugin/hook_user.c" .

# runs TARGET: ./app works, and with the runtime if there is one for that target.
runs() {
    capped ./app >out || fail "without the runtime, with $flags"
    [ "$1" = -m32 ] || capped env LD_PRELOAD="$RUNTIME" ./app >out || fail "with $flags"
}

# shellcheck disable=SC2086 # The flags are several words.
for stage in '' -fplugin-arg-callsite-use=profile -fplugin-arg-callsite-generate; do
    common="-O2 -fchecking -fplugin=$PLUGIN $stage"
    for target in -m32 -mx32; do
        $CC $common $target -fPIC -shared -nostdlib bare.c -o bare.so
    done
    for target in -mcmodel=medium -mcmodel=large -m32; do
        can_test "programs with $target" "a plain one does not build" \
            $CC $target hook_owner.c hook_user.c main.c -o app || continue
        for flags in "$common $target -fPIE -pie" "$common $target -fno-pie -no-pie"; do
            $CC $flags hook_owner.c hook_user.c main.c -o app
            runs $target
        done
        flags="$common $target -fPIC -shared"
        $CC $flags hook_owner.c hook_user.c -o libhooks.so
        $CC $target main.c -L. -lhooks -Wl,-rpath,"$PWD" -o app
        runs $target
    done
done
