#include "tool/pgo/binaries.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/text/raw_reader.h"
#include "tool/base/files.h"

bool holds_raw_profile(const char *raw_folder)
{
    AUTO_RELEASE struct string_list names = list_folder(raw_folder, "*" RAW_SUFFIX "*");
    return names.count > 0;
}

static bool add(struct binaries *binaries, const char *name, struct failure *failure)
{
    AUTO_FREE char *path = realpath(name, NULL);
    if (!path)
        return failure_set(failure, name, 0,
                           "the command ran it, but it has gone; make it in --build");
    for (size_t i = 0; i < binaries->count; i++)
        if (strcmp(binaries->items[i].path, path) == 0)
            return true;
    APPEND(binaries->items, binaries->count, (struct binary){.path = copy_text(path)});
    return true;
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
    bool learnt = true;
    for (size_t i = 0; i < raw->module_count && learnt; i++)
        learnt = !raw->modules[i].rebuilt || add(binaries, raw->modules[i].path, failure);
    raw_destroy(raw);
    return learnt;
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

static bool copy_file(const char *from, const char *to, struct failure *failure)
{
    struct input input;
    struct output output;
    if (!input_open(&input, from, failure))
        return false;
    const bool opened = output_open(&output, to, failure);
    if (opened)
        fwrite(input.bytes, 1, input.size, output.stream);
    input_close(&input);
    return opened && output_commit(&output, failure);
}

bool binaries_keep(struct binaries *binaries, enum build build, struct failure *failure)
{
    for (size_t i = 0; i < binaries->count; i++) {
        struct binary *binary = &binaries->items[i];
        AUTO_FREE char *copy = copy_path(binaries, i, build);
        struct stat status;
        if (stat(binary->path, &status) != 0)
            return failure_set(failure, binary->path, 0, "%s", strerror(errno));
        binary->modified = status.st_mtim;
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
        const struct binary *binary = &binaries->items[i];
        AUTO_FREE char *copy = copy_path(binaries, i, build);
        if (!copy_file(copy, binary->path, failure))
            return false;
        if (utimensat(AT_FDCWD, binary->path,
                      (struct timespec[]){binary->modified, binary->modified}, 0) != 0)
            return failure_set(failure, binary->path, 0, "%s", strerror(errno));
    }
    binaries->in_place = build;
    return true;
}

bool binaries_check(const struct binaries *binaries, struct failure *failure)
{
    for (size_t i = 0; i < binaries->count; i++) {
        const struct binary *binary = &binaries->items[i];
        struct stat status;
        if (stat(binary->path, &status) != 0 || status.st_mtim.tv_sec != binary->modified.tv_sec ||
            status.st_mtim.tv_nsec != binary->modified.tv_nsec)
            return failure_set(failure, binary->path, 0,
                               "the command writes it on every run; make it in --build");
    }
    return true;
}

void binaries_release(struct binaries *binaries)
{
    for (size_t i = 0; i < binaries->count; i++)
        free(binaries->items[i].path);
    free(binaries->items);
}
