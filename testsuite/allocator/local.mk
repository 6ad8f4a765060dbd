TESTS += testsuite/allocator/advice.sh
TESTS += testsuite/allocator/model.sh
TESTS += testsuite/allocator/placement.sh
TESTS += testsuite/allocator/regions.sh
TESTS += testsuite/allocator/settings.sh
EXTRA_DIST += testsuite/allocator

check_PROGRAMS += testsuite/unit/classes
TESTS += testsuite/unit/classes
testsuite_unit_classes_SOURCES = testsuite/unit/classes.c runtime/classes.c
testsuite_unit_classes_LDADD = $(CUNIT_LIBS)
