# Folding cycles, choosing calls, matching them, and the two-stage path from end to end.
EXTRA_DIST += testsuite/unit/sketch.h
planning_libraries = profile/libchecked.a $(CUNIT_LIBS) $(XXHASH_LIBS)

check_PROGRAMS += testsuite/unit/fold
TESTS += testsuite/unit/fold
testsuite_unit_fold_LDADD = $(planning_libraries)

check_PROGRAMS += testsuite/unit/choose
TESTS += testsuite/unit/choose
testsuite_unit_choose_LDADD = $(planning_libraries)

check_PROGRAMS += testsuite/unit/choose_random
TESTS += testsuite/unit/choose_random
testsuite_unit_choose_random_LDADD = $(planning_libraries)

check_PROGRAMS += testsuite/unit/match
TESTS += testsuite/unit/match
testsuite_unit_match_LDADD = $(planning_libraries)

TESTS += testsuite/planning/two_sites.sh
TESTS += testsuite/planning/callers.sh
TESTS += testsuite/planning/classes.sh
TESTS += testsuite/planning/stale.sh
TESTS += testsuite/planning/repeatable.sh
TESTS += testsuite/planning/inspect.sh
TESTS += testsuite/planning/walks.sh
TESTS += testsuite/planning/polluters.sh
EXTRA_DIST += testsuite/planning/polluters.sh testsuite/planning/polluters.cc
EXTRA_DIST += testsuite/planning/walks.sh
EXTRA_DIST += testsuite/planning/walks.c
EXTRA_DIST += testsuite/planning/two_sites.sh
EXTRA_DIST += testsuite/planning/callers.sh
EXTRA_DIST += testsuite/planning/classes.sh
EXTRA_DIST += testsuite/planning/stale.sh
EXTRA_DIST += testsuite/planning/repeatable.sh
EXTRA_DIST += testsuite/planning/inspect.sh
EXTRA_DIST += testsuite/planning/stages.sh
EXTRA_DIST += testsuite/planning/batch.c
EXTRA_DIST += testsuite/planning/batch.h
EXTRA_DIST += testsuite/planning/two_sites.c
EXTRA_DIST += testsuite/planning/callers.c
EXTRA_DIST += testsuite/planning/wrappers.c
EXTRA_DIST += testsuite/planning/wrappers.h
EXTRA_DIST += testsuite/planning/library.c
EXTRA_DIST += testsuite/planning/classes.cc
EXTRA_DIST += testsuite/planning/namesake.cc
