/* Writes an ELF note into the assembly, in a section that is not loaded. */
#ifndef CALLSITE_PLUGIN_NOTES_ELF_NOTE_H
#define CALLSITE_PLUGIN_NOTES_ELF_NOTE_H

#include "plugin/compiler/gcc_compat.h"

struct elf_note {
    const char *section;
    const char *name;
    unsigned type;
    /* Unless these are "", the note shares a symbol's fate when the linker collects garbage, and a
     * COMDAT group's when it drops duplicates. */
    std::string symbol = "";
    std::string group = "";
    std::string body = "";

    void add_string(const std::string &text);
    void add_uint32(uint32_t value);
    void write() const;
};

#endif
