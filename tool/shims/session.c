#include "tool/shims/session.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/hash.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/printable.h"
#include "tool/shims/distcc.h"
#include "tool/toolchain/installation.h"
#include "tool/toolchain/plugin_options.h"

static bool write_strings(const char *session, const char *name, const struct string_list *strings)
{
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    FILE *stream = fopen(path, "we");
    if (!stream)
        return false;
    for (size_t i = 0; i < strings->count; i++)
        fwrite(strings->items[i], strlen(strings->items[i]) + 1, 1, stream);
    bool written = !ferror(stream);
    return fclose(stream) == 0 && written;
}

static void identify_plugins(struct string_list *identity)
{
    AUTO_RELEASE struct string_list folders = list_folder(installation()->pkglibdir, "gcc-*");
    for (size_t i = 0; i < folders.count; i++) {
        AUTO_FREE char *plugin =
            format_text("%s/%s/callsite.so", installation()->pkglibdir, folders.items[i]);
        struct stat status;
        if (stat(plugin, &status) == 0)
            strings_add(identity, "%s %lld %lld", plugin, (long long)status.st_size,
                        (long long)status.st_mtime);
    }
}

/* All that decides what a compile makes, but for where the checkout lies. */
static struct string_list identify(const struct session_mode *mode)
{
    const struct string_list *flags = &mode->flags;
    struct string_list identity = {0};
    for (size_t i = 0; i < flags->count; i++)
        if (!is_profile_location(flags->items[i]))
            strings_add(&identity, "%s", flags->items[i]);
    strings_add_all(&identity, mode->gcc_flags.items);
    identify_plugins(&identity);
    return identity;
}

static bool fill(const char *session, const struct session_mode *mode,
                 const struct string_list *identity)
{
    AUTO_FREE char *shim = format_text("%s/" SESSION_SHIM, session);
    if (mode->gcc_only)
        session_write_link(session, SESSION_GCC_ONLY, "yes");
    return symlink(installation()->executable, shim) == 0 &&
           write_strings(session, SESSION_FLAGS, &mode->flags) &&
           write_strings(session, SESSION_GCC_FLAGS, &mode->gcc_flags) &&
           write_strings(session, SESSION_IDENTITY, identity);
}

/* ccache may run in front of a shim, where it sees none of the plugin's flags. And a cached
 * object was rewritten without the plugin running, so its hits must be counted. */
static void inform_ccache(const char *session, const char *outer)
{
    const char *files = getenv("CCACHE_EXTRAFILES");
    AUTO_FREE char *more_files =
        format_text("%s%s%s/" SESSION_IDENTITY, files ? files : "", files ? ":" : "", session);
    setenv("CCACHE_EXTRAFILES", more_files, 1);

    const char *log = getenv("CCACHE_STATSLOG");
    AUTO_FREE char *own_log = format_text("%s/" SESSION_CCACHE_LOG, session);
    if (!log || (outer && starts_with(log, outer)))
        setenv("CCACHE_STATSLOG", own_log, 1);
}

/* sccache would otherwise hand a training object to a final build, however clean its folder. */
static void inform_sccache(const struct string_list *identity)
{
    static const char variable[] = "SCCACHE_C_CUSTOM_CACHE_BUSTER";
    const char *before = getenv(variable);
    AUTO_FREE char *text = strings_join(identity, '\n');
    AUTO_FREE char *value =
        format_text("%scallsite-%016" PRIx64, before ? before : "", hash_text(text, 0));
    setenv(variable, value, 1);
}

/* Under GCC's PGO an object depends on its own path and on its counts. A cache in front of a shim
 * knows of neither. */
static void bypass_caches(void)
{
    setenv("CCACHE_DISABLE", "1", 1);
    setenv("SCCACHE_RECACHE", "1", 1);
}

char *session_open(const struct session_mode *mode, struct failure *failure)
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
    AUTO_RELEASE struct string_list identity = identify(mode);
    if (!fill(session, mode, &identity)) {
        failure_set(failure, session, 0, "%s", strerror(errno));
        session_close(session);
        return NULL;
    }
    inform_ccache(session, session_current());
    inform_sccache(&identity);
    if (mode->gcc_flags.count > 0)
        bypass_caches();
    distcc_keep_local();
    setenv(SESSION_VARIABLE, session, 1);
    return session;
}

void session_close(char *session)
{
    remove_folder(session);
    free(session);
}

const char *session_current(void)
{
    const char *session = getenv(SESSION_VARIABLE);
    return session && *session == '/' && access(session, W_OK) == 0 ? session : NULL;
}

void session_read_strings(const char *session, const char *name, struct string_list *strings)
{
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    read_records(path, '\0', strings);
}

bool session_is_gcc_only(const char *session)
{
    AUTO_FREE char *link = session_read_link(session, SESSION_GCC_ONLY);
    return link != NULL;
}

void session_add_line(const char *session, const char *name, const char *text)
{
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    AUTO_FREE char *line = printable(text);
    const int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        return;
    dprintf(file, "%s\n", line);
    close(file);
}

void session_write_link(const char *session, const char *name, const char *text)
{
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    if (symlink(text, path) != 0 && errno != EEXIST)
        report_warning("%s: %s", path, strerror(errno));
}

char *session_read_link(const char *session, const char *name)
{
    char text[PATH_MAX];
    AUTO_FREE char *path = format_text("%s/%s", session, name);
    ssize_t length = readlink(path, text, sizeof text);
    return length < 0 ? NULL : format_text("%.*s", (int)length, text);
}
