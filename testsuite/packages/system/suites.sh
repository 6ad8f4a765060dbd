#!/bin/sh
# usage: suites.sh [SUITE[/TEST]...]
# Runs the system's own programs, and prints "system PASS: SUITE/TEST" or "system FAIL: ...".
# A test that fails gets a line for each part that did, so that one failure cannot hide another.
set -eu
cd /home/tester

list() {
    case $1 in
    packaging) printf '%s\n' apt dpkg ;;
    compile) printf '%s\n' package lto ;;
    python) python3 -m test --list-tests ;;
    perl) (cd perl/t && find base cmd comp io lib mro op opbasic re run uni -name '*.t') ;;
    bash) (cd bash/tests && printf '%s\n' run-* | grep -Evx 'run-(all|minimal|gprof)') ;;
    mawk) printf '%s\n' mawktest fpe_test ;;
    */*) echo "${1#*/}" ;;
    *) echo unknown ;;
    esac | sed "s|^|${1%%/*}/|"
}

run() {
    name=${1#*/}
    case $1 in
    packaging/apt)
        apt-get install -qy ./hello_*.deb && hello && apt-cache search allocator &&
            apt-get check && apt-get purge -qy hello
        ;;
    packaging/dpkg)
        dpkg --install hello_*.deb && dpkg --verify hello && dpkg --purge hello &&
            dpkg --search /usr/bin/perl && [ -z "$(dpkg --audit)" ]
        ;;
    compile/package) cd hello && dpkg-buildpackage -b --no-sign ;;
    compile/lto)
        echo '#include <regex>
            int main() { return !std::regex_match("aab", std::regex("a+b")); }' |
            g++ -O2 -flto -xc++ - -o matcher && ./matcher
        ;;
    python/*) python3 -m test --verbose3 "$name" ;;
    perl/*) cd perl/t && ./perl harness -v "$name" ;;
    bash/*)
        # Its tests of timeouts need an input that neither ends nor delivers.
        cd bash/tests && TMPDIR=$(mktemp -d) && mkfifo "$TMPDIR/input" &&
            env TMPDIR="$TMPDIR" THIS_SH=/bin/bash BASH_TSTOUT="$TMPDIR/output" PATH="$PWD:$PATH" \
                sh "$name" <>"$TMPDIR/input"
        ;;
    mawk/*) cd mawk/test && ln -sf /usr/bin/mawk ../mawk && PATH=..:$PATH sh "$name" ;;
    *) echo "there is no such test" && false ;;
    esac
}

report() {
    log=$(mktemp)
    status=0
    timeout --kill-after=10 900 setsid --wait sh "$0" --run "$1" </dev/null >"$log" 2>&1 || status=$?
    if [ "$status" -eq 0 ]; then
        echo "system PASS: $1"
    else
        tail -n 30 "$log" | sed 's/^/    /'
        echo "system FAIL: $1 with status $status"
        grep -aEo '^((FAIL|ERROR): \w+|not ok [0-9]+|[0-9,]+[acd][0-9,]+$)' "$log" |
            sed "s|^|system FAIL: $1 |"
    fi
    rm "$log"
}

case ${1:-} in
--run) run "$2" ;;
--report) report "$2" ;;
*)
    [ $# -gt 0 ] || set -- packaging compile bash mawk perl python
    for wanted; do list "$wanted"; done >/job/tests
    sed -n '/^packaging/p' /job/tests | xargs -r -n 1 sh "$0" --report
    # Many tests mostly wait.
    sed '/^packaging/d' /job/tests |
        runuser -u tester -- xargs -r -n 1 -P "$(($(nproc) * 2))" sh "$0" --report
    ;;
esac
