#include "tool/shims/leftovers.h"

#include <ar.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/binary/call_table_format.h"
#include "profile/binary/elf_file.h"
#include "profile/binary/outcome_format.h"
#include "profile/binary/site_notes_format.h"

#define THIN_MAGIC "!<thin>\n"

enum stage { STAGE_UNKNOWN, STAGE_TRAINING, STAGE_OTHER };

struct search {
    enum stage stage;
    bool shared_only;
    struct string_list found;
};

static void find_allocator_call(const char *name, const GElf_Sym *symbol, void *found)
{
    if (symbol->st_shndx == SHN_UNDEF &&
        fnmatch("@(malloc|calloc|realloc|_Zn[wa]m*)", name, FNM_EXTMATCH) == 0)
        *(bool *)found = true;
}

/* An object that GCC compiled without the plugin, and that would have had sites. One for -flto
 * may still get them. */
static bool is_plain_allocating_object(Elf *elf)
{
    GElf_Ehdr header;
    struct section comment;
    bool allocates = false;
    if (gelf_getehdr(elf, &header) && header.e_type == ET_REL &&
        !section_named(elf, ".gnu.lto_.opts") &&
        section_read(elf, section_named(elf, ".comment"), &comment) && comment.size > 0 &&
        memmem(comment.bytes, comment.size, "GCC: ", strlen("GCC: ")))
        symbols_walk(elf, ".symtab", find_allocator_call, &allocates);
    return allocates;
}

static enum stage stage_of(Elf *elf)
{
    if (section_named(elf, CALL_TABLE_FRAMES))
        return STAGE_TRAINING;
    if (section_named(elf, OUTCOMES_SECTION) || section_named(elf, SITE_NOTES_SECTION) ||
        section_named(elf, SITE_NOTES_TIED_SECTION) || is_plain_allocating_object(elf))
        return STAGE_OTHER;
    return STAGE_UNKNOWN;
}

static void search_archive(struct search *search, Elf *archive, int file, const char *path)
{
    Elf_Cmd command = ELF_C_READ_MMAP;
    for (Elf *member; (member = elf_begin(file, command, archive)); elf_end(member)) {
        const Elf_Arhdr *header = elf_getarhdr(member);
        if (header && elf_kind(member) == ELF_K_ELF && stage_of(member) == search->stage)
            strings_add(&search->found, "%s(%s)", path, header->ar_name);
        command = elf_next(member);
    }
}

/* libelf does not read thin archives, which Meson makes. Their first or second member, "//", holds
 * the path of each object, ended by "/\n". */
static struct string_list thin_members(const char *bytes, size_t size)
{
    for (size_t offset = SARMAG, tried = 0; tried < 2 && offset + sizeof(struct ar_hdr) <= size;
         tried++) {
        const struct ar_hdr *header = (const struct ar_hdr *)(bytes + offset);
        AUTO_FREE char *digits = format_text("%.*s", (int)sizeof header->ar_size, header->ar_size);
        const size_t length = strtoul(digits, NULL, 10);
        offset += sizeof *header;
        if (length > size - offset)
            break;
        if (memcmp(header->ar_name, "// ", 3) == 0) {
            AUTO_FREE char *names = must_have(strndup(bytes + offset, length));
            return strings_split(names, '\n');
        }
        offset += length + length % 2;
    }
    return (struct string_list){0};
}

static void search_file(struct search *search, const char *path, bool is_member);

static void search_thin_archive(struct search *search, Elf *archive, const char *path)
{
    size_t size = 0;
    const char *bytes = elf_rawfile(archive, &size);
    if (!bytes || size < SARMAG || memcmp(bytes, THIN_MAGIC, SARMAG) != 0)
        return;
    AUTO_RELEASE struct string_list names = thin_members(bytes, size);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!*name)
            continue;
        const int folder_length = *name == '/' ? 0 : (int)(basename(path) - path);
        AUTO_FREE char *member =
            format_text("%.*s%.*s", folder_length, path, (int)strlen(name) - 1, name);
        search_file(search, member, true);
    }
}

/* Whatever cannot be read was a source, a script or an option's value. */
static void search_file(struct search *search, const char *path, bool is_member)
{
    struct stat status;
    const bool regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const int file = regular ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    Elf *elf = elf_begin(file, ELF_C_READ_MMAP, NULL);
    GElf_Ehdr header;
    if (gelf_getehdr(elf, &header)) {
        if ((!search->shared_only || header.e_type == ET_DYN) && stage_of(elf) == search->stage)
            strings_add(&search->found, "%s", path);
    } else if (!search->shared_only && elf_kind(elf) == ELF_K_AR) {
        search_archive(search, elf, file, path);
    } else if (!search->shared_only && !is_member) {
        search_thin_archive(search, elf, path);
    }
    elf_end(elf);
    close(file);
}

/* The system's own libraries may have been rebuilt, and nobody trains them. */
static bool is_installed(const char *path)
{
    AUTO_FREE char *real = realpath(path, NULL);
    return real && (starts_with(real, "/usr/lib") || starts_with(real, "/usr/local/lib") ||
                    starts_with(real, "/lib"));
}

static void find_untrained(const struct driver_line *link, struct string_list *faults)
{
    struct search search = {.stage = STAGE_OTHER};
    for (size_t i = 0; i < link->inputs.count; i++)
        if (!is_installed(link->inputs.items[i]))
            search_file(&search, link->inputs.items[i], false);
    for (size_t i = 0; i < search.found.count; i++)
        strings_add(faults, "%s was not compiled for training, so a profile of %s will miss it",
                    search.found.items[i], link->output);
    strings_release(&search.found);
}

static void find_training(const struct driver_line *link, struct string_list *faults)
{
    struct search output = {.stage = STAGE_TRAINING};
    search_file(&output, link->output, false);
    /* If the output holds no training code, it took none from an archive. */
    struct search search = {.stage = STAGE_TRAINING, .shared_only = output.found.count == 0};
    for (size_t i = 0; i < link->inputs.count; i++)
        search_file(&search, link->inputs.items[i], false);
    if (!search.shared_only && search.found.count == 0)
        strings_add(&search.found, "an object");
    for (size_t i = 0; i < search.found.count; i++)
        strings_add(faults, "%s was compiled for training, and makes %s a training build",
                    search.found.items[i], link->output);
    strings_release(&output.found);
    strings_release(&search.found);
}

void find_leftovers(const struct driver_line *link, bool for_training, struct string_list *faults)
{
    elf_version(EV_CURRENT);
    if (for_training)
        find_untrained(link, faults);
    else
        find_training(link, faults);
}
