#!/bin/sh
# A plain Makefile, through both stages.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

expect_status 0 callsite build -- make -f plain.mk
expect_text err '^callsite build: rewrote 2 sites in 3 units, 0 cold$'
expect_notes ./notes libnote.so
expect_rewritten count
expect_status 0 ./count

expect_status 0 callsite build --generate -- make -f plain.mk clean all
mkdir raw
CALLSITE_PROFILE_DIR=raw ./notes
callsite merge -o profile raw
expect_status 0 callsite build --use profile -- make -f plain.mk clean all
expect_text err 'rewrote 2 sites'
expect_no_text err stale # count.cc has another `main` than the one that was trained.
expect_notes ./notes libnote.so

# The profile is in the -MD output, so that make sees it change.
write_profile cold profile
touch -d '1 minute ago' ./*.[ch] ./*.o
expect_status 0 callsite build --use profile -- make -f plain.mk libnote.so
expect_hint libnote.so cold
