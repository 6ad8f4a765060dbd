#!/bin/sh
# Turns jemalloc's archive into one object that shares no name with the rest of the process.
# usage: private_jemalloc.sh ARCHIVE OUTPUT, with CC and OBJCOPY in the environment
set -eu
archive=$1
output=$2

# Only what the extended interface needs is taken, which leaves out jemalloc's operator new.
$CC -r -nostdlib -Wl,-u,mallocx -o "$output" "$archive"

# The runtime starts jemalloc when it first needs it, so the constructor goes.
set -- --remove-section=.init_array --remove-section=.rela.init_array \
    --redefine-sym je_opt_cache_oblivious=private_jemalloc_cache_oblivious

# private_jemalloc.c stands in for these.
for name in malloc_conf secure_getenv readlink exp log round _Unwind_Backtrace _Unwind_GetIP; do
    set -- "$@" --redefine-sym "$name=private_jemalloc_$name"
done
for name in mallocx dallocx sallocx xallocx mallctl mallctlnametomib mallctlbymib malloc_message \
    private_jemalloc_malloc_conf private_jemalloc_cache_oblivious; do
    set -- "$@" --keep-global-symbol="$name"
done
$OBJCOPY "$@" "$output"
