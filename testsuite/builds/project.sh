# shellcheck shell=sh
# Sourced by the tests of build systems. It copies the sample project into the scratch folder,
# and puts the compiler under test on PATH as cc, gcc, c++ and g++.
# shellcheck source=testsuite/harness.sh
. "$TESTSUITE/harness.sh"

mkdir source compilers
cp -R "$TESTSUITE/builds/project/." source
chmod -R u+w source
for name in cc gcc c++ g++; do
    case $name in
    *++) real=$CXX ;;
    *) real=$CC ;;
    esac
    ln -s "$(command -v "$real")" "compilers/$name"
done
PATH=$SCRATCH/compilers:$PATH
XDG_CACHE_HOME=$SCRATCH/cache
export XDG_CACHE_HOME
unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MFLAGS MAKELEVEL CALLSITE_BUILD
cd source || exit

need() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# serve COMMAND...: runs a server until the test ends, with its log in `served`, and returns once it
# listens.
serve() {
    "$@" 2>served &
    server=$!
    trap 'kill $server; rm -rf "$SCRATCH"' EXIT
    until grep -qs 'listening on' served; do
        kill -0 $server || fail "$* did not start: $(cat served)"
        sleep 0.05
    done
}

# write_profile HINT FILE gives the library's one site that hint.
write_profile() {
    printf 'callsite-profile 1\n%s note_create+2>malloc\nend\n' "$1" >"$2"
}

# expect_hint FILE HINT: its sites, of which there must be one, have that hint.
expect_hint() {
    callsite inspect --json "$1" >sites
    expect_text sites "\"hint\": *\"$2\""
}

expect_rewritten() {
    nm -D "$1" >symbols
    expect_text symbols ' w malloc_with_data'
}

expect_plain() {
    readelf --wide --dynamic --syms "$1" >symbols
    expect_no_text symbols 'callsite|_with_data'
}

expect_runtime() {
    readelf --dynamic "$1" >dynamic
    expect_text dynamic 'NEEDED.*libcallsite\.so\.1'
}

expect_no_runtime() {
    readelf --dynamic "$1" >dynamic
    expect_no_text dynamic callsite
}

# expect_notes PROGRAM LIBRARY: the sample project was rebuilt, and works.
expect_notes() {
    expect_runtime "$1"
    expect_rewritten "$2"
    expect_no_runtime "$2"
    [ "$(nm -D --defined-only --format=just-symbols "$2")" = note_create ] ||
        fail "$2 exports more than note_create"
    expect_status 0 "$1"
    expect_text out '^note 7$'
}
