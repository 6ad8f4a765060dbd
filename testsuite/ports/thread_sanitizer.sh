#!/bin/sh
# Runs the allocator's thread tests under ThreadSanitizer. The runtime would step aside for the
# sanitizer's malloc, so its functions are renamed and linked into each test.
# usage: thread_sanitizer.sh SOURCE-FOLDER RUNTIME-SOURCE...
set -eu
root=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

flags="-std=c11 -D_GNU_SOURCE -O1 -g -fsanitize=thread -fno-builtin -I$root -I$root/runtime"
renames=
for name in malloc free cfree calloc realloc reallocarray memalign aligned_alloc posix_memalign \
    valloc pvalloc malloc_usable_size malloc_trim mallopt mallinfo mallinfo2 __libc_malloc __libc_free \
    __libc_calloc __libc_realloc __libc_memalign __libc_valloc __libc_pvalloc free_sized \
    free_aligned_sized madvise malloc_stats malloc_info; do
    renames="$renames --redefine-sym $name=tested_$name"
done

# shellcheck disable=SC2086
for source in "$@" testsuite/ports/lone_symbols.c testsuite/allocator/model.c \
    testsuite/allocator/regions.c; do
    case $source in
    runtime/others/symbols.c | runtime/others/libc_heap.c | runtime/entry/freezing.c) continue ;;
    esac
    object=$(echo "${source%.c}" | tr / -).o
    ${CC:-gcc} $flags -c "$root/$source" -o "$object"
    objcopy $renames "$object"
done
for test in model regions; do
    ${CC:-gcc} -fsanitize=thread ./*-allocator-$test.o runtime-*.o ./*-ports-*.o -o $test
done

export TSAN_OPTIONS=halt_on_error=1
for seed in 1 2 3; do
    timeout 600 setarch -R ./model $seed 20000
    echo "PASS: model, seed $seed"
done
timeout 600 setarch -R ./regions many_regions_need_few_descriptors
echo "PASS: regions"
