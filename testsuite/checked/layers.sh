#!/bin/sh
# The lint for the layer order accepts a small tree that obeys its page, and names each breach.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

mkdir -p sound/docs sound/app/top sound/app/left sound/app/right sound/app/low
cat >sound/docs/architecture.md <<'END'
| Layer | Job |
|---|---|
| `app/top/` | |
| `app/left/`, `app/right/` | |
| `app/low/` | |

| Only these files | Calls |
|---|---|
| `app/low/low.c` | `getpid`, `getppid` |
END
for name in top left right low; do
    echo "int $name(void);" >sound/app/$name/$name.h
done
echo 'int getpid(void); int low(void) { return getpid(); }' >sound/app/low/low.c
echo 'int low(void); int lower(void) { return low(); }' >sound/app/low/other.c
printf '#include "app/low/low.h"\nint left(void) { return low(); }\n' >sound/app/left/left.c
printf '#include "app/left/left.h"\nint top(void) { return left(); }\n' >sound/app/top/top.c

# lint_after COMMAND: changes a copy of the tree, builds it in place, and lints it.
lint_after() (
    rm -rf tree && cp -r sound tree && cd tree
    sh -c "$1"
    for source in app/*/*.c; do
        $CC -I. -c "$source" -o "${source%.c}.o"
    done
    python3 "$TESTSUITE/../.ci/layers" --build .
)

rejects() {
    expect_status 1 lint_after "$1"
    expect_text out "$2"
}

expect_status 0 lint_after true
rejects "echo '#include \"app/top/top.h\"' >>app/low/low.h" 'low/low.h includes app/top/top.h'
rejects "echo '#include \"../right/right.h\"' >>app/left/left.c" 'left.c includes app/right/right.h'
rejects "echo 'int top(void); int up(void) { return top(); }' >>app/low/other.c" \
    'other.c uses top of app/top/top.c'
rejects "echo 'int lower(void); int back(void) { return lower(); }' >>app/low/low.c" \
    'in a circle: .*app/low/other'
rejects "echo 'int getppid(void); int past(void) { return getppid(); }' >>app/top/top.c" \
    'top.c calls getppid past app/low/low.c'
rejects 'mkdir app/new && touch app/new/new.h' 'app/new/ is in no layer'
rejects 'seq -f app/right/%g.h 30 | xargs touch' 'app/right/ has 31 source files'
rejects 'rm -r app/right' 'there is no app/right/'
rejects ': >docs/architecture.md' 'no table of layers'
