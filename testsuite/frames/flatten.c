/* flatten BINARY: turns the probe's lines into source frames, by the binary's call table. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/binary/call_table.h"

static void print_frames(struct call_table *table, uint64_t address)
{
    const struct inline_frame *frames = NULL;
    size_t depth = 0;
    if (!call_table_find(table, address, &frames, &depth))
        return;
    for (const struct inline_frame *at = frames; at < frames + depth; at++)
        printf(" %s%s%s%+d:%u>%s[%u/%u]", at->function.unit, *at->function.unit ? ":" : "",
               at->function.name, at->call.line_offset, at->call.column, at->call.callee,
               at->call.ordinal, at->call.siblings);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(open(argv[1], O_RDONLY), ELF_C_READ, NULL);
    struct failure failure;
    struct call_table *table = call_table_open(elf, argv[1], &failure);
    if (!table) {
        fprintf(stderr, "%s\n", failure.message);
        return 1;
    }
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        printf("%s", strtok(line, " \n"));
        for (const char *word; (word = strtok(NULL, " \n"));)
            print_frames(table, strtoull(word, NULL, 16));
        putchar('\n');
    }
    call_table_close(table);
    elf_end(elf);
    return 0;
}
