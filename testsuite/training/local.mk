# The recorder and the instrumentation that feeds it.
EXTRA_DIST += testsuite/training
recorder_libraries = checked/librecorder.a $(CUNIT_LIBS)

check_PROGRAMS += testsuite/unit/recorder_contexts
TESTS += testsuite/unit/recorder_contexts
testsuite_unit_recorder_contexts_LDADD = $(recorder_libraries)

check_PROGRAMS += testsuite/unit/recorder_slabs
TESTS += testsuite/unit/recorder_slabs
testsuite_unit_recorder_slabs_LDADD = $(recorder_libraries)

check_PROGRAMS += testsuite/unit/recorder_stack
TESTS += testsuite/unit/recorder_stack
testsuite_unit_recorder_stack_LDADD = $(recorder_libraries)

check_PROGRAMS += testsuite/unit/recorder_usage
TESTS += testsuite/unit/recorder_usage
testsuite_unit_recorder_usage_LDADD = $(recorder_libraries)

TESTS += testsuite/training/measuring.py
TESTS += testsuite/training/heap.py
TESTS += testsuite/training/forks.py
TESTS += testsuite/training/endings.py
TESTS += testsuite/training/services.py
TESTS += testsuite/training/windows.py
TESTS += testsuite/training/linking.py
