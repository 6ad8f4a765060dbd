/* The contents of one section of an ELF file. */
#ifndef CALLSITE_PROFILE_BINARY_SECTION_H
#define CALLSITE_PROFILE_BINARY_SECTION_H

#include <libelf.h>
#include <stdbool.h>
#include <stdint.h>

struct section {
    const unsigned char *bytes; /* They last as long as the Elf. */
    size_t size;
    uint64_t address;
    bool big_endian;
};

/* A section that is missing, or has no contents in this file, is empty. Returns false if the file
 * is damaged. */
bool section_find(Elf *elf, const char *name, struct section *section);

/* The four bytes at `offset`, which must lie in the section, in the file's byte order. */
uint32_t section_word(const struct section *section, size_t offset);

#endif
