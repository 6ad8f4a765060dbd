#include "tool/toolchain/gcc_counts.h"

#include <errno.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/folder.h"
#include "profile/base/input.h"
#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "tool/base/files.h"

/* Not ".gcda", which many clean rules would take for one of their files. */
char *counts_beside(const char *profile)
{
    return format_text("%s.counts", profile);
}

static void add_if_counts(const char *path, int error, void *paths)
{
    if (!error && fnmatch("*.gcda", path, 0) == 0)
        strings_add(paths, "%s", path);
}

/* An object that was named by an absolute path has its counts in a tree below the folder. */
static struct string_list list_counts(const char *folder)
{
    struct string_list paths = {0};
    if (is_folder(folder))
        folder_walk(folder, add_if_counts, &paths);
    return paths;
}

bool counts_exist(const char *folder)
{
    AUTO_RELEASE struct string_list paths = list_counts(folder);
    return paths.count > 0;
}

static void note_if_other(const char *path, int error, void *found)
{
    if (error || fnmatch("*.gcda", path, 0) != 0)
        *(bool *)found = true;
}

bool counts_share_folder(const char *folder)
{
    bool has_others = false;
    if (counts_exist(folder))
        folder_walk(folder, note_if_other, &has_others);
    return has_others;
}

bool counts_exist_for(const char *folder, const char *output)
{
    if (*output == '/') {
        AUTO_FREE char *mirror = format_text("%s%s", folder, output);
        return counts_exist(dirname(mirror));
    }
    /* Like GCC, this prefers $PWD, and writes "#" for each slash. */
    AUTO_FREE char *here = get_current_dir_name();
    AUTO_FREE char *start = format_text("%s/", here ? here : "");
    for (char *slash = start; (slash = strchr(slash, '/'));)
        *slash = '#';
    AUTO_RELEASE struct string_list names = list_folder(folder, "*.gcda");
    for (size_t i = 0; i < names.count; i++)
        if (starts_with(names.items[i], start))
            return true;
    return false;
}

static bool refuse(const char *path, int error, struct failure *failure)
{
    return failure_set(failure, path, 0, "cannot keep GCC's counts here: %s", strerror(error));
}

bool counts_check_writable(const char *folder, struct failure *failure)
{
    AUTO_FREE char *path = copy_text(folder);
    char *nearest = path;
    while (access(nearest, F_OK) != 0 && errno == ENOENT && strcmp(nearest, ".") != 0)
        nearest = dirname(nearest);
    if (!is_folder(nearest))
        return refuse(folder, ENOTDIR, failure);
    return access(nearest, W_OK) == 0 || refuse(folder, errno, failure);
}

bool counts_remove(const char *folder, struct failure *failure)
{
    AUTO_RELEASE struct string_list paths = list_counts(folder);
    for (size_t i = 0; i < paths.count; i++) {
        char *path = paths.items[i];
        if (unlink(path) != 0 && errno != ENOENT)
            return failure_set(failure, path, 0, "cannot remove old counts: %s", strerror(errno));
        do
            path = dirname(path);
        while (strlen(path) > strlen(folder) && rmdir(path) == 0);
    }
    rmdir(folder);
    return true;
}

/* A failure shows when the file is written. */
static void make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

static bool copy_file(const char *from, const char *to, struct failure *failure)
{
    struct input input;
    if (!input_open(&input, from, failure))
        return false;
    struct output output;
    bool copied = output_open(&output, to, failure);
    if (copied) {
        fwrite(input.bytes, 1, input.size, output.stream);
        copied = output_commit(&output, failure);
    }
    input_close(&input);
    return copied;
}

bool counts_move(const char *from, const char *to, struct failure *failure)
{
    if (!counts_check_writable(to, failure) || !counts_remove(to, failure))
        return false;
    AUTO_RELEASE struct string_list paths = list_counts(from);
    for (size_t i = 0; i < paths.count; i++) {
        AUTO_FREE char *target = format_text("%s%s", to, paths.items[i] + strlen(from));
        make_parents(target);
        if (link(paths.items[i], target) != 0 && !copy_file(paths.items[i], target, failure)) {
            /* A part must not pass for the whole. */
            counts_remove(to, &(struct failure){0});
            return false;
        }
    }
    return counts_remove(from, failure);
}
