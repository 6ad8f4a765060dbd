bench_tests = testsuite/bench/building.py testsuite/bench/judging.py testsuite/bench/memory.py \
    testsuite/bench/running.py
TESTS += $(bench_tests)
EXTRA_DIST += $(bench_tests)
