runtime_tests += testsuite/process/advised.sh
runtime_tests += testsuite/process/footprint.sh
runtime_tests += testsuite/process/forks.sh
runtime_tests += testsuite/process/forwarding.sh
runtime_tests += testsuite/process/interface.sh
runtime_tests += testsuite/process/libraries.sh
runtime_tests += testsuite/process/lives.sh
runtime_tests += testsuite/process/loader_lock.sh
runtime_tests += testsuite/process/misuse.sh
runtime_tests += testsuite/process/operators.sh
runtime_tests += testsuite/process/past_runtime.sh
runtime_tests += testsuite/process/rivals.sh
runtime_tests += testsuite/process/setuid.sh
runtime_tests += testsuite/process/wrapped.sh
TESTS += testsuite/process/sandbox.sh
EXTRA_DIST += testsuite/process

check-forks:
	FORKS=10000 $(MAKE) check TESTS=testsuite/process/forks.sh \
	    LOG_COMPILER='testsuite/runner/cap 2400 4096'
.PHONY: check-forks
