#!/bin/sh
# The C library's own free and its kin accept the runtime's objects.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"
MODES="preloaded rebuilt"

echo 'extern "C" void delete_array(char *array) { delete[] array; }' >deep.cc
$CXX -O2 -shared -fPIC deep.cc -o deep.so
build_library early.so "$CC" past_runtime.c -DEARLY -Wl,--no-as-needed -lc
build_modes "$CC" past_runtime.c ./early.so
list_scenarios ./plain
for scenario in $SCENARIOS; do
    same_as_plain "$scenario" "$scenario"
done
CALLSITE_OPTIONS=stats ./rebuilt looked_up_by_name 2>err
expect_text err 'bytes at exit'

# shellcheck disable=SC2046 # The flags are several words.
link_with_runtime training "$CC" -D_GNU_SOURCE -O2 -w -I"$TESTSUITE/.." \
    $(callsite flags --compiler "$CC" --generate) "$TESTSUITE/process/past_runtime.c" ./early.so
for scenario in looked_up_by_name looked_up_by_constructor; do
    expect_status 0 capped ./training $scenario
done

# A runtime that has stepped aside leaves the C library as it is.
cat >where.c <<'END'
#include <dlfcn.h>
#include <stdio.h>
int main(void)
{
    Dl_info module;
    return !dladdr(dlsym(dlopen("libc.so.6", RTLD_NOW), "free"), &module) ||
           puts(module.dli_fname) < 0;
}
END
link_with_runtime where "$CC" -D_GNU_SOURCE where.c
expect_status 0 ./where
expect_text out libcallsite
for setting in CALLSITE_OPTIONS=off LD_PRELOAD=libc_malloc_debug.so.0; do
    expect_status 0 env $setting ./where
    expect_text out 'libc\.so'
done

# Where the symbols cannot be made writable, it steps aside.
if can_test "a refused mprotect" "there is no seccomp" refusing mprotect 3 true; then
    expect_status 0 refusing mprotect 3 env CALLSITE_OPTIONS=stats ./rebuilt looked_up_by_name
    expect_text err 'another allocator serves'
fi
