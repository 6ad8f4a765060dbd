#include "profile/binary/modules.h"

#include <gelf.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

/* No target's _start makes its call further than this from its first instruction. */
enum { START_CODE_SIZE = 64 };

/* The outcome of looking for one path with one build ID. */
struct search {
    char *path;
    char *build_id;
    struct module *module; /* NULL if its call table is damaged. */
    char *problem;         /* NULL if it was found whole. */
    bool reported;
};

struct modules {
    struct binary_finder *finder;
    warning_handler *warn;
    struct module *first;
    struct search *searches;
    size_t search_count;
    struct hash_table search_table;

    /* The result of modules_describe, for code that was not rebuilt. */
    struct inline_frame *frames;
    size_t frame_capacity;
    char address_name[sizeof "0x" + 16];
};

struct modules *modules_create(const char *const *folders, warning_handler *warn)
{
    struct modules *modules = allocate(1, sizeof *modules);
    modules->finder = binary_finder_create(folders);
    modules->warn = warn;
    return modules;
}

void modules_destroy(struct modules *modules)
{
    while (modules->first) {
        struct module *module = modules->first;
        modules->first = module->next;
        debug_info_close(module->debug_info);
        call_table_close(module->calls);
        binary_close(&module->debug_file);
        binary_close(&module->binary);
        free(module->name);
        free(module);
    }
    for (size_t i = 0; i < modules->search_count; i++) {
        free(modules->searches[i].path);
        free(modules->searches[i].build_id);
        free(modules->searches[i].problem);
    }
    hash_clear(&modules->search_table);
    binary_finder_destroy(modules->finder);
    free(modules->searches);
    free(modules->frames);
    free(modules);
}

static bool is_c_library(const char *name)
{
    return starts_with(name, "libc.so") || starts_with(name, "libc-2.") ||
           starts_with(name, "libpthread") || starts_with(name, "ld-");
}

static void warn_about(const struct modules *modules, const char *subject, const char *remark)
{
    AUTO_FREE char *message = format_text("%s%s", subject, remark);
    modules->warn(message);
}

/* Takes over `binary`. Runs on many machines may name one file by many paths. */
static struct module *open_module(struct modules *modules, struct binary binary, const char *name,
                                  struct failure *failure)
{
    for (struct module *module = modules->first; module; module = module->next) {
        if (module->binary.device == binary.device && module->binary.inode == binary.inode &&
            strcmp(module->name, name) == 0) {
            binary_close(&binary);
            return module;
        }
    }
    struct call_table *calls =
        binary.elf ? call_table_open(binary.elf, binary.path, failure) : NULL;
    if (binary.elf && !calls) {
        binary_close(&binary);
        return NULL;
    }
    if (calls && call_table_size(calls) && !*binary.build_id)
        warn_about(modules, binary.path,
                   " has no build ID to show that it is the binary that ran; link it with "
                   "-Wl,--build-id");

    GElf_Ehdr header;
    struct module *module = allocate(1, sizeof *module);
    *module = (struct module){
        .name = copy_text(name),
        .binary = binary,
        .calls = calls,
        .entry_point = binary.elf && gelf_getehdr(binary.elf, &header) ? header.e_entry : 0,
        .is_c_library = is_c_library(name) && !(calls && call_table_size(calls)),
        .next = modules->first,
    };
    return modules->first = module;
}

static struct search *search_once(struct modules *modules, const struct raw_module *wanted)
{
    const uint64_t hash = hash_text(wanted->path, hash_text(wanted->build_id, 0));
    struct hash_probe probe = hash_probe(&modules->search_table, hash);
    while (hash_next(&probe)) {
        struct search *search = &modules->searches[probe.index];
        if (strcmp(search->path, wanted->path) == 0 &&
            strcmp(search->build_id, wanted->build_id) == 0)
            return search;
    }
    struct failure failure;
    const struct binary binary =
        find_binary(modules->finder, wanted->path, wanted->build_id, &failure);
    struct module *module = open_module(modules, binary, basename(wanted->path), &failure);

    const struct search search = {
        .path = copy_text(wanted->path),
        .build_id = copy_text(wanted->build_id),
        .module = module,
        .problem = module && module->calls ? NULL : copy_text(failure.message),
    };
    hash_insert(&probe, APPEND(modules->searches, modules->search_count, search));
    return &modules->searches[modules->search_count - 1];
}

struct module *modules_find(struct modules *modules, const struct raw_profile *raw, size_t index,
                            struct failure *failure)
{
    const struct raw_module *wanted = &raw->modules[index];
    struct search *search = search_once(modules, wanted);
    if (!search->problem)
        return search->module;
    /* System libraries are upgraded without notice, and differ between the machines of a fleet. */
    if (search->module && !wanted->rebuilt) {
        if (!search->reported)
            warn_about(modules, search->problem,
                       "; its frames are kept as addresses, unless --binaries finds it");
        search->reported = true;
        return search->module;
    }
    failure_set(failure, raw->path, wanted->line,
                "%s; give the folder of the binary that ran with --binaries, or train again",
                search->problem);
    return NULL;
}

static size_t describe_plain_code(struct modules *modules, struct module *module, uint64_t address,
                                  const struct inline_frame **frames)
{
    if (module->binary.elf && !module->debug_info) {
        module->debug_file = find_debug_file(modules->finder, &module->binary);
        module->debug_info = debug_info_open(&module->binary, &module->debug_file);
    }
    const struct inline_frame nameless = {.function = {.name = modules->address_name}};
    const struct inline_frame *found = NULL;
    size_t depth = module->debug_info ? debug_info_find(module->debug_info, address, &found) : 0;
    if (!depth) {
        snprintf(modules->address_name, sizeof modules->address_name, "0x%" PRIx64, address);
        found = &nameless;
        depth = 1;
    }
    /* The unit keeps such a function apart from a rebuilt copy of it, as of a template. */
    *frames = RESERVE(modules->frames, modules->frame_capacity, depth);
    for (size_t i = 0; i < depth; i++) {
        modules->frames[i] = found[i];
        modules->frames[i].function.unit = module->name;
    }
    return depth;
}

size_t modules_describe(struct modules *modules, struct module *module, uint64_t address,
                        const struct inline_frame **frames)
{
    size_t depth = 0;
    if (module->calls && call_table_find(module->calls, address, frames, &depth))
        return depth;
    return describe_plain_code(modules, module, address, frames);
}

bool module_starts_at(const struct module *module, uint64_t address)
{
    const struct inline_frame *frames = NULL;
    size_t depth = 0;
    return module->entry_point && address - module->entry_point <= START_CODE_SIZE &&
           !call_table_find(module->calls, address, &frames, &depth);
}
