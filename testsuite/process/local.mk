TESTS += testsuite/process/interface.sh
TESTS += testsuite/process/libraries.sh
TESTS += testsuite/process/lives.sh
TESTS += testsuite/process/operators.sh
TESTS += testsuite/process/rivals.sh
TESTS += testsuite/process/setuid.sh
EXTRA_DIST += testsuite/process
