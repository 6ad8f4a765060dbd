#!/bin/sh
# callsite pgo, with each kind of build, and with each stage failing.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

mkdir logs
export TMPDIR="$SCRATCH/logs" XDG_CACHE_HOME="$SCRATCH/cache"
unset MAKEFLAGS MAKELEVEL
compile="$CC -O2 archive.c -o app"

project() {
    mkdir "$SCRATCH/$1"
    cd "$SCRATCH/$1"
    cp "$TESTSUITE/views/archive.c" .
    printf 'app: archive.o\n\t%s $^ -o $@\narchive.o: archive.c\n\t%s -O2 -c $<\n' "$CC" "$CC" >Makefile
}

expect_cycle() {
    expect_status 0 callsite pgo --runs=2 "$@"
    expect_text out '^plain( +[0-9.]+ m?s){2} +[0-9.]+ MiB +0%$'
    expect_text out '^profile( +[0-9.]+ m?s){2} +[0-9.]+ MiB +[5-9][0-9]\.[0-9]%$'
    expect_text out '^  profile, against [a-z]+: (a gain|no gain|a trade-off): '
    expect_text out '^Verdict: (keep|use) '
    expect_no_text out 'not plain'
    [ -z "$(ls "$TMPDIR")" ] || fail "a cycle that succeeded left $(ls "$TMPDIR")"
}

# expect_failure STAGE LOG-TEXT ARGUMENT...
expect_failure() {
    stage=$1
    logged=$2
    shift 2
    expect_status 1 callsite pgo --runs=2 "$@"
    expect_text err "the $stage failed"
    expect_text "$(sed -n 's/.*its log is kept in //p' err)" "$logged"
}

project 'compiler only'
expect_cycle --build "$compile" --train ./app
[ "$(echo *)" = "Makefile app archive.c callsite.profile err out" ] || fail "files: $(echo *)"
expect_status 0 callsite show --top=1 callsite.profile
expect_text out '^cold '
expect_text out 'load_archive at archive.c:[0-9]+'

# The second cycle starts from the first one's final build.
project no-clean-rule
cp /bin/true prebuilt.o
expect_cycle --build make --train ./app
expect_cycle --build make --train ./app
cmp /bin/true prebuilt.o

# Here the training command links the program, and the clean rule would take the profile.
project clean-rule
printf 'check: app\n\t./app\nclean:\n\trm -f app *.o *.profile\n\techo >>cleanings\n' >>Makefile
expect_cycle --build 'make archive.o' --train 'make check' -o kept.profile --goal=memory
[ "$(wc -l <cleanings)" -eq 5 ] || fail "make clean did not run before each build"
expect_text kept.profile '^cold '
expect_text kept.profile '^goal memory$'

# The clean rule spares a bundled library, which has yet to be built.
project bundled
echo 'void *bundled(void) { return __builtin_malloc(1); }' >bundled.c
printf 'app: bundled.o\nclean:\n\trm -f app archive.o\n' >>Makefile
expect_cycle --build "make CC='$CC'" --train ./app

if can_test "a CMake project" "cmake is not installed" command -v cmake; then
    project cmake
    printf 'cmake_minimum_required(VERSION 3.13)\nproject(app C)\nadd_executable(app archive.c)\n' \
        >CMakeLists.txt
    expect_cycle --build 'cmake -B made && cmake --build made' --train made/app
fi

# Each build is logged as the counts that GCC read, and the libraries that the program loads.
project gcc-pgo
printf 'clean:\n\trm -f app *.o dump\n\tfind . -name "*.gcda" -delete\n' >>Makefile
sed -i 's/-O2/-O2 -Werror -fdump-ipa-profile=dump/' Makefile
cat >describe <<'END'
grep -qs 'count:65536$' dump && printf counts
readelf -d app | grep -q libcallsite && printf +runtime
echo .
END
expect_cycle --gcc-pgo --build 'make && ./app && sh describe >>builds' --train ./app -o both
[ "$(xargs <builds)" = '. +runtime. . counts. counts+runtime. counts+runtime.' ] ||
    fail "builds: $(cat builds)"
expect_no_text err warning
expect_text out "^  GCC's PGO alone: (a gain|no gain|a trade-off): "
rm dump archive.o
expect_status 0 callsite build --use both --gcc-pgo -- make
expect_text dump 'count:65536$'
expect_failure 'training run' '^[0-9]+$' --gcc-pgo --build "$compile --coverage" --train ./app
expect_text err "none of GCC's counts"
touch taken.counts
expect_status 1 callsite pgo --gcc-pgo --build 'touch built' --train true -o taken
[ ! -e built ] || fail "it built although the counts cannot be kept"

project failures
echo old >callsite.profile
expect_failure 'first build' broken --build 'echo broken; exit 3' --train true
expect_text err 'exit status 3'
expect_failure 'training run' crashing --build true --train 'echo crashing; kill -TERM $$'
expect_failure 'clean step' dirty --build "$compile" --train ./app --clean 'echo dirty; false'
expect_failure 'training build' again --build "$compile && mkdir once || ! echo again" --train ./app
expect_failure 'trial of the benchmark' wrong --build "$compile" --train ./app --bench '! echo wrong'
expect_failure 'training run' idle --build "$compile" --train 'echo idle'
expect_text err 'no raw profile'
expect_text callsite.profile '^old$'
# This clean step works only twice, so the plain build is still the training one.
expect_failure 'plain run' '^[0-9]+$' --build make --train ./app \
    --clean 'if mkdir 1 || mkdir 2; then rm -f app archive.o; fi'
expect_text err 'still holds training code'
expect_failure measuring measuring --build "$compile" \
    --train './app && { ! printenv CALLSITE_PROFILE_DIR | grep measuring || touch app; }'
expect_text err 'app: the command writes it on some runs'

expect_status 1 callsite pgo --build 'touch built' --train true -o absent/profile
[ ! -e built ] || fail "it built although the profile cannot be written"
expect_status 2 callsite pgo --build make
expect_status 2 callsite pgo --build make all --train true
expect_status 2 callsite pgo --build make --train true --runs=1
expect_status 2 callsite pgo --build make --train true --bench=
expect_status 2 callsite pgo --build make --train true --goal=size
expect_text err "speed, memory or balance, not 'size'"
