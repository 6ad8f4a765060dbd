/* A loaded module's table of dynamic symbols. Nothing here locks, allocates, or calls a function
 * that a sanitizer intercepts, so it works before any other constructor has run. */
#ifndef CALLSITE_MODULE_H
#define CALLSITE_MODULE_H

#include <dlfcn.h>
#include <link.h>
#include <stdbool.h>
#include <stdint.h>

/* So that a program can be linked with the runtime against the older C library of a sysroot. */
#pragma weak _dl_find_object

struct module {
    const struct link_map *map;
    ElfW(Sym) * symbols;
    const char *strings;
    const uint32_t *gnu_hash;
    const uint32_t *sysv_hash;
    const ElfW(Versym) * versions;
    const ElfW(Verdef) * version_names;
    uintptr_t tables_end; /* Only the loader's tables lie between the ELF header and here. */
};

/* The module that holds an address, or NULL. */
const struct link_map *module_at(const void *address);

struct module module_read(const struct link_map *map);

bool module_is_libc(const struct link_map *map);
bool module_is_cxx_library(const struct link_map *map);

uint32_t module_hash(const char *name);

/* The entry that gives `name` an address, or NULL. In a program that is not position-independent,
 * that may be an undefined symbol, whose address is a PLT stub. */
ElfW(Sym) * module_find(const struct module *module, const char *name, uint32_t hash);

void *module_address(const struct module *module, const ElfW(Sym) * symbol);

/* Whether the loader binds only references that name the symbol's version. */
bool module_needs_version(const struct module *module, const ElfW(Sym) * symbol);

#endif
