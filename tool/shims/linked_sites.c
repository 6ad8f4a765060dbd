#include "tool/shims/linked_sites.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "profile/binary/site_notes.h"

bool holds_sites(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ_MMAP, NULL);
    struct site_list list = {0};
    struct failure failure;
    const bool holds =
        elf_kind(elf) == ELF_K_ELF && site_notes_read(elf, path, &list, &failure) && list.count > 0;
    free(list.sites);
    elf_end(elf);
    close(file);
    return holds;
}
