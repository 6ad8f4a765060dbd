#include "plugin/compiler/gcc_compat.h"

#include "plugin/notes/elf_note.h"

void elf_note::add_string(const std::string &text)
{
    body.append(text.c_str(), text.size() + 1);
}

void elf_note::add_uint32(uint32_t value)
{
    for (unsigned i = 0; i < sizeof value; i++)
        body += char(value >> 8 * (BYTES_BIG_ENDIAN ? sizeof value - 1 - i : i));
}

void elf_note::write() const
{
    fprintf(asm_out_file, "\t.pushsection %s,\"%s%s\",%%note", section, symbol.empty() ? "" : "o",
            group.empty() ? "" : "G");
    if (!symbol.empty())
        fprintf(asm_out_file, ",%s", symbol.c_str());
    if (!group.empty())
        fprintf(asm_out_file, ",%s,comdat", group.c_str());
    const std::string owner(name, strlen(name) + 1);
    fprintf(asm_out_file, "\n\t.balign 4\n\t.4byte %zu, %zu, %u\n", owner.size(), body.size(),
            type);
    for (const std::string *bytes : {&owner, &body}) {
        assemble_string(bytes->data(), bytes->size());
        fputs("\t.balign 4, 0\n", asm_out_file);
    }
    fputs("\t.popsection\n", asm_out_file);
}
