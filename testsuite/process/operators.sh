#!/bin/sh
# operator new and delete, with and without a program's own.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/process/modes.sh
. "$TESTSUITE/process/modes.sh"

for replace in 0 1 2 3; do
    build_modes "$CXX" operators.cc -std=c++17 -DREPLACE=$replace
    same_as_plain "replacement $replace"
done
(export CALLSITE_OPTIONS=off && same_as_plain "off")

for replace in 0 1; do
    build_modes "$CXX" operators.cc -std=c++17 -DREPLACE=$replace -static-libstdc++ -fno-pie -no-pie
    same_as_plain "replacement $replace, with the C++ library linked in"
done

$CXX -std=c++17 -O2 -shared -fPIC -DREPLACE=1 -DONLY_REPLACEMENTS \
    "$TESTSUITE/process/operators.cc" -o libreplace.so
build_modes "$CXX" operators.cc -std=c++17 -DREPLACED_ELSEWHERE -L. -lreplace -Wl,-rpath,"$PWD"
same_as_plain "a library's replacement"
expect_no_text expected '^0 news'

link_with_runtime hot_cold "$CXX" -std=c++17 -I"$TESTSUITE/.." "$TESTSUITE/process/hot_cold.cc"
capped ./hot_cold
limited ./hot_cold
