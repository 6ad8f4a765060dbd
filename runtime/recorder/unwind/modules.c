#include "runtime/recorder/unwind/modules.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/auxv.h>

#include "runtime/os/system_call.h"
#include "runtime/recorder/base/owned_lock.h"
#include "runtime/recorder/base/storage.h"

/* One loading of a module. */
struct loading {
    const struct link_map *map;
    const void *address;
    uint32_t module;
};

static struct owned_lock lock;
static VECTOR(struct module) modules;
static VECTOR(struct loading) loadings;

_Atomic unsigned modules_unloaded;

void absolute_path(const char *name, char path[PATH_MAX])
{
    size_t length = name[0] == '/' ? 0 : kernel_current_folder(path, PATH_MAX - 1);
    if (length)
        path[length++] = '/';
    if (!memccpy(path + length, name, '\0', PATH_MAX - length))
        path[0] = '\0';
}

void modules_program_path(char path[PATH_MAX])
{
    /* A program that was started as an argument of the loader has no AT_BASE. */
    const long length = getauxval(AT_BASE) ? system_call(SYS_readlinkat, AT_FDCWD, "/proc/self/exe",
                                                         path, PATH_MAX - 1)
                                           : -1;
    if (length > 0)
        path[length] = '\0';
    else
        absolute_path((const char *)getauxval(AT_EXECFN), path);
}

static void search_notes(const char *notes, const ElfW(Phdr) * segment, struct module *module)
{
    const size_t padding = segment->p_align == 8 ? 7 : 3;
    for (size_t at = 0; at + sizeof(ElfW(Nhdr)) <= segment->p_memsz;) {
        const ElfW(Nhdr) *note = (const void *)(notes + at);
        const size_t content = (at + sizeof *note + note->n_namesz + padding) & ~padding;
        if (content + note->n_descsz > segment->p_memsz)
            return;
        if (note->n_type == NT_GNU_BUILD_ID && note->n_namesz == sizeof "GNU" &&
            memcmp(note + 1, "GNU", sizeof "GNU") == 0 &&
            note->n_descsz <= sizeof module->build_id) {
            memcpy(module->build_id, notes + content, note->n_descsz);
            module->build_id_size = note->n_descsz;
        }
        at = (content + note->n_descsz + padding) & ~padding;
    }
}

static void describe(const struct dl_find_object *object, struct module *module)
{
    const struct link_map *map = object->dlfo_link_map;
    const ElfW(Ehdr) *header = object->dlfo_map_start;
    const ElfW(Phdr) *segments = NULL;
    size_t count = 0;
    memset(module, 0, sizeof *module);
    if (!map->l_name[0]) {
        modules_program_path(module->path);
        segments = (const void *)getauxval(AT_PHDR);
        count = getauxval(AT_PHNUM);
    } else {
        absolute_path(map->l_name, module->path);
        if (memcmp(header->e_ident, ELFMAG, SELFMAG) != 0)
            return;
        segments = (const void *)((const char *)header + header->e_phoff);
        count = header->e_phnum;
    }
    for (size_t i = 0; i < count; i++)
        if (segments[i].p_type == PT_NOTE)
            search_notes((const char *)(map->l_addr + segments[i].p_vaddr), &segments[i], module);
}

static const struct loading *find_loading(const struct dl_find_object *object, const void *address)
{
    for (size_t i = 0; i < loadings.count; i++)
        if (loadings.items[i].map == object->dlfo_link_map)
            return &loadings.items[i];
    if (!VECTOR_RESERVE(&modules, modules.count + 1) ||
        !VECTOR_RESERVE(&loadings, loadings.count + 1))
        return NULL;

    struct module *candidate = &modules.items[modules.count];
    describe(object, candidate);
    uint32_t index = 0;
    while (memcmp(&modules.items[index], candidate, offsetof(struct module, rebuilt)) != 0)
        index++;
    atomic_signal_fence(memory_order_seq_cst);
    if (index == modules.count)
        modules.count++;
    loadings.items[loadings.count] = (struct loading){object->dlfo_link_map, address, index};
    return &loadings.items[loadings.count++];
}

static bool locate(const void *address, struct location *location, bool waits)
{
    /* Unlike dl_iterate_phdr, this takes no lock that a caller of malloc might hold. */
    struct dl_find_object object;
    if (_dl_find_object((void *)address, &object) != 0)
        return false;
    const int saved_errno = errno;
    if (waits)
        lock_take(&lock);
    else if (!lock_try(&lock))
        return false;
    const struct loading *loading = find_loading(&object, address);
    if (loading) {
        const uintptr_t bias = object.dlfo_link_map->l_addr;
        *location = (struct location){loading->module, bias, object.dlfo_eh_frame,
                                      .in_loader = bias == _r_debug.r_ldbase};
    }
    lock_release(&lock);
    errno = saved_errno;
    return loading;
}

bool modules_locate(const void *address, struct location *location)
{
    return locate(address, location, true);
}

bool modules_try_to_locate(const void *address, struct location *location)
{
    return locate(address, location, false);
}

void modules_mark_rebuilt(const void *address)
{
    struct location location;
    if (!modules_locate(address, &location))
        return;
    lock_take(&lock);
    modules.items[location.module].rebuilt = true;
    lock_release(&lock);
}

void modules_check_loaded(void)
{
    lock_take(&lock);
    for (size_t i = loadings.count; i-- > 0;) {
        struct loading *loading = &loadings.items[i];
        struct dl_find_object object;
        if (_dl_find_object((void *)loading->address, &object) != 0 ||
            object.dlfo_link_map != loading->map) {
            *loading = loadings.items[--loadings.count];
            modules_unloaded++;
        }
    }
    lock_release(&lock);
}

size_t modules_count(void)
{
    return modules.count;
}

const struct module *modules_get(size_t index)
{
    return &modules.items[index];
}

void modules_recover(void)
{
    if (!lock_break(&lock))
        return;
    loadings.count = 0;
    modules_unloaded++;
}
