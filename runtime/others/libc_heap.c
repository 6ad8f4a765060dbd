#include "runtime/others/libc_heap.h"

#include <malloc.h>

#include "runtime/os/repoint.h"
#include "runtime/os/settings.h"
#include "runtime/others/symbols.h"

/* The functions that only make objects are left alone: the runtime passes their objects back, and
 * each page of symbols that changes is a page fault in every process. */
static const enum symbol redirected[] = {SYMBOL_free,           SYMBOL_cfree,
                                         SYMBOL_free_sized,     SYMBOL_free_aligned_sized,
                                         SYMBOL_realloc,        SYMBOL_malloc_usable_size,
                                         SYMBOL_malloc_trim,    SYMBOL___libc_free,
                                         SYMBOL___libc_realloc, SYMBOL_madvise,
                                         SYMBOL__Fork,          SYMBOL_mprotect,
                                         SYMBOL_mmap,           SYMBOL_mmap64};
#define REDIRECTED_COUNT (sizeof redirected / sizeof *redirected)

/* So many at the end matter only to cold files. */
#define FREEZING_COUNT 4

static ElfW(Sym) * find(const struct module *module, const char *name)
{
    return module_find(module, name, module_hash(name));
}

static bool redirect(const struct module *libc)
{
    struct module runtime = module_read(module_at(redirected));
    struct repointing changes[REDIRECTED_COUNT];
    size_t count = REDIRECTED_COUNT - (settings()->cold_dir ? 0 : FREEZING_COUNT);
    for (size_t i = 0; i < count; i++) {
        const char *name = symbols_name(redirected[i]);
        /* The runtime calls a later library's wrapper, which must not be led back to it. */
        const ElfW(Sym) *own = symbols_of(redirected[i])->hidden ? NULL : find(&runtime, name);
        changes[i].symbol = own ? find(libc, name) : NULL;
        changes[i].target = own ? module_address(&runtime, own) : NULL;
    }
    return repoint_symbols(libc, changes, count);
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
