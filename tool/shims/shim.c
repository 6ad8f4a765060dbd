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
#include "tool/process/children.h"
#include "tool/shims/counting.h"
#include "tool/shims/distcc.h"
#include "tool/shims/driver_line.h"
#include "tool/shims/leftovers.h"
#include "tool/shims/linked_sites.h"
#include "tool/shims/scripts.h"
#include "tool/shims/session.h"
#include "tool/shims/shlibdeps.h"
#include "tool/toolchain/compiler.h"
#include "tool/toolchain/installation.h"
#include "tool/toolchain/plugin_options.h"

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

static void add_callsite(const char *session, const char *plugin, const struct driver_line *line,
                         struct string_list *flags, struct string_list *libraries)
{
    if (!line->names_plugin) {
        strings_add(flags, "-fplugin=%s", plugin);
        session_read_strings(session, SESSION_FLAGS, flags);
    }
    add_search_paths(flags, line->takes_runtime);
    /* The place may lie after -Bstatic. */
    if (line->takes_runtime)
        strings_add(libraries, LINK_RUNTIME("-Bdynamic,"));

    AUTO_FREE char *tally = format_text("%s/" SESSION_TALLY, session);
    setenv("CALLSITE_BUILD_TALLY", tally, 1);
}

static void add_arguments(struct string_list *command, const struct driver_line *line,
                          char *const *arguments, const struct string_list *libraries)
{
    for (size_t i = 0; i < line->runtime_position; i++)
        strings_add(command, "%s", arguments[i]);
    strings_add_all(command, libraries->items);
    strings_add_all(command, arguments + line->runtime_position);
}

static int cannot_run(const char *program)
{
    return report_error("%s: %s", program, strerror(errno));
}

static int become(char *const *command)
{
    execvp(command[0], command);
    return cannot_run(command[0]);
}

static void record_link(const char *session, const struct driver_line *line, bool for_training)
{
    AUTO_RELEASE struct string_list faults = {0};
    find_leftovers(line, for_training, &faults);
    for (size_t i = 0; i < faults.count; i++)
        session_add_line(session, SESSION_LEFTOVERS, faults.items[i]);
    if (holds_sites(line->output))
        session_add_line(session, SESSION_WITH_SITES, line->output);
    if (line->takes_runtime) {
        session_add_line(session, SESSION_WITH_RUNTIME, line->output);
    } else if (line->obstacle) {
        AUTO_FREE char *text = format_text("%s was linked without the runtime, because of %s",
                                           line->output, line->obstacle);
        session_add_line(session, SESSION_NO_RUNTIME, text);
    }
}

/* The shim stays to look at the link's files, which may be gone when the session ends. */
static int run_link(const struct string_list *command, const char *session,
                    const struct driver_line *line)
{
    children_prepare();
    const int status = child_run((const char *const *)command->items);
    if (status < 0)
        return cannot_run(command->items[0]);
    if (status == 0)
        record_link(session, line, line->generates || strings_contain(command, GENERATE_FLAG));
    return pass_on_status(status);
}

/* Go keeps objects, and the libraries that its trial links needed, in a cache that knows nothing
 * of shims and that plain builds share. It sets this variable for each tool that it runs. */
static bool called_by_go(void)
{
    return getenv("TOOLEXEC_IMPORTPATH") != NULL;
}

static int run_compiler(const char *session, const struct driver_line *line, char *const *argv)
{
    const char *compiler = argv[0];
    if (called_by_go()) {
        session_write_link(session, SESSION_GO, compiler);
        return become(argv);
    }
    if (line->is_probe)
        session_write_link(session, SESSION_PROBED, compiler);
    const char *notice = distcc_notice(compiler);
    if (notice)
        session_add_line(session, SESSION_DISTCC, notice);
    AUTO_FREE char *plugin = line->takes_plugin ? find_plugin(session, compiler) : NULL;
    if (!plugin)
        return become(argv);

    AUTO_RELEASE struct string_list command = {0};
    strings_add(&command, "%s", compiler);
    AUTO_RELEASE struct string_list libraries = {0};
    const bool gcc_only = session_is_gcc_only(session);
    if (!gcc_only)
        add_callsite(session, plugin, line, &command, &libraries);
    add_gcc_pgo(session, line, &command, &libraries);
    add_arguments(&command, line, argv + 1, &libraries);
    return line->links && !gcc_only ? run_link(&command, session, line) : become(command.items);
}

int shim_main(char **argv)
{
    program_invocation_name = "callsite build";
    AUTO_FREE char *session = copy_text(session_current());
    leave_session();
    if (strcmp(basename(argv[1]), SHLIBDEPS) == 0) {
        AUTO_RELEASE struct string_list command = {0};
        strings_add(&command, "%s", argv[1]);
        adapt_shlibdeps(&command, session, argv + 2);
        return become(command.items);
    }
    struct driver_line line = driver_line_read(argv + 2);
    const int status = run_compiler(session, &line, argv + 1);
    driver_line_release(&line);
    return status;
}
