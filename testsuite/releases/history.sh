# shellcheck shell=sh
# Sourced after harness.sh: builds a commit from git's history.

in_history() {
    [ -e "$TESTSUITE/../.git" ] && git -C "$TESTSUITE/.." cat-file -e "$1^{commit}"
}

# install_commit COMMIT PREFIX TARGET...: with the system's compiler, as a release is built.
install_commit() {
    commit=$1
    prefix=$2
    shift 2
    mkdir "tree-$commit"
    git -C "$TESTSUITE/.." archive "$commit" | tar -xC "tree-$commit"
    (
        cd "tree-$commit" &&
            plugin_gcc=$CC &&
            unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MFLAGS MAKELEVEL &&
            autoreconf --install &&
            ./configure --prefix="$prefix" --libdir="$prefix/lib" --disable-dependency-tracking \
                PLUGIN_GCC="$plugin_gcc" CFLAGS=-O2 CXXFLAGS=-O0 &&
            make -j"$(nproc)" "$@"
    ) >build.log 2>&1 || fail "$commit does not build: $(tail -n 20 build.log)"
}
