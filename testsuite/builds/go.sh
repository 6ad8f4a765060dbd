#!/bin/sh
# Go's calls of the compiler run unchanged, because its cache is shared with plain builds.
# shellcheck source=testsuite/builds/project.sh
. "$TESTSUITE/builds/project.sh"

need go
export GOCACHE="$SCRATCH/go-cache" GOPATH="$SCRATCH/go" GOENV=off GOFLAGS='' GOPROXY=off
export GOTOOLCHAIN=local CGO_ENABLED=1 CC=gcc
mkdir module
cd module
printf 'module notes\n\ngo 1.16\n' >go.mod
cat >notes.go <<'END'
package main

// #include <string.h>
// char *note(void) { return strdup("note"); }
import "C"

func main() { println(C.GoString(C.note())) }
END

expect_status 0 callsite build --generate -- sh -c 'go build -o notes && gcc -c ../note.c'
expect_text err 'warning: what Go built has neither the plugin nor the runtime'
expect_text err 'rewrote 1 site'
expect_plain notes
expect_status 0 ./notes
expect_text err '^note$'

rm notes
go build -o notes
expect_plain notes
