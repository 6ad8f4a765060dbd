#!/bin/sh
# In a chroot of Debian: builds and installs callsite's RPMs, and rebuilds a package with them.
# rpm does not know what dpkg has installed, hence --nodeps.
set -eux
cd /job
tar -xf callsite-*.tar.gz
apt-get build-dep -qy -Pnocheck ./callsite-*/
apt-get install -qy --no-install-recommends rpm

# Debian's rpm would use /usr/lib64, where its loader does not look. The flags are a distribution's.
cat >~/.rpmmacros <<END
%_libdir /usr/lib/$(gcc -print-multiarch)
%_topdir /job/rpm
%optflags -O2 -g -flto=auto -ffat-lto-objects -D_FORTIFY_SOURCE=3 -fstack-protector-strong
END
rpmbuild --nodeps --without check -tb callsite-*.tar.gz
rpm --query --package --provides rpm/RPMS/*/*.rpm >provides
[ "$(grep -c '^libcallsite\.so\.1(' provides)" -eq 1 ]
rpm --nodeps --install rpm/RPMS/*/*.rpm

cd callsite-*/testsuite/builds/project
for plugin in callsite callsite.so; do
    gcc -O2 -fplugin=$plugin main.c note.c -lcallsite -o by-hand
    nm -D by-hand | grep malloc_with_data
done
rpmbuild --with callsite -bb --build-in-place notes.rpmspec
rpm --query --package --requires /job/rpm/RPMS/*/notes-1-1.*.rpm | grep '^libcallsite\.so\.1('
rpm --nodeps --install /job/rpm/RPMS/*/notes-1-1.*.rpm
CALLSITE_OPTIONS=stats /usr/lib/notes/notes 2>&1 | grep 'libnote\.so+0x'
