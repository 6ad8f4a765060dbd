#!/bin/sh
# usage: link.sh OUTPUT 'COMPILER AND FLAGS' INPUT...
#
# Links the plugin so that any GCC can load it. GCC binds every symbol at once, so a compiler of
# another version would fail on the first one that it lacks, before the plugin could say what is
# wrong. Here the references to GCC are made weak, and listed in `gcc_symbols` for version.cc.
set -eu
output=$1
link=$2
shift 2
work=$(mktemp -d "$output.XXXXXX")
trap 'rm -rf "$work"' EXIT

# What a trial link leaves undefined and without a symbol version is GCC's.
eval "$link" '-o "$work/trial.so" "$@"'
${NM:-nm} -D -u "$work/trial.so" | awk '$1 == "U" && $2 !~ /@/ { print $2 }' >"$work/symbols"
{
    printf '\t.section .data.rel.ro,"aw"\n\t.balign 8\n'
    printf '\t.globl gcc_symbols, gcc_symbols_end\ngcc_symbols:\n'
    awk '{ print "\t.weak " $1 "\n\t.dc.a " $1 }' "$work/symbols"
    printf 'gcc_symbols_end:\n\t.section .note.GNU-stack,"",%%progbits\n'
} >"$work/symbols.s"

number=0
for input; do
    shift
    case $input in
    *.o)
        number=$((number + 1))
        ${OBJCOPY:-objcopy} --weaken-symbols="$work/symbols" "$input" "$work/$number.o"
        input=$work/$number.o
        ;;
    esac
    set -- "$@" "$input"
done
eval "$link" '-o "$output" "$@" "$work/symbols.s"'
