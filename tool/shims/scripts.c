#include "tool/shims/scripts.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/hash.h"
#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "tool/base/files.h"
#include "tool/shims/session.h"

#define ROOT_NAME "/callsite-shims"

#define SESSION_SHIM_PATH "\"$" SESSION_VARIABLE "/" SESSION_SHIM "\""
#define SCRIPT                                                                                     \
    "#!/bin/sh\n"                                                                                  \
    "set -- %s \"$@\"\n"                                                                           \
    "[ -x " SESSION_SHIM_PATH " ] && exec " SESSION_SHIM_PATH " \"$@\"\n"                          \
    "exec \"$@\"\n"

/* Clang gets a shim too, so that the user hears why it was left alone. */
#define COMPILER_NAME                                                                              \
    "^((.+-)?(gcc|g\\+\\+)|(.+-linux(-.+)?-)?(cc|c\\+\\+)|clang(\\+\\+)?)(-?[0-9][0-9.]*)?$"

bool is_compiler_name(const char *name)
{
    static regex_t pattern;
    static bool compiled;
    if (!compiled)
        compiled = regcomp(&pattern, COMPILER_NAME, REG_EXTENDED | REG_NOSUB) == 0;
    return compiled && regexec(&pattern, name, 0, NULL, 0) == 0;
}

bool is_shim_path(const char *path)
{
    return strstr(path, ROOT_NAME) != NULL;
}

/* Adds what a search of `folders` gives for the name, unless that is a shim. */
static void add_program(struct string_list *programs, const struct string_list *folders,
                        const char *name)
{
    for (size_t i = 0; i < folders->count; i++) {
        AUTO_FREE char *path =
            format_text("%s/%s", *folders->items[i] ? folders->items[i] : ".", name);
        struct stat status;
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || access(path, X_OK) != 0)
            continue;
        AUTO_FREE char *found = absolute_path(path);
        if (!is_shim_path(found) && !strings_contain(programs, found))
            strings_add(programs, "%s", found);
        return;
    }
}

void list_shimmed_programs(struct string_list *programs)
{
    AUTO_RELEASE struct string_list folders = search_path();
    for (size_t i = 0; i < folders.count; i++) {
        AUTO_RELEASE struct string_list names = list_folder(folders.items[i], "*");
        for (size_t j = 0; j < names.count; j++)
            if (is_compiler_name(names.items[j]))
                add_program(programs, &folders, names.items[j]);
    }
    add_program(programs, &folders, SHLIBDEPS);
}

static bool make_folder(const char *path, mode_t mode)
{
    return mkdir(path, mode) == 0 || errno == EEXIST;
}

/* Whoever can write here chooses what the build runs. */
static bool make_own_folder(const char *path)
{
    struct stat status;
    if (!make_folder(path, 0755) || lstat(path, &status) != 0)
        return false;
    errno = EACCES;
    return S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
           !(status.st_mode & (S_IWGRP | S_IWOTH));
}

static bool write_script(const char *path, const char *program)
{
    AUTO_FREE char *quoted = shell_quote(program);
    struct output output;
    struct failure ignored;
    if (output_open(&output, path, &ignored)) {
        fchmod(output.descriptor, 0755);
        fprintf(output.stream, SCRIPT, quoted);
        output_commit(&output, &ignored);
    }
    errno = output.error;
    return !output.error;
}

static bool write_shim(const char *folder, const char *program)
{
    AUTO_FREE char *path = format_text("%s/%s", folder, basename(program));
    bool usable = access(path, X_OK) == 0 || (write_script(path, program) && !access(path, X_OK));
    /* ccache tells that a compiler was upgraded by its date. */
    struct stat status;
    if (usable && stat(program, &status) == 0)
        utimensat(AT_FDCWD, path, (struct timespec[]){{0, UTIME_NOW}, status.st_mtim}, 0);
    return usable;
}

static char *write_shims_in(const char *root, const struct string_list *programs)
{
    AUTO_FREE char *contents = strings_join(programs, '\n');
    uint64_t hash = hash_text(contents, hash_text(SCRIPT, 0));
    AUTO_FREE char *folder = format_text("%s/%016" PRIx64, root, hash);
    bool written = make_own_folder(root) && make_folder(folder, 0755);
    for (size_t i = 0; written && i < programs->count; i++)
        written = write_shim(folder, programs->items[i]);
    return written ? copy_text(folder) : NULL;
}

/* Build daemons have no home, and a path with a space in it does not survive in $CC. */
static void list_roots(struct string_list *roots)
{
    const char *cache = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    AUTO_FREE char *folder =
        cache && *cache ? copy_text(cache) : format_text("%s/.cache", home && *home ? home : ".");
    if (*folder == '/' && is_plain_text(folder) && make_folder(folder, 0700))
        strings_add(roots, "%s" ROOT_NAME, folder);
    const char *temporary = getenv("TMPDIR");
    if (temporary && *temporary == '/' && is_plain_text(temporary))
        strings_add(roots, "%s" ROOT_NAME "-%u", temporary, (unsigned)geteuid());
    strings_add(roots, P_tmpdir ROOT_NAME "-%u", (unsigned)geteuid());
}

char *write_shims(const struct string_list *programs, struct failure *failure)
{
    AUTO_RELEASE struct string_list roots = {0};
    list_roots(&roots);
    char *folder = NULL;
    for (size_t i = 0; i < roots.count && !folder; i++) {
        folder = write_shims_in(roots.items[i], programs);
        if (!folder)
            failure_set(failure, roots.items[i], 0,
                        "cannot keep the compiler shims here: %s; set XDG_CACHE_HOME to a folder "
                        "of your own that allows programs to run",
                        strerror(errno));
    }
    return folder;
}
