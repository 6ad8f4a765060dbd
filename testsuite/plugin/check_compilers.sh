#!/bin/sh
# usage: check_compilers.sh SOURCE-FOLDER TESTS GCC...
#
# Builds the project for each GCC in a folder of its own under compilers/, and runs TESTS, or all
# of them, with that GCC and the g++ beside it.
set -eu
source=$1
tests=$2
shift 2
: "${1:?no compiler is named}"

check() {
    cxx=$(printf '%s\n' "$1" | sed 's/\(.*\)gcc/\1g++/')
    [ -f Makefile ] || "$source/configure" PLUGIN_GCC="$1" || return
    TEST_CC=$1 TEST_CXX=$cxx ${MAKE:-make} check ${tests:+"TESTS=$tests"}
}

status=0
for compiler; do
    gcc=$(command -v "$compiler") || {
        echo "FAIL: $compiler is not installed"
        status=1
        continue
    }
    gcc=$(realpath -s "$gcc")
    folder=compilers/$("$gcc" -dumpmachine)-$("$gcc" -dumpfullversion)
    mkdir -p "$folder"
    if (cd "$folder" && check "$gcc") >"$folder/check.log" 2>&1; then
        echo "PASS: $compiler, $(grep -c '^PASS:' "$folder/check.log") tests"
    else
        echo "FAIL: $compiler, see $folder/check.log"
        grep -E '^(FAIL|ERROR):' "$folder/check.log" || true
        status=1
    fi
    grep '^SKIP:' "$folder/check.log" || true
done
exit "$status"
