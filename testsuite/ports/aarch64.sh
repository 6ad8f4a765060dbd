#!/bin/sh
# Cross-compiles the runtime for aarch64, and runs its tests under qemu-user with 4 KiB and 64 KiB
# pages. It needs gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user, and unpacks Debian's
# arm64 CUnit without installing it.
# usage: aarch64.sh SOURCE-FOLDER RUNTIME-SOURCE...
set -eu
root=$1
shift
export CC=aarch64-linux-gnu-gcc OBJCOPY=aarch64-linux-gnu-objcopy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

private_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null \
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o APT::Sandbox::User="$(id -un)" "$@"
}
mkdir -p lists/partial
private_apt update
private_apt download libcunit1-dev
for package in *.deb; do
    dpkg-deb -x "$package" .
done
libraries=usr/lib/aarch64-linux-gnu

compile() {
    $CC -std=c11 -D_GNU_SOURCE -O2 -Wall -Wextra -fno-builtin -pthread -Iusr/include -I"$root" \
        -I"$root/runtime" "$@"
}
for source; do
    shift
    set -- "$@" "$root/$source"
done
compile -shared -fPIC -fvisibility=hidden -Wl,-z,now,-z,defs,-z,initfirst \
    -Wl,--version-script="$root/runtime/exports.map" "$@" -o libcallsite.so
compile "$root/testsuite/unit/classes.c" "$root/runtime/pools/classes.c" $libraries/libcunit.a -o classes
for test in allocator/model allocator/placement allocator/regions process/interface; do
    compile -w "$root/testsuite/$test.c" -L. -lcallsite -Wl,-rpath,"$work" -o "${test#*/}"
done
compile -w "$root/testsuite/process/interface.c" -o interface-plain

emulate() {
    timeout 600 qemu-aarch64 -L /usr/aarch64-linux-gnu -p "$page" "$@"
}

status=0
check() {
    if emulate "$@" >output; then
        echo "PASS: $* ($page-byte pages)"
    else
        echo "FAIL: $* ($page-byte pages)"
        status=1
    fi
}

for page in 4096 65536; do
    check ./classes
    check ./model 1 20000
    check ./interface
    emulate ./interface-plain | cmp - output || status=1
    for program in placement regions; do
        scenarios=$(emulate ./$program)
        for scenario in ${scenarios:?$program lists no scenario}; do
            check ./$program "$scenario"
        done
    done
done
exit $status
