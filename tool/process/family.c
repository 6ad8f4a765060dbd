#include "tool/process/family.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/files.h"

struct birth {
    pid_t process, parent;
};

struct standing standing_of(const char *process)
{
    AUTO_FREE char *path = format_text("/proc/%s/stat", process);
    AUTO_RELEASE struct string_list text = {0};
    if (!read_records(path, '\0', &text) || !text.count)
        return (struct standing){0};
    /* The line starts "PID (NAME) STATE PARENT", and the name may hold anything. */
    const char *rest = strrchr(text.items[0], ')');
    if (!rest || strlen(rest) <= 4)
        return (struct standing){0};
    return (struct standing){rest[2], (pid_t)strtol(rest + 4, NULL, 10)};
}

struct family family_of(pid_t root, family_filter *follow)
{
    AUTO_RELEASE struct string_list names = list_folder("/proc", "[0-9]*");
    AUTO_FREE struct birth *births = allocate(names.count + 1, sizeof *births);
    for (size_t i = 0; i < names.count; i++)
        births[i] = (struct birth){(pid_t)strtol(names.items[i], NULL, 10),
                                   standing_of(names.items[i]).parent};

    struct family family = {0};
    APPEND(family.members, family.count, root);
    for (size_t next = 0; next < family.count; next++) {
        const pid_t parent = family.members[next];
        if (next > 0 && follow && !follow(parent))
            continue;
        for (size_t i = 0; i < names.count; i++)
            if (births[i].parent == parent && births[i].process != root)
                APPEND(family.members, family.count, births[i].process);
    }
    return family;
}

bool family_includes(const struct family *family, pid_t process)
{
    for (size_t i = 0; i < family->count; i++)
        if (family->members[i] == process)
            return true;
    return false;
}
