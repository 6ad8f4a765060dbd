#!/bin/sh
# Rebuilt libraries, opened by programs with and without the runtime.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

# shellcheck disable=SC2086
for size in 40 200; do
    $CC -O2 -shared -fPIC $FLAGS -DOBJECT_SIZE=$size "$TESTSUITE/process/module.c" -o module$size.so
done
readelf -lW module40.so >headers
expect_no_text headers TLS
for copy in $(seq 200); do
    cp module40.so "copy$copy.so"
done
build_modes "$CC" opener.c

same_as_plain "200 at once" together ./copy*.so
# The same address then holds a slot of another size.
same_as_plain "closed and opened again" in-turn ./module40.so ./module40.so ./module200.so \
    ./module40.so ./module200.so

same_as_plain RTLD_DEEPBIND deepbind ./module40.so
(export CALLSITE_OPTIONS=off && same_as_plain "RTLD_DEEPBIND, off" deepbind ./module40.so)

script='import ctypes, glob
paths = glob.glob("./copy*.so")
assert paths
for path in paths:
    library = ctypes.CDLL(path)
    library.module_create.restype = ctypes.c_void_p
    library.module_release(ctypes.c_void_p(library.module_create()))
    ctypes.CDLL("libc.so.6").free(ctypes.c_void_p(library.module_create()))'
capped python3 -c "$script"
capped env LD_PRELOAD="$RUNTIME" python3 -c "$script"
