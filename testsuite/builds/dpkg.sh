#!/bin/sh
# dpkg-buildpackage, with a runtime that no package owns.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need dpkg-buildpackage
ln -sf gcc "$SCRATCH/compilers/$(dpkg-architecture -q DEB_HOST_GNU_TYPE)-gcc"
expect_status 0 callsite build -- dpkg-buildpackage -B --no-sign -d
expect_rewritten libnote.so.1
expect_runtime debian/tmp/usr/bin/notes
dpkg-deb --field ../notes_1_*.deb Depends >depends
expect_text depends 'libc6 .*its-own-entry|its-own-entry.*libc6 '
expect_no_text depends callsite

# Other libraries are checked as strictly as before.
rm debian/shlibs.local
callsite build -- dpkg-shlibdeps -O -l. debian/tmp/usr/bin/notes 2>err && fail "libnote passed"
expect_text err 'no dependency information found for .*libnote'
