#!/bin/sh
# Calls through allocation hooks, and to another file's plain wrapper, are sites in every kind of
# link. A function that has been replaced is still called.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

owner=$TESTSUITE/plugin/hook_owner.c
user=$TESTSUITE/plugin/hook_user.c
echo 'int run(void); int main(void) { return run(); }' >main.c
cat >profile <<'END'
callsite-profile 2
notcold count=20000 bytes=320000 live=300000 checked_malloc+2>malloc directly+3>checked_malloc[0/2]
notcold count=20000 bytes=320000 live=300000 checked_malloc+2>malloc directly+4>checked_malloc[1/2]
end
END
with_plugin="-O2 -fchecking -fplugin=$PLUGIN"
use=-fplugin-arg-callsite-use=profile

# expect_layout STANDARD HOOK DIRECT: of ./app, which must also run without the runtime.
expect_layout() {
    capped ./app >/dev/null || fail "without the runtime, with $flags"
    layout=$(capped env LD_PRELOAD="$RUNTIME" ./app | cut -d' ' -f2 | xargs)
    [ "$layout" = "$*" ] || fail "with $flags the objects are $layout, not $*"
}

find_linkers
# shellcheck disable=SC2086 # The flags are several words.
for linker in $LINKERS; do
    for flags in -pie '-fno-pie -no-pie' '-ffunction-sections -Wl,--gc-sections'; do
        flags="$flags -fuse-ld=$linker"
        $CC $with_plugin $flags "$owner" "$user" main.c -o app
        expect_layout apart apart mixed
    done

    flags="-fPIC -shared -fuse-ld=$linker"
    $CC $with_plugin $use $flags "$owner" "$user" -o libhooks.so
    $CC main.c -L. -lhooks -Wl,-rpath,"$PWD" -o app
    nm -D libhooks.so >symbols
    expect_no_text symbols 'callsite\.wrapper'
    expect_layout apart apart mixed
done

# shellcheck disable=SC2086
if $CC -dumpmachine | grep -q ^x86_64; then
    for flags in -pie '-fno-pie -no-pie' '-flto=2 -flto-partition=max -fno-inline -fno-ipa-cp'; do
        $CC $with_plugin $use $flags "$owner" "$user" main.c -o app
        expect_layout apart apart apart
    done
fi

# A wrapper that the link replaces is called every time, also when it calls the original.
cat >wrap.c <<'END'
void *__real_checked_malloc(unsigned long size);
void *__wrap_checked_malloc(unsigned long size) { return __real_checked_malloc(size); }
END
flags=-Wl,--wrap=checked_malloc
$CC -O2 -c wrap.c
# shellcheck disable=SC2086
$CC $with_plugin $use $flags "$owner" "$user" main.c wrap.o -o app
expect_layout apart apart mixed

flags='a wrapper that was not rebuilt'
$CC -O2 -c "$owner"
# shellcheck disable=SC2086
$CC $with_plugin $use hook_owner.o "$user" main.c -o app
expect_layout apart mixed mixed

expect_status 0 callsite inspect app
expect_text out '^hook_user\.c:28 +malloc .*,hook +through_standard_hook$'

# A hook asks for no C library, weakens no other reference to it, and keeps no wrapper in the link.
cat >bare.c <<'END'
void *malloc(unsigned long), *calloc(unsigned long, unsigned long), missing(void);
void *(*hook)(unsigned long), *(*zeros)(unsigned long, unsigned long), *object;
void _start(void) { object = hook(8); object = zeros(2, 8); }
#ifdef MORE
static void *checked(unsigned long size) { void *p = malloc(size); if (!p) missing(); return p; }
void unused(void) { hook = checked; }
void *merged(unsigned long size) { void *p = malloc(size); return p ? __builtin_memset(p, 0, size) : p; }
#endif
END
# shellcheck disable=SC2086
$CC $with_plugin -DMORE -ffunction-sections -c bare.c
nm bare.o >symbols
expect_text symbols ' U calloc$'
$CC -nostartfiles -Wl,--gc-sections bare.o -o bare
# shellcheck disable=SC2086
$CC $with_plugin -nostdlib -static bare.c -o bare
