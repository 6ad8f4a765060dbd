#!/bin/sh
# Each kind of compiler invocation does under `callsite build` what it does without.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

build() {
    expect_status 0 callsite build -- "$@"
    [ "$(grep -vc '^callsite build: ' err)" = 0 ] || fail "$* printed $(cat err)"
}

same_output() {
    "$@" >plain
    build "$@"
    cmp plain out || fail "$* prints something else"
}
same_output gcc --version
same_output gcc -print-search-dirs
same_output gcc -E note.c
same_output gcc -E -dM note.c
same_output gcc -MM note.c

printf '.section .note.GNU-stack,"",%%progbits\n' | tee stack.s >stack.S
build gcc -Werror -c stack.s
build gcc -Werror -c stack.S
build gcc note.h
[ -f note.h.gch ] || fail "the header was not compiled"
build gcc -O2 -Wall -Wextra -Werror -o notes main.c note.c stack.S
expect_rewritten notes
build gcc -o notes main.c -x c - <note.c
expect_rewritten notes

printf '%s\n' "-fPIC '-shared' @inner" >outer
printf '%s\n' '-o "lib note.so" note.c' >inner
build gcc @outer
expect_rewritten 'lib note.so'
expect_no_runtime 'lib note.so'

# Only a dynamic executable gets the runtime.
build gcc -static -o notes main.c note.c
expect_text err 'notes was linked without the runtime, because of -static$'
expect_no_runtime notes
expect_status 0 ./notes
build gcc -r -o partial.o main.c note.c
echo 'void _start(void) { for (;;); }' >start.c
build gcc -ffreestanding -nostdlib -o start start.c
expect_no_runtime start
build gcc -fno-builtin -no-pie -o notes main.c note.c
expect_runtime notes
expect_status 0 ./notes

build gcc -nodefaultlibs -o notes main.c note.c -Wl,-Bstatic -lstdc++ -Wl,-Bdynamic -lc
expect_runtime notes
expect_status 0 ./notes

# The link-time compiler loads the plugin too.
build gcc -O2 -flto -fPIC -c note.c
build gcc -O2 -flto -shared -Wl,--no-undefined -o libnote.so note.o
expect_text err 'rewrote 1 site in 1 unit'
expect_rewritten libnote.so

echo end >end.f90
if can_test Fortran "this GCC does not compile it" gcc -fsyntax-only end.f90; then
    printf 'subroutine s(a)\nreal, allocatable :: a(:)\nallocate(a(9))\nend\n' >s.f90
    build gcc -O2 -c s.f90
fi

# The runtime comes ahead of libstdc++ and libc, but behind the program's own allocator.
build gcc -o count count.cc -lstdc++ -lc
readelf --dynamic count | grep -m 1 NEEDED >first
expect_text first libcallsite
gcc -O2 -fno-builtin -c own_malloc.c
ar rcs libown.a own_malloc.o
build gcc -O2 -o notes main.c note.c libown.a
expect_status 0 ./notes
expect_text out '^own malloc$'
build g++ -O2 -static-libstdc++ -o exhaust exhaust.cc
expect_status 0 ./exhaust

# <callsite.h> can be used, and the linker's stub has all of it.
build gcc -o by_hand by_hand.c
expect_status 0 ./by_hand
build gcc -o by_hand by_hand.c -lcallsite
expect_status 0 ./by_hand
grep -Eo '\b(callsite_[a-z_]+\(|[a-z]+_(with|malloc)_data)' "$STAGE_INCLUDEDIR/callsite.h" |
    tr -d '(' | sort -u >declared
nm -D --defined-only --format=just-symbols "$STAGE_LIBDIR/callsite/link/libcallsite.so" |
    sort >defined
diff declared defined

# The same bytes in any folder, wherever the profile lies.
for folder in one another; do
    mkdir $folder
    cp note.c note.h $folder
    write_profile cold $folder/profile
    (cd $folder && callsite build --use profile -- \
        gcc -O2 -g -ffile-prefix-map="$PWD"=. -fPIC -shared -o libnote.so note.c)
done
cmp one/libnote.so another/libnote.so
expect_hint one/libnote.so cold
