#!/bin/sh
# Autoconf and libtool, with `callsite build` and with the specs file.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need autoreconf
need libtoolize
autoreconf -i 2>/dev/null
mkdir build
cd build
expect_status 0 callsite build --generate -- ../configure --prefix="$SCRATCH/prefix"
expect_text out 'GNU libc compatible malloc... yes'
expect_text out 'for mallocx... no'
expect_text out 'for malloc_with_data... no'
expect_text err 'rewrote 0 sites: the command only configured'
[ -z "$(find . -name '*.callsite-raw')" ] || fail "a probe was trained"
expect_status 0 callsite build -- make install
expect_text err 'rewrote 1 site in 2 units'
LD_LIBRARY_PATH=$SCRATCH/prefix/lib
export LD_LIBRARY_PATH
expect_notes "$SCRATCH/prefix/bin/notes" "$SCRATCH/prefix/lib/libnote.so"
expect_no_text "$SCRATCH/prefix/share/note.pc" callsite
expect_no_text "$SCRATCH/prefix/lib/libnote.la" callsite

# Under -flto the rewriting happens in the shared link, from which libtool drops -fplugin.
# The specs file holds the configured paths, so point it at the staged ones.
sed "s|${STAGE_LIBDIR##*/stage}/callsite/|$STAGE_LIBDIR/callsite/|g" \
    "$(dirname "$PLUGIN")/callsite.specs" >"$SCRATCH/callsite.specs"
expect_status 0 make clean install CFLAGS="-O2 -flto -specs=$SCRATCH/callsite.specs"
LD_LIBRARY_PATH=$LD_LIBRARY_PATH:$STAGE_LIBDIR
expect_notes "$SCRATCH/prefix/bin/notes" "$SCRATCH/prefix/lib/libnote.so"

gcc -specs="$SCRATCH/callsite.specs" -static -o static ../main.c ../note.c
expect_status 0 ./static
gcc -specs="$SCRATCH/callsite.specs" -o by_hand ../by_hand.c
expect_status 0 ./by_hand
write_profile cold profile
gcc -specs="$SCRATCH/callsite.specs" -fplugin-arg-callsite-use=profile -o notes ../main.c ../note.c
expect_hint notes cold
