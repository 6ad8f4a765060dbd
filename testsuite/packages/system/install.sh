#!/bin/sh
# Prepares the system. If /job/debs has packages, the runtime is preloaded first, so that apt and
# dpkg run on it here too, and the rebuilt packages then replace the archive's.
set -eu
cd /job

set -- debs/*.deb
if [ -f "$1" ]; then
    apt-get install -qy ./debs/libcallsite1_*.deb
    dpkg -L libcallsite1 | grep '/libcallsite\.so\.1$' >/etc/ld.so.preload
    CALLSITE_OPTIONS=stats perl -e 1 2>&1 | grep 'bytes at exit'
else
    shift
fi

sed -n 's/^deb /deb-src /p' /etc/apt/sources.list >/etc/apt/sources.list.d/sources.list
apt-get update -q
apt-get install -qy --no-install-recommends build-essential debhelper fakeroot git python3 \
    libpython3.11-testsuite python3-venv python3-tk python3-gdbm redis-tools sqlite3 \
    protobuf-compiler
apt-get build-dep -qy hello

for archive; do
    shift
    if dpkg -s "$(dpkg-deb --field "$archive" Package)" >/dev/null 2>&1; then
        set -- "$@" "./$archive"
    fi
done
if [ $# -gt 0 ]; then
    apt-get install -qy --reinstall --allow-downgrades "$@"
    echo "$(($# - 1)) of the $(dpkg-query -W | wc -l) packages are rebuilt ones."
fi

localedef -i en_US -f UTF-8 en_US.UTF-8
useradd --create-home tester
cd /home/tester
for name in bash hello mawk perl; do
    apt-get source -q --only-source $name
    mv "$name"-*/ $name
done
apt-get download -q hello

(cd bash && for helper in printenv recho xcase zecho; do
    gcc -w -include stdio.h -include string.h -include stdlib.h -include unistd.h -I. -Iinclude \
        support/$helper.c -o tests/$helper
done)
# Perl's tests expect the interpreter and its library where a build leaves them.
ln -s /usr/bin/perl perl/perl
ln -s /usr/bin/perl perl/t/perl
perl -MConfig -le 'print for @Config{qw(archlibexp privlibexp)}' | while read -r folder; do
    cp -RLn "$folder/." perl/lib
done
chown -R tester: .
