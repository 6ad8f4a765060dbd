#include "profile/base/path.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"

/* Without links, so that ".." undoes each step, and ended by a slash. */
static char *real_folder(const char *folder)
{
    AUTO_FREE char *real = realpath(folder, NULL);
    return real ? format_text("%s%s", real, real[1] ? "/" : "") : NULL;
}

char *relative_path(const char *path)
{
    const char *name = basename(path);
    AUTO_FREE char *folder = format_text("%.*s.", (int)(name - path), path);
    AUTO_FREE char *from = real_folder(".");
    AUTO_FREE char *to = real_folder(folder);
    size_t shared = 0;
    for (size_t i = 0; from && to && from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    if (shared <= 1)
        return NULL;

    char *way = format_text("%s%s", to + shared, name);
    for (const char *slash = from + shared; (slash = strchr(slash, '/')); slash++) {
        AUTO_FREE char *shorter = way;
        way = format_text("../%s", shorter);
    }
    return way;
}
