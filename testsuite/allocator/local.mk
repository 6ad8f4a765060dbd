runtime_tests += testsuite/allocator/advice.sh
runtime_tests += testsuite/allocator/model.sh
runtime_tests += testsuite/allocator/placement.sh
runtime_tests += testsuite/allocator/regions.sh
runtime_tests += testsuite/allocator/settings.sh
EXTRA_DIST += testsuite/allocator

check_PROGRAMS += testsuite/unit/classes
TESTS += testsuite/unit/classes
testsuite_unit_classes_SOURCES = testsuite/unit/classes.c runtime/heap/classes.c
testsuite_unit_classes_LDADD = $(CUNIT_LIBS)
