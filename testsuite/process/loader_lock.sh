#!/bin/sh
# No allocation function waits for the loader, or disturbs dlerror.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"
MODES="preloaded rebuilt"

build_library holder.so "$CC" loader_lock.c -DHOLDER
$CXX -std=c++17 -O2 -fPIC -I"$TESTSUITE/.." -c "$TESTSUITE/process/failing_new.cc"
$CXX -shared failing_new.o -o shared.so
$CXX -shared failing_new.o -static-libstdc++ -o linked-in.so

build_modes "$CC" loader_lock.c -rdynamic
same_as_plain "C"
(export CALLSITE_OPTIONS=off && same_as_plain "C, off")
can_test "C++" "its exceptions wait for the loader in a plain build too" \
    library_calls ./shared.so libgcc_s _dl_find_object || exit 0
same_as_plain "a C++ library that is opened late" ./shared.so
same_as_plain "a module with the C++ library linked in" ./linked-in.so

build_modes "$CC" loader_lock.c -rdynamic -Wl,--no-as-needed ./shared.so
same_as_plain "a C++ library from the start" ./shared.so

# An empty name opens the program itself.
link_with_runtime linked "$CXX" plain.o failing_new.o -rdynamic -pthread -static-libstdc++
expect_status 0 run_mode linked ''
