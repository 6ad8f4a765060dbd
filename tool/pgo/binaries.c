#include "tool/pgo/binaries.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/text/raw_reader.h"
#include "tool/base/files.h"

bool holds_raw_profile(const char *raw_folder)
{
    AUTO_RELEASE struct string_list names = list_folder(raw_folder, "*" RAW_SUFFIX "*");
    return names.count > 0;
}

static void add(struct binaries *binaries, const char *name)
{
    AUTO_FREE char *path = realpath(name, NULL);
    if (!path) {
        binaries_give_up(binaries, name);
        return;
    }
    for (size_t i = 0; i < binaries->count; i++)
        if (strcmp(binaries->items[i].path, path) == 0)
            return;
    APPEND(binaries->items, binaries->count, (struct binary){.path = copy_text(path)});
}

static bool learn_from(struct binaries *binaries, const char *path, struct failure *failure)
{
    struct input input;
    if (!input_open(&input, path, failure))
        return false;
    struct raw_profile *raw = raw_parse(&input, failure);
    input_close(&input);
    if (!raw)
        return false;
    for (size_t i = 0; i < raw->module_count && !binaries->remade; i++)
        if (raw->modules[i].rebuilt)
            add(binaries, raw->modules[i].path);
    raw_destroy(raw);
    return true;
}

bool binaries_learn(struct binaries *binaries, const char *raw_folder, struct failure *failure)
{
    AUTO_RELEASE struct string_list names = list_folder(raw_folder, "*" RAW_SUFFIX);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *path = format_text("%s/%s", raw_folder, names.items[i]);
        if (!learn_from(binaries, path, failure))
            return false;
    }
    return true;
}

static char *copy_path(const struct binaries *binaries, size_t index, enum build build)
{
    return format_text("%s/build-%d-%zu-%s", binaries->folder, build, index,
                       basename(binaries->items[index].path));
}

/* Extended attributes hold capabilities, access lists and security labels. */
static void copy_attributes(const char *from, int to)
{
    AUTO_FREE char *names = allocate(XATTR_LIST_MAX, 1);
    AUTO_FREE char *value = allocate(XATTR_SIZE_MAX, 1);
    const ssize_t length = listxattr(from, names, XATTR_LIST_MAX);
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        const ssize_t size = getxattr(from, names + at, value, XATTR_SIZE_MAX);
        if (size >= 0)
            fsetxattr(to, names + at, value, size, 0);
    }
}

/* As far as this user may. A write or a new owner would clear capabilities and set-ID bits, so
 * those come last, and never for another owner than the old one. */
static void inherit_rights(const struct output *output)
{
    struct stat old;
    if (stat(output->path, &old) != 0)
        return;
    fflush(output->stream);
    const bool owned = fchown(output->descriptor, old.st_uid, old.st_gid) == 0;
    copy_attributes(output->path, output->descriptor);
    fchmod(output->descriptor, old.st_mode & (owned ? ALLPERMS : ACCESSPERMS));
}

static bool copy_file(const char *from, const char *to, struct failure *failure)
{
    struct input input;
    struct output output;
    if (!input_open(&input, from, failure))
        return false;
    const bool opened = output_open(&output, to, failure);
    if (opened) {
        fwrite(input.bytes, 1, input.size, output.stream);
        inherit_rights(&output);
    }
    input_close(&input);
    return opened && output_commit(&output, failure);
}

bool binaries_keep(struct binaries *binaries, enum build build, struct failure *failure)
{
    for (size_t i = 0; i < binaries->count; i++) {
        struct binary *binary = &binaries->items[i];
        AUTO_FREE char *copy = copy_path(binaries, i, build);
        if (stat(binary->path, &binary->seen) != 0) {
            if (build != BUILD_PLAIN)
                return failure_set(failure, binary->path, 0, "%s", strerror(errno));
            /* The benchmark makes it under a new name every time. */
            binaries_give_up(binaries, binary->path);
            break;
        }
        binary->modified = binary->seen.st_mtim;
        if (!copy_file(binary->path, copy, failure))
            return false;
    }
    binaries->in_place = build;
    return true;
}

bool binaries_place(struct binaries *binaries, enum build build, struct failure *failure)
{
    if (binaries->in_place == build)
        return true;
    binaries->in_place = BUILD_COUNT;
    for (size_t i = 0; i < binaries->count; i++) {
        struct binary *binary = &binaries->items[i];
        AUTO_FREE char *copy = copy_path(binaries, i, build);
        if (!copy_file(copy, binary->path, failure))
            return false;
        if (utimensat(AT_FDCWD, binary->path,
                      (struct timespec[]){binary->modified, binary->modified}, 0) != 0 ||
            stat(binary->path, &binary->seen) != 0)
            return failure_set(failure, binary->path, 0, "%s", strerror(errno));
    }
    binaries->in_place = build;
    return true;
}

/* `cp -p` leaves the time of modification as it was, but not that of the inode's change. */
static bool is_as_seen(const struct binary *binary)
{
    struct stat now;
    return stat(binary->path, &now) == 0 && now.st_ino == binary->seen.st_ino &&
           now.st_ctim.tv_sec == binary->seen.st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == binary->seen.st_ctim.tv_nsec;
}

const char *binaries_written(const struct binaries *binaries)
{
    for (size_t i = 0; i < binaries->count; i++)
        if (!is_as_seen(&binaries->items[i]))
            return binaries->items[i].path;
    return NULL;
}

void binaries_give_up(struct binaries *binaries, const char *remade)
{
    const struct binaries none = {.folder = binaries->folder, .remade = copy_text(remade)};
    binaries_release(binaries);
    *binaries = none;
}

void binaries_release(struct binaries *binaries)
{
    for (size_t i = 0; i < binaries->count; i++)
        free(binaries->items[i].path);
    free(binaries->items);
    free(binaries->remade);
}
