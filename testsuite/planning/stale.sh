#!/bin/sh
# A profile keeps working after its program's sources have moved and changed.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"
# shellcheck source=testsuite/planning/stages.sh
. "$TESTSUITE/planning/stages.sh"

train callers -O2

# edited NAME SED-SCRIPT: builds from a copy of the sources that the script has changed.
edited() {
    mkdir "$1"
    cp "$TESTSUITE"/planning/*.[ch] "$1"
    sed -E -i "$2" "$1/callers.c" "$1/wrappers.c" "$1/library.c"
    cmp -s "$1/callers.c" "$TESTSUITE/planning/callers.c" && fail "$1 changed nothing"
    SOURCES=$PWD/$1
    rebuild callers -O2 2>warnings
}

edited 'lines added' '1s/^/\n\n\n/; s/^\{$/{\n    \/* New. *\/\n/; s/^    batch->busy/\n&/'
expect_placed 'lines added' 2 ./callers
expect_no_text warnings .

edited reformatted '/^#/!{s/^ +/\t/; s/ = /=\n/; s/, /,\n      /}'
expect_placed reformatted 2 ./callers
expect_no_text warnings .

edited 'other calls added' 's/^    batch->busy\[i\] = .*/    srand(1);\n&/'
expect_placed 'other calls added' 2 ./callers

edited 'sibling added' 's/^    batch->idle\[i\] = make_node.*/    free(make_node(0));\n&/'
expect_placed 'sibling added' 2 ./callers

# Nothing tells the new call from the old ones, so none may be taken for the cold one.
edited 'twin added' 's/^    batch->idle\[i\] = make_node.*/    batch->busy[i] = make_node(i);\n&/'
expect_status 0 ./callers
expect_text out '^same_file [0-9]+ 0$'
expect_text out '^other_file 100 0$'
expect_status 0 callsite inspect callers --profile callers.profile
expect_text out 'changed.*same_file'
