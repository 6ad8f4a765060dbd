# Folding cycles, choosing calls, matching them, and the two-stage path from end to end.
EXTRA_DIST += testsuite/unit/sketch.h
planning_libraries = profile/libprofile.a $(CUNIT_LIBS) $(XXHASH_LIBS)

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
