#include "runtime/os/libc_heap.h"

#include <dlfcn.h>
#include <malloc.h>

#include "runtime/os/kernel.h"
#include "runtime/os/module.h"
#include "runtime/os/symbols.h"

/* The functions that only make objects are left alone: the runtime passes their objects back, and
 * each page of symbols that changes is a page fault in every process. */
static const enum symbol redirected[] = {SYMBOL_free,           SYMBOL_cfree,
                                         SYMBOL_free_sized,     SYMBOL_free_aligned_sized,
                                         SYMBOL_realloc,        SYMBOL_malloc_usable_size,
                                         SYMBOL_malloc_trim,    SYMBOL___libc_free,
                                         SYMBOL___libc_realloc, SYMBOL_madvise};
#define REDIRECTED_COUNT (sizeof redirected / sizeof *redirected)

struct pages {
    uintptr_t start, end;
};

static ElfW(Sym) * find(const struct module *module, const char *name)
{
    return module_find(module, name, module_hash(name));
}

static struct pages pages_around(uintptr_t start, uintptr_t end)
{
    size_t page = kernel_page_size();
    return (struct pages){start & ~(page - 1), round_up(end, page)};
}

/* Finds the pages to unprotect for a change to `table`: they must be read-only afterwards, and hold
 * no code, since a system may refuse to make a page executable again. */
static bool find_read_only_pages(const struct module *libc, struct pages table, struct pages *pages)
{
    struct dl_find_object found;
    if (_dl_find_object(libc->symbols, &found) != 0)
        return false;
    const ElfW(Ehdr) *file = found.dlfo_map_start;
    const ElfW(Phdr) *segments = (const void *)((const char *)file + file->e_phoff);
    for (const ElfW(Phdr) *segment = segments; segment < segments + file->e_phnum; segment++) {
        uintptr_t start = libc->map->l_addr + segment->p_vaddr;
        *pages = pages_around(start, start + segment->p_memsz);
        if (segment->p_type != PT_LOAD || table.start < pages->start || table.end > pages->end)
            continue;
        /* A whole segment stays one mapping. */
        if (segment->p_flags == PF_R)
            return true;
        *pages = table;
        return segment->p_flags == (PF_R | PF_X) && segment->p_offset == 0 &&
               table.end <= libc->tables_end;
    }
    return false;
}

static bool redirect(const struct module *libc)
{
    struct module runtime = module_read(module_at(redirected));
    ElfW(Sym) * symbols[REDIRECTED_COUNT];
    uintptr_t low = UINTPTR_MAX, high = 0;
    for (size_t i = 0; i < REDIRECTED_COUNT; i++) {
        /* The runtime calls a later library's wrapper, which must not be led back to it. */
        bool wrapped = symbols_of(redirected[i])->hidden;
        symbols[i] = wrapped ? NULL : find(libc, symbols_name(redirected[i]));
        if (!symbols[i])
            continue;
        low = (uintptr_t)symbols[i] < low ? (uintptr_t)symbols[i] : low;
        high = (uintptr_t)symbols[i] > high ? (uintptr_t)symbols[i] : high;
    }
    struct pages pages;
    if (!find_read_only_pages(libc, pages_around(low, high + sizeof(ElfW(Sym))), &pages) ||
        !kernel_protect((void *)pages.start, pages.end - pages.start, PROT_READ | PROT_WRITE))
        return false;
    for (size_t i = 0; i < REDIRECTED_COUNT; i++) {
        const ElfW(Sym) *own = find(&runtime, symbols_name(redirected[i]));
        if (!symbols[i] || !own)
            continue;
        symbols[i]->st_value = (uintptr_t)module_address(&runtime, own) - libc->map->l_addr;
        /* On some processors the original is a resolver. */
        if (ELF64_ST_TYPE(symbols[i]->st_info) != STT_FUNC)
            symbols[i]->st_info = ELF64_ST_INFO(ELF64_ST_BIND(symbols[i]->st_info), STT_FUNC);
    }
    kernel_protect((void *)pages.start, pages.end - pages.start, PROT_READ);
    return true;
}

bool libc_heap_share_process(void)
{
    struct module libc = module_read(module_at(symbols_of(SYMBOL_free)->next));
    const ElfW(Sym) *set_option = find(&libc, "mallopt");
    if (!set_option || !redirect(&libc))
        return false;
    /* This sets nothing, and unlike an allocation it takes no memory. */
    ((__typeof__(mallopt) *)module_address(&libc, set_option))(M_ARENA_TEST, 0);
    return true;
}
