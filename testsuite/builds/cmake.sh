#!/bin/sh
# CMake, which remembers the path of the shim that it was configured with.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need cmake
expect_status 0 callsite build -- sh -c 'cmake -B build && cmake --build build'
expect_text err 'rewrote 1 site in 2 units'
expect_notes build/notes build/libnote.so
expect_no_text build/implicit callsite

# An empty entry in the rpath would load libraries from the current folder.
cmake --install build --prefix "$SCRATCH/prefix" >/dev/null
expect_runtime "$SCRATCH/prefix/bin/notes"
cmake -B plain >/dev/null
cmake --build plain >/dev/null
cmake --install plain --prefix "$SCRATCH/plain" >/dev/null
has_empty_entry='path: .*(\[:|::|:\])'
if can_test "the installed rpath" "the compiler's own rpath leaves an empty entry" \
    sh -c "! readelf --dynamic '$SCRATCH/plain/bin/notes' | grep -E '$has_empty_entry'"; then
    expect_no_text dynamic "$has_empty_entry"
fi

write_profile cold profile
expect_status 0 callsite build --use profile -- cmake --build build --clean-first
expect_hint build/libnote.so cold

expect_status 0 cmake --build build --clean-first
expect_plain build/libnote.so
expect_plain build/notes

# A cache that was emptied is filled again with the same paths.
rm -r "$XDG_CACHE_HOME"
expect_status 0 callsite build -- cmake --build build --clean-first
expect_notes build/notes build/libnote.so
