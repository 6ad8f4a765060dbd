#!/bin/sh
# Which compilers `callsite build` reaches, and what it does with those it cannot serve.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

real=$(readlink "$SCRATCH/compilers/gcc")
rebuilds() {
    rm -f notes
    expect_status 0 "$@"
    expect_text err 'rewrote 1 site in 2 units'
    expect_runtime notes
}

for name in gcc-99 gcc-99.1 any-linux-gnu-gcc any-linux-gnu-gcc-99 any-linux-gnu-cc; do
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$real" >"$SCRATCH/compilers/$name"
    chmod +x "$SCRATCH/compilers/$name"
    rebuilds callsite build -- $name -o notes main.c note.c
done

# No compiler appears that was not there.
expect_status 1 callsite build -- sh -c 'command -v gcc-98 || exit 1'

# A compiler named by its path, off PATH or on it.
mkdir 'else where' private
cp "$SCRATCH/compilers/gcc-99" private/gcc
cp "$SCRATCH/compilers/gcc-99" 'else where/gcc'
# shellcheck disable=SC2016 # It is make's variable.
printf 'notes:\n\t$(CC) -o notes main.c note.c\n' >Makefile
rebuilds env CC="$PWD/private/gcc -O2" callsite build -- make
rebuilds callsite build -- make CC="$PWD/private/gcc"
rebuilds callsite build -- 'else where/gcc' -o notes main.c note.c
expect_status 0 env CC="$SCRATCH/compilers/gcc -O2" callsite build -- printenv CC
expect_text out '^gcc -O2$'

# A wrapper that calls a compiler on PATH is served once.
printf '#!/bin/sh\nexec gcc "$@"\n' >"$SCRATCH/compilers/gcc-99"
rebuilds callsite build -- gcc-99 -o notes main.c note.c

# So is a build that loads the plugin by itself.
cp "$PLUGIN" callsite.so
rebuilds callsite build -- gcc -fplugin=./callsite.so -o notes main.c note.c

# refuses SCRIPT CAUSE: such a compiler runs unchanged, with one warning.
refuses() {
    printf '#!/bin/sh\n%s\n' "$1" >"$SCRATCH/compilers/gcc-99"
    expect_status 0 callsite build -- sh -c \
        'gcc-99 -c main.c 2>own && gcc-99 -o notes main.o note.c 2>>own'
    [ "$(grep -Ec "ran a compiler unchanged: .*gcc-99: .*$2" err)" = 1 ] || fail "$(cat err)"
    [ ! -s own ] || fail "the compiler printed $(cat own)"
    expect_plain notes
}
refuses "exec '$real' -D__clang__ \"\$@\"" 'only with GCC'
refuses "exec '$real' -w -D__GNUC__=99 \"\$@\"" 'no plugin for GCC 99'
refuses "case \$* in *-fplugin*) echo no plugins; exit 1; esac; exec '$real' \"\$@\"" 'no plugins'

# A home that cannot hold the shims is no obstacle, and a shared folder is not trusted.
mkdir "$SCRATCH/shared"
mkdir -m 777 "$SCRATCH/shared/callsite-shims"
rebuilds env XDG_CACHE_HOME="$SCRATCH/shared" TMPDIR="$SCRATCH" \
    callsite build -- gcc -o notes main.c note.c
[ -z "$(ls "$SCRATCH/shared/callsite-shims")" ] || fail "shims lie where anyone may change them"

# A wrapper may be a script with no #! line.
mkdir wrapped
echo "exec $SCRATCH/compilers/gcc \"\$@\"" >wrapped/gcc
chmod +x wrapped/gcc
expect_status 0 callsite build -- wrapped/gcc -o notes main.c note.c
expect_runtime notes
