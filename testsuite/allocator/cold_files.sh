#!/bin/sh
# Cold memory in files: forks, disk space, and folders that cannot be used.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/allocator/build.sh
. "$TESTSUITE/allocator/build.sh"

fits_cold_files || skip "the temporary folder is not on ext4 or XFS"
build cold_files
build cold_forks
mkdir cold

# run WRAPPER SCENARIO OPTIONS [COMPLAINT]: there is that one line on stderr, or none.
run() {
    status=0
    CALLSITE_OPTIONS=$3 $1 "$PROGRAM" "$2" 2>err || status=$?
    if [ $status -eq 77 ]; then
        skip_part "$2" "it needs more privileges"
        return
    fi
    [ $status -eq 0 ] || fail "$*: status $status: $(cat err)"
    [ "$(wc -l <err)" -eq $(($# - 3)) ] || fail "$*: $(cat err)"
    [ $# -eq 3 ] || expect_text err "^callsite: CALLSITE_OPTIONS: .*cold_dir=.*$4"
}

PROGRAM=./cold_forks
list_scenarios $PROGRAM
for scenario in $SCENARIOS; do
    run capped "$scenario" cold_dir=cold
done
run limited fork_keeps_both_apart "cold_dir=$PWD/cold/,background"

PROGRAM=./cold_files
list_scenarios $PROGRAM
for scenario in $SCENARIOS; do
    case $scenario in
    the_memfd_*) ;;
    pageout_*) run capped "$scenario" cold_dir=cold,cold_advice=pageout ;;
    a_full_disk_*) run capped "$scenario" cold_dir=cold 'No space left' ;;
    *) run capped "$scenario" cold_dir=cold ;;
    esac
done
run limited calloc_gives_zeros cold_dir=cold

with_small_files() {
    capped prlimit --fsize=10000000 "$@"
}

run capped the_memfd_takes_over cold_dir=missing 'missing: No such file'
run capped the_memfd_takes_over cold_dir=cold_files 'Not a directory'
run capped the_memfd_takes_over cold_dir= 'the value is a folder'
run capped the_memfd_takes_over cold_dir=/proc ''
run with_small_files the_memfd_takes_over cold_dir=cold 'limit on file size'
if can_test "a folder in RAM" "there is no /dev/shm" test -w /dev/shm; then
    run capped the_memfd_takes_over cold_dir=/dev/shm 'not ext4 or XFS'
fi

long="$(printf 'a long name %0200d' 0)/cold"
mkdir -p "$long"
run capped a_daemon_keeps_its_files "cold_dir=$long"
