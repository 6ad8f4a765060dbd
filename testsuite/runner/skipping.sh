#!/bin/sh
# Whatever a test skips is named and counted once, and a test with no cases fails.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

# expect_results FILE LINE...: `make check` prints these lines for the test, and counts as many.
expect_results() {
    file=$1
    shift
    runner='sh'
    [ "${file##*.}" = sh ] || runner="python3 $TESTSUITE/runner/run_cases.py"
    # shellcheck disable=SC2086 # The runner may be two words.
    sh "$TESTSUITE/runner/driver.sh" "$TESTSUITE/../build-aux/test-driver" --test-name t \
        --log-file log --trs-file results -- $runner "$file" >printed
    printf '%s\n' "$@" | diff - printed || fail "$file is reported wrongly"
    sed -n 's/^:test-result: //p' results >counted
    cut -d: -f1 printed | diff - counted || fail "$file is counted wrongly"
}

shell_test() {
    printf '%s\n' ". '$TESTSUITE/harness.sh'" "$@" >t.sh
}

python_test() {
    printf '%s\n' 'import unittest' 'class Some(unittest.TestCase):' '    pass' "$@" >t.py
}

shell_test 'can_test part reason true'
expect_results t.sh 'PASS: t'
shell_test 'skip "no tool"'
expect_results t.sh 'SKIP: t: no tool'
shell_test 'if can_test one "no tool" false; then fail ran; fi' 'skip_part two "not root"'
expect_results t.sh 'PASS: t' 'SKIP: t: one: no tool' 'SKIP: t: two: not root'
shell_test 'skip_part one "no tool"' 'fail later'
expect_results t.sh 'FAIL: t' 'SKIP: t: one: no tool'
shell_test 'list_scenarios true'
expect_results t.sh 'FAIL: t'

skipped='    def test_a(self): self.skipTest("no tool")'
python_test "$skipped" '    def test_b(self): pass'
expect_results t.py 'PASS: t' 'SKIP: t: Some.test_a: no tool'
python_test "$skipped" '    def test_b(self): self.fail()'
expect_results t.py 'FAIL: t' 'SKIP: t: Some.test_a: no tool'
python_test "$skipped"
expect_results t.py 'SKIP: t: Some.test_a: no tool'
python_test
expect_results t.py 'FAIL: t'
