#include "profile/binary/section.h"

#include <endian.h>
#include <gelf.h>
#include <string.h>

bool section_find(Elf *elf, const char *name, struct section *section)
{
    GElf_Ehdr file;
    size_t names = 0;
    if (!gelf_getehdr(elf, &file) || elf_getshdrstrndx(elf, &names) != 0)
        return false;
    *section = (struct section){.big_endian = file.e_ident[EI_DATA] == ELFDATA2MSB};

    for (Elf_Scn *each = elf_nextscn(elf, NULL); each; each = elf_nextscn(elf, each)) {
        GElf_Shdr header;
        if (!gelf_getshdr(each, &header))
            return false;
        const char *found = elf_strptr(elf, names, header.sh_name);
        if (!found || strcmp(found, name) != 0 || header.sh_type == SHT_NOBITS)
            continue;
        const Elf_Data *data = elf_rawdata(each, NULL);
        if (!data)
            return false;
        section->bytes = data->d_buf;
        section->size = data->d_size;
        section->address = header.sh_addr;
        break;
    }
    return true;
}

uint32_t section_word(const struct section *section, size_t offset)
{
    uint32_t word = 0;
    memcpy(&word, section->bytes + offset, sizeof word);
    return section->big_endian ? be32toh(word) : le32toh(word);
}
