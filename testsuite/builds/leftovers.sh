#!/bin/sh
# Files that are left over from another stage are named, and a clean build draws no such word.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

write_profile cold profile
mkdir training final
echo 'int unused(void) { return 1; }' >unused.c
for stage in training final; do
    if [ $stage = training ]; then mode=--generate; else mode=--use=../profile; fi
    (cd $stage && callsite build $mode -- sh -ec '
        gcc -O2 -fPIC -c ../main.c ../note.c ../unused.c
        gcc -O2 -flto -c ../note.c -o lto_note.o
        gcc -O2 -flto -c ../main.c -o lto_main.o
        gcc -shared -s -o libshared.so note.o
        ar rcs libarchive.a unused.o note.o
        ar rcsT libthin.a note.o
        gcc-ar rcs liblto.a lto_note.o') 2>err
    expect_no_text err warning
done

# link MODE ARGUMENT...
link() {
    mode=$1
    shift
    expect_status 0 callsite build "$mode" -- gcc -o notes "$@"
}

names() {
    expect_text err "^callsite build: warning: $1 was compiled for training, and makes notes a "
    expect_text err 'clean the build'
}

for mode in --use=profile --plugin-arg=no-clone; do
    link $mode final/main.o training/note.o
    names training/note.o
    expect_no_text err main.o
done
link --use=profile final/main.o -Ltraining -larchive
names 'training/libarchive.a\(note.o\)'
link --use=profile final/main.o -Wl,--whole-archive,training/libthin.a,--no-whole-archive
names training/note.o
echo 'final/main.o -L training -l shared' >arguments
link --use=profile @arguments
names training/libshared.so
echo 'INPUT(training/note.o)' >script
link --use=profile final/main.o script
names 'an object'
CC=gcc find_linkers
for linker in $LINKERS; do
    link --use=profile -fuse-ld="$linker" -s -Wl,--gc-sections final/main.o training/note.o
    names training/note.o
done

# Nothing is said of a member that the link does not take, or of training that the build asks for.
link --use=profile final/main.o final/note.o training/libarchive.a
expect_no_text err training
link --generate training/main.o training/libarchive.a
expect_no_text err 'training|stage'
eval "link --use=profile training/main.o training/note.o $(callsite flags --generate)"
expect_no_text err 'training|stage'

link --generate training/main.o final/libarchive.a
expect_text err 'warning: final/libarchive.a\(note.o\) was not compiled for training'
link --generate training/main.o final/libshared.so
expect_text err 'warning: final/libshared.so was not compiled for training'
gcc -O2 -c note.c unused.c
link --generate training/main.o note.o unused.o
expect_text err 'warning: note.o was not compiled for training'
expect_no_text err unused.o

# Without the shims, GNU ld and the link-time compiler tell.
by_hand() {
    mode=$1
    shift
    expect_status 0 eval "gcc -fuse-ld=bfd $(callsite flags "$mode") -o notes $* $(callsite libs)"
}
for leftover in note.o libarchive.a libshared.so; do
    by_hand --use=profile final/main.o training/$leftover
    expect_text err "training/$leftover"
    expect_text err 'warning: callsite: this was compiled for training'
done
by_hand --plugin-arg=no-clone note.c training/main.o
expect_text err 'training/main.o'
expect_text err 'warning: callsite: this was compiled for training'
expect_status 0 callsite inspect notes
expect_text out 'compiled for training'
expect_status 0 callsite inspect final/libarchive.a
expect_no_text out training
by_hand --use=profile -O2 -flto -Werror final/lto_main.o training/liblto.a
expect_text err 'note.c was compiled for training'
by_hand --generate -O2 -flto training/lto_main.o final/lto_note.o
expect_text err 'note.c was compiled with a profile'
for clean in '--use=profile final/main.o final/libarchive.a' \
    '--use=profile -flto final/lto_main.o final/liblto.a' \
    '--generate -flto training/lto_main.o training/liblto.a' \
    '--generate training/main.o final/libshared.so'; do
    # shellcheck disable=SC2086 # It is several words.
    by_hand $clean
    [ ! -s err ] || fail "$clean printed $(cat err)"
done

# This clean step spares an object of the training build.
expect_status 1 env TMPDIR="$SCRATCH" callsite pgo --runs=2 --train ./notes \
    --clean 'if mkdir 1 || mkdir 2; then rm -f note.o; fi' \
    --build '{ [ -f note.o ] || gcc -c note.c; } && gcc -o notes main.c note.o'
expect_text err '^ +callsite build: warning: note.o was compiled for training'
