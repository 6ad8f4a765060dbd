#!/bin/sh
# usage: check_compilers.sh SOURCE-FOLDER TARGETS GCC...
#
# Runs `make TARGETS` for each GCC, in a folder of its own under compilers/. There it is the
# system's compiler: `gcc`, `g++`, `cc` and `c++` all mean it, and it builds callsite too.
set -eu
source=$1
targets=$2
shift 2
: "${1:?no compiler is named}"
target=$(gcc -dumpmachine)

provide() {
    tool=$(printf '%s\n' "$gcc" | sed "s/\(.*\)gcc/\1$2/")
    [ -x "bin/$1" ] || printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$tool" "${3:-}" >"bin/$1"
    chmod +x "bin/$1"
}

check() {
    # A GCC from elsewhere may bring an older C library than the one that its programs run on, and
    # may not know the folders that Debian keeps for each architecture.
    system=--sysroot=/
    [ -n "$("$gcc" -print-multiarch)" ] ||
        system="$system -B/usr/lib/$target -idirafter /usr/include/$target"
    mkdir -p bin
    for name in gcc cc "$target-gcc"; do
        provide "$name" gcc "$system"
    done
    for name in g++ c++ "$target-g++"; do
        provide "$name" g++ "$system"
    done
    for name in gcov gcov-tool gcc-ar gcc-nm gcc-ranlib; do
        provide "$name" "$name"
    done
    PATH=$PWD/bin:$PATH
    [ -f Makefile ] || "$source/configure" --enable-werror || return
    # shellcheck disable=SC2086 # A list.
    ${MAKE:-make} $targets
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
    if (cd "$folder" && check) >"$folder/check.log" 2>&1; then
        echo "PASS: $compiler"
        grep -E '^# PASS:| done: ' "$folder/check.log" | tail -n 1
    else
        echo "FAIL: $compiler, see $folder/check.log"
        grep -E '^(FAIL|ERROR):' "$folder/check.log" || true
        status=1
    fi
    grep '^SKIP:' "$folder/check.log" || true
done
exit "$status"
