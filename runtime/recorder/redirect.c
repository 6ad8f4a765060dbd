/* References that are bound later follow the C library's symbols, which are changed first. Those
 * that are bound already are found among each module's relocations. */
#include "runtime/recorder/redirect.h"

#include <gnu/libc-version.h>

#include "runtime/os/kernel.h"
#include "runtime/os/repoint.h"

struct job {
    const struct redirection *table;
    size_t count;
};

static const ElfW(Phdr) * segment_of(const struct dl_phdr_info *info, unsigned type)
{
    for (size_t i = 0; i < info->dlpi_phnum; i++)
        if (info->dlpi_phdr[i].p_type == type)
            return &info->dlpi_phdr[i];
    return NULL;
}

static struct link_map map_of(const struct dl_phdr_info *info)
{
    const ElfW(Phdr) *dynamic = segment_of(info, PT_DYNAMIC);
    return (struct link_map){
        .l_addr = info->dlpi_addr,
        .l_name = (char *)info->dlpi_name,
        .l_ld = dynamic ? (ElfW(Dyn) *)(info->dlpi_addr + dynamic->p_vaddr) : NULL,
    };
}

static bool was_writable(const struct dl_phdr_info *info, uintptr_t offset)
{
    for (const ElfW(Phdr) *at = info->dlpi_phdr; at < info->dlpi_phdr + info->dlpi_phnum; at++)
        if (at->p_type == PT_LOAD && offset - at->p_vaddr < at->p_memsz)
            return at->p_flags & PF_W;
    return false;
}

static bool store(const struct dl_phdr_info *info, uintptr_t offset, const void *value)
{
    const size_t page = kernel_page_size();
    const uintptr_t start = offset & ~(page - 1);
    void *memory = (void *)(info->dlpi_addr + start);
    /* The loader rounds both ends of this segment down, and makes it read-only. */
    const ElfW(Phdr) *relro = segment_of(info, PT_GNU_RELRO);
    const bool sealed =
        relro && start + page > relro->p_vaddr && start + page <= relro->p_vaddr + relro->p_memsz;
    if (!was_writable(info, offset) ||
        (sealed && !kernel_protect(memory, page, PROT_READ | PROT_WRITE)))
        return false;
    relaxed_store((const void *_Atomic *)(info->dlpi_addr + offset), value);
    if (sealed)
        kernel_protect(memory, page, PROT_READ);
    return true;
}

static bool rebind(const struct dl_phdr_info *info, const ElfW(Rela) * relocation,
                   const struct job *job)
{
    if (!ELF64_R_SYM(relocation->r_info) || relocation->r_offset % sizeof(void *))
        return true;
    const void *bound = *(const void **)(info->dlpi_addr + relocation->r_offset);
    for (size_t i = 0; bound && i < job->count; i++)
        if (bound == job->table[i].original)
            return store(info, relocation->r_offset, job->table[i].replacement);
    return true;
}

static uintptr_t dynamic_value(const struct link_map *map, ElfW(Sxword) tag)
{
    for (const ElfW(Dyn) *entry = map->l_ld; entry && entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            return entry->d_un.d_val;
    return 0;
}

/* Returns nonzero, which ends the search, if a reference cannot be changed. */
static int rebind_module(struct dl_phdr_info *info, size_t size, void *job)
{
    (void)size;
    static const ElfW(Sxword) tags[][2] = {{DT_RELA, DT_RELASZ}, {DT_JMPREL, DT_PLTRELSZ}};
    const struct link_map map = map_of(info);
    if (map.l_ld == _DYNAMIC)
        return 0;
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        /* The loader relocates these entries only where it can write them. */
        const uintptr_t address = dynamic_value(&map, tags[i][0]);
        const ElfW(Rela) *at = (const void *)(address + (address < map.l_addr ? map.l_addr : 0));
        for (size_t left = dynamic_value(&map, tags[i][1]) / sizeof *at; left; left--)
            if (!rebind(info, at++, job))
                return 1;
    }
    return 0;
}

bool redirect_calls(struct redirection *table, size_t count)
{
    /* The address of a function could be the program's stub for it. */
    const struct module libc = module_read(module_at(gnu_get_libc_version()));
    struct repointing changes[MOST_REDIRECTIONS];
    ASSERT(count <= MOST_REDIRECTIONS);
    for (size_t i = 0; i < count; i++) {
        ElfW(Sym) *symbol = module_find(&libc, table[i].name, module_hash(table[i].name));
        table[i].original = symbol ? module_address(&libc, symbol) : NULL;
        changes[i] = (struct repointing){symbol, table[i].replacement};
    }
    return repoint_symbols(&libc, changes, count) &&
           dl_iterate_phdr(rebind_module, &(struct job){table, count}) == 0;
}

static int is_rival(struct dl_phdr_info *info, size_t size, void *name)
{
    (void)size;
    const struct link_map map = map_of(info);
    const struct module module = module_read(&map);
    const ElfW(Sym) *symbol = module_find(&module, name, module_hash(name));
    return symbol && symbol->st_shndx != SHN_UNDEF && !module_is_libc(&map);
}

bool redirect_has_rival(const char *name)
{
    return dl_iterate_phdr(is_rival, (void *)name);
}
