#include "tool/base/files.h"

#include <dirent.h>
#include <fnmatch.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/memory.h"

char *absolute_path(const char *path)
{
    AUTO_FREE char *folder = *path == '/' ? NULL : getcwd(NULL, 0);
    return folder ? format_text("%s/%s", folder, path) : copy_text(path);
}

struct string_list search_path(void)
{
    const char *path = getenv("PATH");
    return strings_split(path ? path : "/bin:/usr/bin", ':');
}

struct string_list list_folder(const char *folder, const char *pattern)
{
    struct string_list names = {0};
    AUTO_FREE struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (fnmatch(pattern, entries[i]->d_name, 0) == 0)
            strings_add(&names, "%s", entries[i]->d_name);
        free(entries[i]);
    }
    return names;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void remove_folder(const char *folder)
{
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

bool read_records(const char *path, char delimiter, struct string_list *records)
{
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    AUTO_FREE char *record = NULL;
    for (size_t size = 0; getdelim(&record, &size, delimiter, stream) > 0;)
        strings_add(records, "%.*s", (int)(strchrnul(record, delimiter) - record), record);
    const bool whole = !ferror(stream);
    return fclose(stream) == 0 && whole;
}

bool append_file(FILE *stream, const char *path)
{
    AUTO_RELEASE struct string_list lines = {0};
    const bool whole = read_records(path, '\n', &lines);
    for (size_t i = 0; i < lines.count; i++)
        fprintf(stream, "%s\n", lines.items[i]);
    return whole && !ferror(stream);
}
