#!/bin/sh
# rpmbuild, on a spec file that knows nothing of callsite.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need rpmbuild

# rebuild OPTION...: leaves the package's files under usr/.
rebuild() {
    rm -rf "$SCRATCH/rpm" usr
    expect_status 0 env HOME="$SCRATCH" rpmbuild -bb --build-in-place \
        --load "$TESTSUITE/../integration/macros.callsite" --define "_topdir $SCRATCH/rpm" \
        "$@" notes.rpmspec
    rpm --query --package --requires "$SCRATCH"/rpm/RPMS/*/notes-1-1.*.rpm >requires
    rpm2archive - <"$(echo "$SCRATCH"/rpm/RPMS/*/notes-1-1.*.rpm)" | tar -xz
}

rebuild
expect_plain usr/lib/notes/libnote.so
expect_plain usr/lib/notes/notes
expect_no_text requires callsite

rebuild --with callsite
expect_text err 'callsite build: rewrote [1-9]'
expect_notes usr/lib/notes/notes usr/lib/notes/libnote.so
expect_text requires '^libcallsite\.so\.1'

write_profile cold profile
rebuild --with callsite --define "callsite_options --use $PWD/profile"
expect_hint usr/lib/notes/libnote.so cold
