#include "tool/shims/session.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/toolchain/installation.h"

static bool write_strings(const char *session, const char *name, const struct string_list *strings)
{
    char *path = format_text("%s/%s", session, name);
    FILE *stream = fopen(path, "we");
    free(path);
    if (!stream)
        return false;
    for (size_t i = 0; i < strings->count; i++)
        fwrite(strings->items[i], strlen(strings->items[i]) + 1, 1, stream);
    bool written = !ferror(stream);
    return fclose(stream) == 0 && written;
}

static void identify_plugins(struct string_list *identity)
{
    struct string_list plugins = {0};
    installation_list_plugins(&plugins);
    for (size_t i = 0; i < plugins.count; i++) {
        struct stat status;
        if (stat(plugins.items[i], &status) == 0)
            strings_add(identity, "%s %lld %lld", plugins.items[i], (long long)status.st_size,
                        (long long)status.st_mtime);
    }
    strings_release(&plugins);
}

static bool fill(const char *session, const struct string_list *flags)
{
    struct string_list identity = {0};
    strings_add_all(&identity, flags->items);
    identify_plugins(&identity);
    char *shim = format_text("%s/" SESSION_SHIM, session);
    bool filled = symlink(installation()->executable, shim) == 0 &&
                  write_strings(session, SESSION_FLAGS, flags) &&
                  write_strings(session, SESSION_IDENTITY, &identity);
    free(shim);
    strings_release(&identity);
    return filled;
}

/* ccache may run in front of a shim, where it sees none of the plugin's flags. And a cached
 * object was rewritten without the plugin running, so its hits must be counted. */
static void inform_ccache(const char *session, const char *outer)
{
    const char *files = getenv("CCACHE_EXTRAFILES");
    char *more_files =
        format_text("%s%s%s/" SESSION_IDENTITY, files ? files : "", files ? ":" : "", session);
    setenv("CCACHE_EXTRAFILES", more_files, 1);
    free(more_files);

    const char *log = getenv("CCACHE_STATSLOG");
    char *own_log = format_text("%s/" SESSION_CCACHE_LOG, session);
    if (!log || (outer && strncmp(log, outer, strlen(outer)) == 0))
        setenv("CCACHE_STATSLOG", own_log, 1);
    free(own_log);
}

char *session_open(const struct string_list *flags, struct failure *failure)
{
    const char *temporary = getenv("TMPDIR");
    if (!temporary || *temporary != '/' || strchr(temporary, ':'))
        temporary = P_tmpdir;
    char *session = format_text("%s/callsite-build-XXXXXX", temporary);
    if (!mkdtemp(session)) {
        failure_set(failure, temporary, 0, "%s", strerror(errno));
        free(session);
        return NULL;
    }
    if (!fill(session, flags)) {
        failure_set(failure, session, 0, "%s", strerror(errno));
        session_close(session);
        return NULL;
    }
    inform_ccache(session, session_current());
    setenv(SESSION_VARIABLE, session, 1);
    return session;
}

void session_close(char *session)
{
    DIR *folder = opendir(session);
    if (folder) {
        for (struct dirent *entry; (entry = readdir(folder));)
            unlinkat(dirfd(folder), entry->d_name, 0);
        closedir(folder);
    }
    rmdir(session);
    free(session);
}

const char *session_current(void)
{
    const char *session = getenv(SESSION_VARIABLE);
    return session && *session == '/' && access(session, W_OK) == 0 ? session : NULL;
}

void session_read_flags(const char *session, struct string_list *flags)
{
    char *path = format_text("%s/" SESSION_FLAGS, session);
    FILE *stream = fopen(path, "re");
    free(path);
    if (!stream)
        return;
    char *flag = NULL;
    for (size_t size = 0; getdelim(&flag, &size, '\0', stream) > 0;)
        strings_add(flags, "%s", flag);
    free(flag);
    fclose(stream);
}

void session_write_link(const char *session, const char *name, const char *text)
{
    char *path = format_text("%s/%s", session, name);
    if (symlink(text, path) != 0 && errno != EEXIST)
        report_warning("%s: %s", path, strerror(errno));
    free(path);
}

char *session_read_link(const char *session, const char *name)
{
    char text[PATH_MAX];
    char *path = format_text("%s/%s", session, name);
    ssize_t length = readlink(path, text, sizeof text);
    free(path);
    return length < 0 ? NULL : format_text("%.*s", (int)length, text);
}
