#include "runtime/os/symbols.h"

#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>

extern ElfW(Dyn) _DYNAMIC[] __attribute__((visibility("hidden")));

struct module {
    const ElfW(Dyn) * dynamic;
    const ElfW(Sym) * symbols;
    const char *strings;
    const uint32_t *gnu_hash;
    const uint32_t *sysv_hash;
};

static struct module read_module(const struct dl_phdr_info *info)
{
    struct module module = {0};
    for (int i = 0; i < info->dlpi_phnum; i++) {
        if (info->dlpi_phdr[i].p_type == PT_DYNAMIC)
            module.dynamic = (const void *)(info->dlpi_addr + info->dlpi_phdr[i].p_vaddr);
    }
    for (const ElfW(Dyn) *entry = module.dynamic; entry && entry->d_tag != DT_NULL; entry++) {
        /* The dynamic linker relocates these entries only where it can write them. */
        uintptr_t address = entry->d_un.d_ptr;
        if (address < info->dlpi_addr)
            address += info->dlpi_addr;
        if (entry->d_tag == DT_SYMTAB)
            module.symbols = (const void *)address;
        else if (entry->d_tag == DT_STRTAB)
            module.strings = (const void *)address;
        else if (entry->d_tag == DT_GNU_HASH)
            module.gnu_hash = (const void *)address;
        else if (entry->d_tag == DT_HASH)
            module.sysv_hash = (const void *)address;
    }
    return module;
}

static bool defines(const struct module *module, uint32_t index, const char *name)
{
    const ElfW(Sym) *symbol = &module->symbols[index];
    return symbol->st_shndx != SHN_UNDEF && strcmp(module->strings + symbol->st_name, name) == 0;
}

static const ElfW(Sym) * find_by_gnu_hash(const struct module *module, const char *name)
{
    uint32_t bucket_count = module->gnu_hash[0];
    uint32_t first_symbol = module->gnu_hash[1];
    const ElfW(Addr) *filter = (const void *)(module->gnu_hash + 4);
    const uint32_t *buckets = (const void *)(filter + module->gnu_hash[2]);
    const uint32_t *chain = buckets + bucket_count;

    uint32_t hash = 5381;
    for (const char *letter = name; *letter; letter++)
        hash = hash * 33 + (unsigned char)*letter;
    for (uint32_t index = bucket_count ? buckets[hash % bucket_count] : 0; index; index++) {
        uint32_t link = chain[index - first_symbol];
        if ((link | 1) == (hash | 1) && defines(module, index, name))
            return &module->symbols[index];
        if (link & 1)
            break;
    }
    return NULL;
}

static const ElfW(Sym) * find_symbol(const struct module *module, const char *name)
{
    if (!module->symbols || !module->strings)
        return NULL;
    if (module->gnu_hash)
        return find_by_gnu_hash(module, name);
    for (uint32_t index = 0; module->sysv_hash && index < module->sysv_hash[1]; index++) {
        if (defines(module, index, name))
            return &module->symbols[index];
    }
    return NULL;
}

static bool is_standard(const char *path)
{
    static const char *const libraries[] = {"libc.so.", "libstdc++.so.", "libc++.so.",
                                            "libc++abi.so."};
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++) {
        if (strncmp(name, libraries[i], strlen(libraries[i])) == 0)
            return true;
    }
    return false;
}

struct search {
    const char *name;
    bool only_after_runtime;
    bool passed_runtime;
    struct definition found;
    void *standard_before;
};

static int search_module(struct dl_phdr_info *info, size_t size, void *argument)
{
    (void)size;
    struct search *search = argument;
    struct module module = read_module(info);
    if (module.dynamic == _DYNAMIC) {
        search->passed_runtime = true;
        return 0;
    }
    const ElfW(Sym) *symbol = find_symbol(&module, search->name);
    if (!symbol)
        return 0;
    void *address = (void *)(info->dlpi_addr + symbol->st_value);
    if (ELF64_ST_TYPE(symbol->st_info) == STT_GNU_IFUNC)
        address = ((void *(*)(unsigned long))address)(getauxval(AT_HWCAP));
    if (search->only_after_runtime && !search->passed_runtime) {
        if (is_standard(info->dlpi_name))
            search->standard_before = address;
        return 0;
    }
    search->found = (struct definition){
        .address = address,
        .precedes_runtime = !search->passed_runtime,
        .standard = is_standard(info->dlpi_name),
    };
    return 1;
}

struct definition symbols_find_other(const char *name)
{
    struct search search = {.name = name};
    dl_iterate_phdr(search_module, &search);
    return search.found;
}

void *symbols_find_next(const char *name)
{
    struct search search = {.name = name, .only_after_runtime = true};
    dl_iterate_phdr(search_module, &search);
    /* The C library precedes a runtime that only some other library asked for. */
    return search.found.address ? search.found.address : search.standard_before;
}
