runtime_tests += testsuite/process/interface.sh
runtime_tests += testsuite/process/libraries.sh
runtime_tests += testsuite/process/lives.sh
runtime_tests += testsuite/process/operators.sh
runtime_tests += testsuite/process/rivals.sh
runtime_tests += testsuite/process/setuid.sh
EXTRA_DIST += testsuite/process
