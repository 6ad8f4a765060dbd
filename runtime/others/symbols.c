#include "runtime/others/symbols.h"

#include "runtime/os/machine.h"
#include "runtime/os/module.h"

/* Arrays, because each pointer would cost a relocation in every process. */
#define SYMBOL_NAME(name, ...) #name,
static const char names[][sizeof "_ZdaPvSt11align_val_tRKSt9nothrow_t"] = {
    EACH_SYMBOL(SYMBOL_NAME)};

static struct definitions all[SYMBOL_COUNT] START_UP_DATA;

const char *symbols_name(enum symbol symbol)
{
    return names[symbol];
}

struct survey {
    uint32_t hashes[SYMBOL_COUNT];
    bool settled[SYMBOL_COUNT]; /* No later module matters. */
    bool passed_runtime;
};

static void note_definition(struct definitions *known, void *address, bool standard, bool later)
{
    if (!known->preceded)
        known->replaced = !standard;
    if (later || standard)
        known->next = address;
    if (later)
        known->hidden = !standard;
    else
        known->preceded = true;
}

static void survey_module(struct survey *survey, const struct link_map *map, bool is_runtime)
{
    struct module module = module_read(map);
    bool standard = module_is_libc(map) || module_is_cxx_library(map);
    for (enum symbol number = 0; number < SYMBOL_COUNT; number++) {
        const ElfW(Sym) *symbol = survey->settled[number]
                                      ? NULL
                                      : module_find(&module, names[number], survey->hashes[number]);
        if (!symbol)
            continue;
        struct definitions *known = &all[number];
        void *address = module_address(&module, symbol);
        if (!known->address)
            known->address = address;
        if (is_runtime || symbol->st_shndx == SHN_UNDEF)
            continue;
        if (!survey->passed_runtime && !known->preceded && module_needs_version(&module, symbol))
            known->missed = address;
        note_definition(known, address, standard, survey->passed_runtime);
        survey->settled[number] = survey->passed_runtime;
    }
    survey->passed_runtime |= is_runtime;
}

/* The list of modules stands still: either there is one thread, or this one is inside dlopen. */
__attribute__((noinline)) static void survey_modules(void)
{
    struct survey survey;
    survey.passed_runtime = false;
    for (enum symbol number = 0; number < SYMBOL_COUNT; number++) {
        survey.hashes[number] = module_hash(names[number]);
        survey.settled[number] = false;
    }
    const struct link_map *runtime = module_at(all);
    const struct link_map *map = runtime;
    while (map->l_prev)
        map = map->l_prev;
    for (; map; map = map->l_next)
        survey_module(&survey, map, map == runtime);
}

const struct definitions *symbols_of(enum symbol symbol)
{
    if (unlikely(!all[SYMBOL_malloc].address))
        survey_modules();
    return &all[symbol];
}

static new_form *find_in(const struct link_map *map, enum operator_form form)
{
    struct module module = module_read(map);
    const ElfW(Sym) *symbol = module_find(&module, names[form], module_hash(names[form]));
    return symbol && symbol->st_shndx != SHN_UNDEF ? module_address(&module, symbol) : NULL;
}

/* The loader's lock may be held for ever, in the child of a fork or by a thread that waits for this
 * one. So the list is read without it: only names, and only until the library has been found. */
static const struct link_map *find_cxx_library(const struct link_map *runtime)
{
    static const void *_Atomic within_library;
    const struct link_map *map = module_at(relaxed_load(&within_library));
    if (map && module_is_cxx_library(map))
        return map;
    for (map = runtime->l_next; map; map = map->l_next) {
        /* A module that is still being loaded is not known by its addresses yet. */
        if (module_is_cxx_library(map) && module_at(map->l_ld) && find_in(map, FORM_Znwm)) {
            relaxed_store(&within_library, map->l_ld);
            break;
        }
    }
    return map;
}

new_form *symbols_find_late(enum operator_form form, const void *caller)
{
    const struct link_map *runtime = module_at(all);
    const struct link_map *map = find_cxx_library(runtime);
    if (!map && !all[form].preceded)
        map = module_at(caller);
    return map && map != runtime ? find_in(map, form) : NULL;
}
