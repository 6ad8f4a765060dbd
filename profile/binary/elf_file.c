#include "profile/binary/elf_file.h"

#include <endian.h>
#include <string.h>

const char *section_name(Elf *elf, Elf_Scn *section)
{
    GElf_Shdr header;
    size_t names = 0;
    if (elf_getshdrstrndx(elf, &names) != 0 || !gelf_getshdr(section, &header) ||
        header.sh_type == SHT_NOBITS)
        return NULL;
    return elf_strptr(elf, names, header.sh_name);
}

Elf_Scn *section_named(Elf *elf, const char *name)
{
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
        const char *found = section_name(elf, section);
        if (found && strcmp(found, name) == 0)
            return section;
    }
    return NULL;
}

bool section_read(Elf *elf, Elf_Scn *section, struct section *contents)
{
    GElf_Ehdr file;
    GElf_Shdr header;
    size_t names = 0;
    *contents = (struct section){0};
    if (!gelf_getehdr(elf, &file) || elf_getshdrstrndx(elf, &names) != 0)
        return false;
    Elf_Data *data = gelf_getshdr(section, &header) ? elf_getdata(section, NULL) : NULL;
    if (data)
        *contents = (struct section){data, data->d_buf, data->d_size, header.sh_addr,
                                     file.e_ident[EI_DATA] == ELFDATA2MSB};
    return data || !section;
}

uint32_t section_number(const struct section *section, size_t offset)
{
    uint32_t number = 0;
    memcpy(&number, section->bytes + offset, sizeof number);
    return section->big_endian ? be32toh(number) : le32toh(number);
}

bool note_next(const struct section *notes, size_t *offset, const char *owner, struct note *note)
{
    GElf_Nhdr header = {0};
    size_t name = 0, body = 0;
    *offset = gelf_getnote(notes->data, *offset, &header, &name, &body);
    *note = (struct note){header.n_type, body, header.n_descsz};
    return *offset && header.n_namesz == strlen(owner) + 1 &&
           memcmp(notes->bytes + name, owner, header.n_namesz) == 0;
}

bool symbols_walk(Elf *elf, const char *table, symbol_visitor *visit, void *data)
{
    Elf_Scn *section = section_named(elf, table);
    Elf_Data *symbols = elf_getdata(section, NULL);
    GElf_Shdr header;
    GElf_Sym symbol;
    if (!symbols || !gelf_getshdr(section, &header))
        return false;
    for (int i = 0; gelf_getsym(symbols, i, &symbol); i++) {
        const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
        if (name && *name)
            visit(name, &symbol, data);
    }
    return true;
}
