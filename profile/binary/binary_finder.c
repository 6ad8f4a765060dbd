#include "profile/binary/binary_finder.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/folder.h"
#include "profile/base/memory.h"
#include "profile/binary/elf_file.h"

#define DEBUG_FOLDER "/usr/lib/debug"

struct listed_file {
    char *path;
    char *build_id;
};

struct binary_finder {
    const char *const *folders; /* Those that are not listed yet. */
    struct listed_file *files;
    size_t count;
};

static char *read_build_id(Elf *elf)
{
    const void *bytes = NULL;
    const ssize_t size = dwelf_elf_gnu_build_id(elf, &bytes);
    char *text = allocate(size > 0 ? 2 * size + 1 : 1, 1);
    for (ssize_t i = 0; i < size; i++)
        snprintf(text + 2 * i, 3, "%02x", ((const unsigned char *)bytes)[i]);
    return text;
}

static Elf *open_elf(const char *path, struct stat *status, struct failure *failure)
{
    const bool exists = stat(path, status) == 0;
    if (exists && !S_ISREG(status->st_mode)) {
        failure_set(failure, path, 0, "not a regular file");
        return NULL;
    }
    const int descriptor = exists ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0) {
        failure_set(failure, path, 0, "%s", strerror(errno));
        return NULL;
    }
    Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    size_t sections = 0;
    if (elf_kind(elf) != ELF_K_ELF || elf_cntl(elf, ELF_C_FDREAD) != 0 ||
        elf_getshdrnum(elf, &sections) != 0 || !sections) {
        failure_set(failure, path, 0, "not an ELF file, or cut short");
        elf_end(elf);
        elf = NULL;
    }
    close(descriptor);
    return elf;
}

static struct binary open_binary(const char *path, struct failure *failure)
{
    struct stat status;
    Elf *elf = open_elf(path, &status, failure);
    if (!elf)
        return (struct binary){0};
    return (struct binary){elf, copy_text(path), read_build_id(elf), status.st_dev, status.st_ino};
}

void binary_close(struct binary *binary)
{
    elf_end(binary->elf);
    free(binary->path);
    free(binary->build_id);
    *binary = (struct binary){0};
}

struct binary_finder *binary_finder_create(const char *const *folders)
{
    elf_version(EV_CURRENT);
    struct binary_finder *finder = allocate(1, sizeof *finder);
    finder->folders = folders;
    return finder;
}

void binary_finder_destroy(struct binary_finder *finder)
{
    for (size_t i = 0; i < finder->count; i++) {
        free(finder->files[i].path);
        free(finder->files[i].build_id);
    }
    free(finder->files);
    free(finder);
}

static void list_file(const char *path, int error, void *data)
{
    struct binary_finder *finder = data;
    struct failure ignored;
    struct binary binary = error ? (struct binary){0} : open_binary(path, &ignored);
    if (!binary.elf)
        return;
    APPEND(finder->files, finder->count, (struct listed_file){binary.path, binary.build_id});
    elf_end(binary.elf);
}

/* What a search is for: a file with this build ID that has this section. */
struct wanted {
    const char *build_id;
    const char *section;
    const char *name; /* Its base name, which matters only without a build ID. */
};

static struct binary open_if_wanted(const char *path, const struct wanted *wanted)
{
    struct failure ignored;
    struct binary binary = open_binary(path, &ignored);
    if (binary.elf && (strcmp(binary.build_id, wanted->build_id) != 0 ||
                       !section_named(binary.elf, wanted->section)))
        binary_close(&binary);
    return binary;
}

static struct binary search_folders(struct binary_finder *finder, const struct wanted *wanted)
{
    for (; *finder->folders; finder->folders++)
        folder_walk(*finder->folders, list_file, finder);
    struct binary binary = {0};
    for (size_t i = 0; i < finder->count && !binary.elf; i++) {
        const struct listed_file *file = &finder->files[i];
        if (strcmp(file->build_id, wanted->build_id) == 0 &&
            (*wanted->build_id || strcmp(basename(file->path), wanted->name) == 0))
            binary = open_if_wanted(file->path, wanted);
    }
    return binary;
}

struct binary find_binary(struct binary_finder *finder, const char *path, const char *build_id,
                          struct failure *failure)
{
    struct binary binary = open_binary(path, failure);
    if (binary.elf && strcmp(binary.build_id, build_id) == 0)
        return binary;
    if (binary.elf)
        failure_set(failure, path, 0,
                    "does not match the binary that ran: its build ID is %.64s, not %.64s",
                    *binary.build_id ? binary.build_id : "none", *build_id ? build_id : "none");
    binary_close(&binary);
    /* A separate debug file has the same build ID, but no code. */
    return search_folders(finder, &(struct wanted){build_id, ".text", basename(path)});
}

/* Looks where GDB does. */
static struct binary search_standard_places(const struct binary *binary,
                                            const struct wanted *wanted)
{
    const char *id = binary->build_id, *path = binary->path, *link = wanted->name;
    const int folder = (int)(basename(path) - path);
    char *places[] = {
        format_text(DEBUG_FOLDER "/.build-id/%.2s/%s.debug", id, id + strnlen(id, 2)),
        format_text("%.*s%s", folder, path, link),
        format_text("%.*s.debug/%s", folder, path, link),
        format_text(DEBUG_FOLDER "/%.*s%s", folder, path, link),
    };
    struct binary found = {0};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        if (!found.elf)
            found = open_if_wanted(places[i], wanted);
        free(places[i]);
    }
    return found;
}

struct binary find_debug_file(struct binary_finder *finder, const struct binary *binary)
{
    static const char *const sections[] = {".debug_info", ".symtab"};
    GElf_Word crc = 0;
    const char *link = dwelf_elf_gnu_debuglink(binary->elf, &crc);
    struct binary found = {0};
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) {
        if (found.elf || section_named(binary->elf, sections[i]))
            break;
        const struct wanted wanted = {binary->build_id, sections[i], link ? link : ""};
        found = search_standard_places(binary, &wanted);
        if (!found.elf)
            found = search_folders(finder, &wanted);
    }
    return found;
}
