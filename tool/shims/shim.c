#include "tool/shims/shim.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/hash.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/shims/driver_line.h"
#include "tool/shims/scripts.h"
#include "tool/shims/session.h"
#include "tool/shims/shlibdeps.h"
#include "tool/toolchain/compiler.h"
#include "tool/toolchain/installation.h"

bool invoked_as_shim(int argc, char **argv)
{
    return argc > 1 && strcmp(basename(argv[0]), SESSION_SHIM) == 0 && session_current();
}

/* The real program may be a wrapper, such as ccache, that looks for the compiler on PATH. */
static void leave_session(void)
{
    AUTO_RELEASE struct string_list folders = search_path();
    AUTO_RELEASE struct string_list kept = {0};
    for (size_t i = 0; i < folders.count; i++)
        if (!is_shim_path(folders.items[i]))
            strings_add(&kept, "%s", folders.items[i]);
    AUTO_FREE char *path = strings_join(&kept, ':');
    setenv("PATH", path, 1);
    unsetenv(SESSION_VARIABLE);
}

static char *try_compiler(const char *compiler, struct failure *failure)
{
    AUTO_FREE char *quoted = shell_quote(compiler);
    AUTO_FREE char *stub = format_text("%s/libcallsite.so", installation()->linkdir);
    AUTO_FREE char *plugin = compiler_plugin(quoted, failure);
    return plugin && compiler_accepts(quoted, plugin, stub, failure) ? copy_text(plugin) : NULL;
}

/* Tries each compiler once a session. A shim prints nothing, since configure scripts judge a
 * compiler by its output: the session's summary gives the cause of a refusal. */
static char *find_plugin(const char *session, const char *compiler)
{
    uint64_t hash = hash_text(compiler, 0);
    AUTO_FREE char *served = format_text(SESSION_SERVED "%" PRIx64, hash);
    AUTO_FREE char *refused = format_text(SESSION_REFUSED "%" PRIx64, hash);
    char *plugin = session_read_link(session, served);
    AUTO_FREE char *cause = session_read_link(session, refused);
    if (!plugin && !cause) {
        struct failure failure;
        plugin = try_compiler(compiler, &failure);
        session_write_link(session, plugin ? served : refused, plugin ? plugin : failure.message);
    }
    return plugin;
}

static void add_plugin(struct string_list *command, const char *session, const char *plugin)
{
    strings_add(command, "-fplugin=%s", plugin);
    session_read_flags(session, command);
}

/* The link folder holds nothing but callsite's files, so it may be searched first. It must be:
 * CMake cuts its own rpath off when it installs, and would leave an empty entry ahead of ours. */
static void add_search_paths(struct string_list *command, bool takes_runtime)
{
    const char *linkdir = installation()->linkdir;
    strings_add(command, "-idirafter%s", linkdir);
    if (takes_runtime)
        strings_add(command, "-L%s", linkdir);
    if (takes_runtime && installation()->needs_rpath)
        strings_add(command, "-Wl,-rpath,%s", linkdir);
}

static void adapt_compiler(struct string_list *command, const char *session, char *const *arguments)
{
    struct driver_line line = driver_line_read(arguments);
    if (line.is_probe)
        session_write_link(session, SESSION_PROBED, command->items[0]);
    AUTO_FREE char *plugin = line.takes_plugin ? find_plugin(session, command->items[0]) : NULL;
    if (!plugin) {
        strings_add_all(command, arguments);
        return;
    }
    if (!line.names_plugin)
        add_plugin(command, session, plugin);
    add_search_paths(command, line.takes_runtime);
    for (size_t i = 0; i < line.runtime_position; i++)
        strings_add(command, "%s", arguments[i]);
    if (line.takes_runtime)
        strings_add(command, LINK_RUNTIME);
    strings_add_all(command, arguments + line.runtime_position);

    AUTO_FREE char *tally = format_text("%s/" SESSION_TALLY, session);
    setenv("CALLSITE_BUILD_TALLY", tally, 1);
}

int shim_main(char **argv)
{
    program_invocation_name = "callsite build";
    AUTO_FREE char *session = copy_text(session_current());
    leave_session();
    AUTO_RELEASE struct string_list command = {0};
    strings_add(&command, "%s", argv[1]);
    if (strcmp(basename(argv[1]), SHLIBDEPS) == 0)
        adapt_shlibdeps(&command, session, argv + 2);
    else
        adapt_compiler(&command, session, argv + 2);
    execvp(command.items[0], command.items);
    return report_error("%s: %s", argv[1], strerror(errno));
}
