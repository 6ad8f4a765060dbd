/* The sections, notes and symbols of an ELF file. All that is found lasts as long as the Elf. */
#ifndef CALLSITE_PROFILE_BINARY_ELF_FILE_H
#define CALLSITE_PROFILE_BINARY_ELF_FILE_H

#include <gelf.h>
#include <stdbool.h>

/* NULL for a section that has no contents in this file. */
const char *section_name(Elf *elf, Elf_Scn *section);

/* The first section of that name that has contents, or NULL. `elf` may be NULL. */
Elf_Scn *section_named(Elf *elf, const char *name);

struct section {
    Elf_Data *data;
    const char *bytes;
    size_t size;
    uint64_t address;
    bool big_endian;
};

/* A NULL `section` gives empty contents. Returns false if the file is damaged. */
bool section_read(Elf *elf, Elf_Scn *section, struct section *contents);

/* The four bytes at `offset`, which must lie in the section, in the file's byte order. */
uint32_t section_number(const struct section *section, size_t offset);

struct note {
    uint32_t type;
    size_t start, size; /* Of its body, in the section. */
};

/* Reads the note at `*offset` and moves past it. Fails unless it is whole and has that owner. */
bool note_next(const struct section *notes, size_t *offset, const char *owner, struct note *note);

typedef void symbol_visitor(const char *name, const GElf_Sym *symbol, void *data);

/* Visits the symbols that have a name. Returns false if there is no such table. */
bool symbols_walk(Elf *elf, const char *table, symbol_visitor *visit, void *data);

#endif
