/* The sites that a binary's notes list. */
#ifndef CALLSITE_PROFILE_BINARY_SITE_NOTES_H
#define CALLSITE_PROFILE_BINARY_SITE_NOTES_H

#include <libelf.h>

#include "profile/base/failure.h"
#include "profile/binary/site_notes_format.h"

/* The strings belong to the Elf that they were read from. */
struct noted_site {
    enum site_role role;
    const char *symbol;   /* The compiled function that holds the call. */
    const char *function; /* The same, or the function that was inlined there. */
    const char *file;
    unsigned long line;
    const char *callee;
    const char *hint;
};

/* Starts zeroed. Release `sites` with free. */
struct site_list {
    struct noted_site *sites;
    size_t count;
};

/* Appends the sites of one ELF file, which `path` names in messages. It may have none. */
bool site_notes_read(Elf *elf, const char *path, struct site_list *list, struct failure *failure);

#endif
