# shellcheck shell=sh
# Builds and trains app.c in the current folder. Sourced after harness.sh.
SOURCES=$TESTSUITE/formats

training_cc() {
    "$CC" -O2 -fplugin="$PLUGIN" -fplugin-arg-callsite-generate -I"$STAGE_INCLUDEDIR" \
        -Wl,--build-id "$@"
}

# build_plain FLAG... and build_rebuilt FLAG... make the two libraries.
build_plain() {
    "$CC" -O2 -shared -fPIC -Wl,--build-id "$@" "$SOURCES/library.c" -o bin/libplain.so
}

build_rebuilt() {
    training_cc -shared -fPIC -DMAKE=rebuilt_make "$@" "$SOURCES/library.c" -o bin/librebuilt.so
}

build_app() {
    training_cc "$@" "$SOURCES/app.c" -o bin/app -Lbin -lplain -lrebuilt -Wl,-rpath,"$PWD/bin" \
        "$RUNTIME" -Wl,-rpath,"$STAGE_LIBDIR"
}

build_all() {
    mkdir bin
    build_plain -g
    build_rebuilt -g0
    build_app -g0
}

# train FOLDER ARGUMENT...
train() {
    training_folder=$1
    shift
    rm -rf "$training_folder"
    mkdir -p "$training_folder"
    CALLSITE_PROFILE_DIR=$training_folder capped bin/app "$@"
}
