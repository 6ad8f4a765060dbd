#!/bin/sh
# --gcc-pgo: one training run gives both profiles, and GCC applies its own.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

# Each program calls `turn` as often as its argument says. In C++ that goes through a thunk.
cat >turns.c <<'END'
#include <stdlib.h>
void *volatile kept;
static __attribute__((noinline)) void turn(void) { free(kept); kept = malloc(24); }
int main(int argc, char **argv) { for (int i = atoi(argv[argc - 1]); i > 0; i--) turn(); }
END
cat >turns.cc <<'END'
#include <cstdlib>
struct left { virtual ~left() = default; };
struct right { virtual ~right() = default; virtual right *turn() = 0; };
struct both : left, right { both *turn() override; };
__attribute__((noinline)) both *both::turn() { return new both; }
right *volatile kept = new both;
int main(int argc, char **argv) { for (int i = atoi(argv[argc - 1]); i > 0; i--) delete kept->turn(); }
END
strict='-O2 -Wall -Werror -Werror=coverage-mismatch -fdump-ipa-profile=dump'

# expect_count N: the last compile read that count.
expect_count() {
    expect_text dump "^Read edge from .*, count:$1\$"
    rm dump
}

# train PROFILE COMMAND...
train() {
    profile=$1
    shift
    rm -rf raw
    CALLSITE_PROFILE_DIR=raw "$@" >/dev/null
    callsite merge -o "$profile" raw
}

# Each cycle starts afresh, and what the build itself runs does not count.
turns=1000
for compile in 'gcc turns.c' 'gcc -flto turns.c' 'g++ turns.cc' 'g++ -flto turns.cc'; do
    turns=$((turns + 1))
    build="$compile $strict -Werror=missing-profile -c -o turns.o && ${compile% *} turns.o -o turns"
    expect_status 0 callsite build --generate --gcc-pgo -- sh -c "$build && ./turns 5"
    train 'a b' ./turns $turns
    expect_status 0 callsite build --use 'a b' --gcc-pgo -- sh -c "$build"
    expect_no_text err warning
    expect_count $turns
    expect_rewritten turns
    ./turns 1
done
[ ! -e callsite-counts ] || fail "the counts were not moved beside the profile"

# The same counts serve a build without callsite, and a nested build keeps the mode.
expect_status 0 callsite build --gcc-only --gcc-pgo='a b.counts' -- callsite build -- sh -c "$build"
[ ! -s err ] || fail "--gcc-only printed $(cat err)"
expect_count $turns
expect_plain turns

# By flags. An older profile keeps its counts while another is being trained.
by_flags() {
    eval "gcc $(callsite flags "$@") $strict turns.c -o '$PWD/turns' $(callsite libs)"
}
by_flags --generate --gcc-pgo
train new ./turns 77
touch -d '1 minute ago' 'a b'
callsite flags --use 'a b' --gcc-pgo >/dev/null
by_flags --use new --gcc-pgo
expect_count 77

# An edit costs counts, not the build. Counts from another folder draw a warning.
sed -i 's/free(kept);/if (rand()) free(kept);/' turns.c
expect_status 0 callsite build --use new --gcc-pgo -- gcc -O2 -Werror turns.c -o "$PWD/turns"
expect_text err 'coverage-mismatch'
expect_no_text err 'none of'
mkdir elsewhere
expect_status 0 callsite build --use new --gcc-pgo -- sh -c 'cd elsewhere && gcc -Werror -c ../note.c'
expect_text err "warning: .*new.counts has none of GCC's counts"

# A shared library, also as libtool links one; a program that training never runs; a probe.
cp main.c conftest.c
expect_status 0 callsite build --generate --gcc-pgo=mine -- sh -ec 'make -f plain.mk
    gcc -shared -nostdlib -Wl,--no-undefined note.o -lc -o libtool.so; gcc -c conftest.c'
nm conftest.o >symbols
expect_no_text symbols gcov
train notes.profile ./notes
expect_status 0 callsite build --use notes.profile --gcc-pgo=mine -- make -f plain.mk clean all
expect_no_text err warning
expect_notes ./notes libnote.so

# Counts among other files may be somebody else's.
touch mine/precious
expect_status 0 callsite build --generate --gcc-pgo=mine -- true
expect_text err 'warning: .*mine: holds other files too'
[ -n "$(find mine -name '*.gcda')" ] || fail "the counts in a shared folder were removed"
rm mine/precious

# The build's own flags win.
expect_status 0 callsite build --generate --gcc-pgo=mine -- gcc --coverage main.c note.c -o covered
expect_text err 'warning: --gcc-pgo added nothing where the build passes --coverage'
CALLSITE_PROFILE_DIR=raw ./covered >/dev/null
[ ! -e mine ] || fail "mine holds $(ls mine)"

if can_test ccache "it is not installed" command -v ccache; then
    export CCACHE_DIR="$SCRATCH/ccache"
    unset CCACHE_DISABLE
    for turns in 11 12; do
        build='ccache gcc -O2 -c turns.c && gcc turns.o -o turns'
        callsite build --generate --gcc-pgo -- sh -c "$build" 2>err
        CALLSITE_PROFILE_DIR=raw ./turns $turns
        touch new
        callsite build --use new --gcc-pgo -- sh -c "$build" 2>err
        expect_text err 'rewrote .* in 1 unit, 0 cold$'
    done
fi

expect_status 1 callsite build --use notes.profile --gcc-pgo -- touch built
expect_text err "notes.profile.counts: GCC's counts are not here"
expect_status 1 callsite build --generate --gcc-pgo=note.c/counts -- touch built
[ ! -e built ] || fail "it built without a place for the counts"
expect_status 0 callsite flags --use notes.profile --gcc-pgo --plugin-arg lenient
expect_no_text out fprofile
for wrong in --gcc-pgo '--generate --gcc-pgo=' '--generate --gcc-only'; do
    # shellcheck disable=SC2086 # It is several words.
    expect_status 2 callsite flags $wrong
done
