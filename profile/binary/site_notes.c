#include "profile/binary/site_notes.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "profile/binary/elf_file.h"

static bool parse_site(const char *const *fields, const char *symbol, struct noted_site *site)
{
    const char roles[] = {ROLE_CALL, ROLE_INLINE, ROLE_WRAPPER, ROLE_CONTEXT, ROLE_PREFETCH, '\0'};
    const char *line = fields[SITE_LINE];
    size_t digits = strspn(line, "0123456789");
    if (strlen(fields[SITE_ROLE]) != 1 || !strchr(roles, *fields[SITE_ROLE]) || digits == 0 ||
        digits > 10 || line[digits])
        return false;
    *site = (struct noted_site){
        .role = (enum site_role)fields[SITE_ROLE][0],
        .symbol = symbol,
        .function = *fields[SITE_FUNCTION] ? fields[SITE_FUNCTION] : symbol,
        .file = fields[SITE_FILE],
        .line = strtoul(line, NULL, 10),
        .callee = fields[SITE_CALLEE],
        .hint = fields[SITE_HINT],
    };
    return true;
}

static bool parse_body(const char *body, size_t size, struct site_list *list)
{
    const char *end = body + size;
    if (size == 0 || end[-1] != '\0')
        return false;
    for (const char *next = body + strlen(body) + 1; next < end;) {
        const char *fields[SITE_FIELDS];
        for (size_t i = 0; i < SITE_FIELDS; i++) {
            if (next == end)
                return false;
            fields[i] = next;
            next += strlen(next) + 1;
        }
        struct noted_site site;
        if (!parse_site(fields, body, &site))
            return false;
        APPEND(list->sites, list->count, site);
    }
    return true;
}

static bool read_section(Elf *elf, Elf_Scn *section, const char *path, struct site_list *list,
                         struct failure *failure)
{
    struct section notes;
    if (!section_read(elf, section, &notes))
        return failure_set(failure, path, 0, "cannot read the site notes: %s", elf_errmsg(-1));
    for (size_t offset = 0; offset < notes.size;) {
        struct note note;
        const bool ours = note_next(&notes, &offset, SITE_NOTES_NAME, &note);
        if (ours && note.type != SITE_NOTES_TYPE)
            return failure_set(failure, path, 0, "the site notes are from a newer callsite");
        if (!ours || !parse_body(notes.bytes + note.start, note.size, list))
            return failure_set(failure, path, 0, "the site notes are damaged");
    }
    return true;
}

static bool holds_sites(Elf *elf, Elf_Scn *section)
{
    GElf_Shdr header;
    const char *name = section_name(elf, section);
    return name && gelf_getshdr(section, &header) && header.sh_type == SHT_NOTE &&
           (strcmp(name, SITE_NOTES_SECTION) == 0 || strcmp(name, SITE_NOTES_TIED_SECTION) == 0);
}

bool site_notes_read(Elf *elf, const char *path, struct site_list *list, struct failure *failure)
{
    GElf_Ehdr file;
    size_t sections = 0;
    size_t names = 0;
    /* libelf takes a file that ends before its section table for one without sections. */
    if (!gelf_getehdr(elf, &file) || elf_getshdrnum(elf, &sections) != 0 ||
        (file.e_shoff && !sections) || elf_getshdrstrndx(elf, &names) != 0)
        return failure_set(failure, path, 0, "the ELF file is cut short or damaged");
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
        if (holds_sites(elf, section) && !read_section(elf, section, path, list, failure))
            return false;
    return true;
}
