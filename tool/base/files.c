#include "tool/base/files.h"

#include <stdlib.h>
#include <unistd.h>

#include "profile/base/memory.h"

char *absolute_path(const char *path)
{
    char *folder = *path == '/' ? NULL : getcwd(NULL, 0);
    char *absolute = folder ? format_text("%s/%s", folder, path) : copy_text(path);
    free(folder);
    return absolute;
}

void list_search_path(struct string_list *folders)
{
    const char *path = getenv("PATH");
    strings_add_fields(folders, path ? path : "/bin:/usr/bin", ':');
}

bool append_file(FILE *stream, const char *path)
{
    FILE *source = fopen(path, "re");
    if (!source)
        return false;
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, source) > 0;)
        fputs(line, stream);
    bool copied = !ferror(source) && !ferror(stream);
    free(line);
    fclose(source);
    return copied;
}
