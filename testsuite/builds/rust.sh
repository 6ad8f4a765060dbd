#!/bin/sh
# rustc links through cc, with -nodefaultlibs and its own list of libraries.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

rustc --version >/dev/null 2>&1 || skip "rustc is not installed"
echo 'fn main() { println!("{}", "note".repeat(2)); }' >notes.rs
expect_status 0 callsite build -- rustc notes.rs
expect_text err 'no C or C\+\+ was compiled, .*only the runtime'
expect_runtime notes
expect_status 0 ./notes
expect_text out '^notenote$'

expect_status 0 callsite build -- rustc -C target-feature=+crt-static notes.rs
expect_text err 'notes was linked without the runtime, because of -static'
rustc -C target-feature=+crt-static notes.rs -o plain
if can_test "running a static program" "its plain build does not run" ./plain; then
    expect_status 0 ./notes
fi

echo '#[no_mangle] pub extern "C" fn note() -> usize { "note".repeat(2).len() }' >note.rs
expect_status 0 callsite build -- rustc --crate-type cdylib note.rs
expect_no_text err 'runtime|no compiler ran'
expect_no_runtime libnote.so
