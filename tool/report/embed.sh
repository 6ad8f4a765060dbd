#!/bin/sh
# usage: embed.sh NAME FILE...
# Prints C that defines NAME as a string of the files' contents.
set -eu

name=$1
shift
bytes=$(od -A n -v -t o1 "$@")
echo "const char ${name}[] = \"\""
echo "$bytes" | sed 's/ /\\/g; s/.*/"&"/'
echo ";"
