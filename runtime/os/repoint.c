#include "runtime/os/repoint.h"

#include "runtime/os/kernel.h"

struct pages {
    uintptr_t start, end;
};

static struct pages pages_around(uintptr_t start, uintptr_t end)
{
    size_t page = kernel_page_size();
    return (struct pages){start & ~(page - 1), round_up(end, page)};
}

/* Finds the pages to unprotect for a change to `table`: they must be read-only afterwards, and hold
 * no code, since a system may refuse to make a page executable again. */
static bool find_read_only_pages(const struct module *module, struct pages table,
                                 struct pages *pages)
{
    struct dl_find_object found;
    if (_dl_find_object(module->symbols, &found) != 0)
        return false;
    const ElfW(Ehdr) *file = found.dlfo_map_start;
    const ElfW(Phdr) *segments = (const void *)((const char *)file + file->e_phoff);
    for (const ElfW(Phdr) *segment = segments; segment < segments + file->e_phnum; segment++) {
        uintptr_t start = module->map->l_addr + segment->p_vaddr;
        *pages = pages_around(start, start + segment->p_memsz);
        if (segment->p_type != PT_LOAD || table.start < pages->start || table.end > pages->end)
            continue;
        /* A whole segment stays one mapping. */
        if (segment->p_flags == PF_R)
            return true;
        *pages = table;
        return segment->p_flags == (PF_R | PF_X) && segment->p_offset == 0 &&
               table.end <= module->tables_end;
    }
    return false;
}

bool repoint_symbols(const struct module *module, const struct repointing *changes, size_t count)
{
    uintptr_t low = UINTPTR_MAX, high = 0;
    for (size_t i = 0; i < count; i++) {
        const uintptr_t symbol = (uintptr_t)changes[i].symbol;
        low = symbol && symbol < low ? symbol : low;
        high = symbol > high ? symbol : high;
    }
    struct pages pages;
    if (!find_read_only_pages(module, pages_around(low, high + sizeof(ElfW(Sym))), &pages) ||
        !kernel_protect((void *)pages.start, pages.end - pages.start, PROT_READ | PROT_WRITE))
        return false;
    for (size_t i = 0; i < count; i++) {
        ElfW(Sym) *symbol = changes[i].symbol;
        if (!symbol)
            continue;
        symbol->st_value = (uintptr_t)changes[i].target - module->map->l_addr;
        /* On some processors the original is a resolver. */
        if (ELF64_ST_TYPE(symbol->st_info) != STT_FUNC)
            symbol->st_info = ELF64_ST_INFO(ELF64_ST_BIND(symbol->st_info), STT_FUNC);
    }
    kernel_protect((void *)pages.start, pages.end - pages.start, PROT_READ);
    return true;
}
