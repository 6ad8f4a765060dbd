#include "runtime/os/module.h"

#include <stddef.h>
#include <sys/auxv.h>

/* A version's index has this bit unless it is the symbol's default. */
#define VERSION_HIDDEN 0x8000
#define OLDEST_VERSION 2

/* What follows `prefix` in `text`, or NULL if it does not start so. */
static const char *after(const char *prefix, const char *text)
{
    for (; *prefix; prefix++, text++) {
        if (*prefix != *text)
            return NULL;
    }
    return text;
}

const struct link_map *module_at(const void *address)
{
    struct dl_find_object found;
    return _dl_find_object((void *)address, &found) == 0 ? found.dlfo_link_map : NULL;
}

struct module module_read(const struct link_map *map)
{
    struct module module = {.map = map};
    for (const ElfW(Dyn) *entry = map->l_ld; entry && entry->d_tag != DT_NULL; entry++) {
        /* The loader relocates only some entries, and only where it can write them. */
        uintptr_t address = entry->d_un.d_ptr;
        if (address < map->l_addr)
            address += map->l_addr;
        if (entry->d_tag == DT_SYMTAB)
            module.symbols = (void *)address;
        else if (entry->d_tag == DT_STRTAB)
            module.strings = (const void *)address;
        else if (entry->d_tag == DT_GNU_HASH)
            module.gnu_hash = (const void *)address;
        else if (entry->d_tag == DT_HASH)
            module.sysv_hash = (const void *)address;
        else if (entry->d_tag == DT_VERSYM)
            module.versions = (const void *)address;
        else if (entry->d_tag == DT_VERDEF)
            module.version_names = (const void *)address;
        else if (entry->d_tag == DT_JMPREL)
            module.tables_end = address;
    }
    return module;
}

static const char *file_name(const struct link_map *map)
{
    const char *name = map->l_name;
    for (const char *letter = name; *letter; letter++) {
        if (*letter == '/')
            name = letter + 1;
    }
    return name;
}

bool module_is_libc(const struct link_map *map)
{
    return after("libc.so.", file_name(map));
}

bool module_is_cxx_library(const struct link_map *map)
{
    const char *name = file_name(map);
    return after("libstdc++.so.", name) || after("libc++.so.", name) ||
           after("libc++abi.so.", name);
}

uint32_t module_hash(const char *name)
{
    uint32_t hash = 5381;
    for (; *name; name++)
        hash = hash * 33 + (unsigned char)*name;
    return hash;
}

static bool is_glibc_version(const struct module *module, unsigned index)
{
    const ElfW(Verdef) *version = module->version_names;
    while (version && version->vd_ndx != index)
        version =
            version->vd_next ? (const void *)((const char *)version + version->vd_next) : NULL;
    if (!version)
        return false;
    const ElfW(Verdaux) *name = (const void *)((const char *)version + version->vd_aux);
    return after("GLIBC_", module->strings + name->vda_name);
}

/* A library's retired version of a function is only for programs that were linked with it, unless
 * it has the very version that programs ask of glibc, as in libc_malloc_debug. */
static bool matches(const struct module *module, uint32_t index, const char *name)
{
    const ElfW(Sym) *symbol = &module->symbols[index];
    const char *rest = after(name, module->strings + symbol->st_name);
    if (!rest || *rest || !symbol->st_value)
        return false;
    unsigned version = module->versions ? module->versions[index] : 0;
    return !(version & VERSION_HIDDEN) || is_glibc_version(module, version - VERSION_HIDDEN);
}

static uint32_t find_by_gnu_hash(const struct module *module, const char *name, uint32_t hash)
{
    uint32_t bucket_count = module->gnu_hash[0];
    uint32_t first_symbol = module->gnu_hash[1];
    uint32_t filter_words = module->gnu_hash[2];
    const uint64_t *filter = (const void *)(module->gnu_hash + 4);
    if (!bucket_count || !(filter[hash / 64 & (filter_words - 1)] >> hash % 64 & 1))
        return 0;
    const uint32_t *buckets = (const void *)(filter + filter_words);
    const uint32_t *chain = buckets + bucket_count;
    for (uint32_t index = buckets[hash % bucket_count]; index; index++) {
        uint32_t link = chain[index - first_symbol];
        if ((link | 1) == (hash | 1) && matches(module, index, name))
            return index;
        if (link & 1)
            break;
    }
    return 0;
}

static uint32_t find_by_sysv_hash(const struct module *module, const char *name)
{
    uint32_t hash = 0;
    for (const char *letter = name; *letter; letter++) {
        hash = (hash << 4) + (unsigned char)*letter;
        hash = (hash ^ (hash >> 24 & 0xf0)) & 0x0fffffff;
    }
    uint32_t bucket_count = module->sysv_hash[0];
    const uint32_t *buckets = module->sysv_hash + 2;
    uint32_t index = bucket_count ? buckets[hash % bucket_count] : 0;
    while (index && !matches(module, index, name))
        index = buckets[bucket_count + index];
    return index;
}

ElfW(Sym) * module_find(const struct module *module, const char *name, uint32_t hash)
{
    if (!module->symbols || !module->strings)
        return NULL;
    uint32_t index = 0;
    if (module->gnu_hash)
        index = find_by_gnu_hash(module, name, hash);
    else if (module->sysv_hash)
        index = find_by_sysv_hash(module, name);
    return index ? &module->symbols[index] : NULL;
}

void *module_address(const struct module *module, const ElfW(Sym) * symbol)
{
    void *address = (void *)(module->map->l_addr + symbol->st_value);
    if (ELF64_ST_TYPE(symbol->st_info) == STT_GNU_IFUNC && symbol->st_shndx != SHN_UNDEF)
        return ((void *(*)(unsigned long))address)(getauxval(AT_HWCAP));
    return address;
}

bool module_needs_version(const struct module *module, const ElfW(Sym) * symbol)
{
    return module->versions &&
           module->versions[symbol - module->symbols] > (VERSION_HIDDEN | OLDEST_VERSION);
}
