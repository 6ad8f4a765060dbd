#include "tool/toolchain/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/string_list.h"
#include "tool/toolchain/installation.h"

/* Runs the compiler and returns all that it prints, or NULL with the first line as the cause. */
static char *ask(const char *compiler, const char *arguments, struct failure *failure)
{
    char *command = format_text("exec </dev/null 2>&1; %s %s", compiler, arguments);
    FILE *stream = popen(command, "re");
    free(command);
    char *output = NULL;
    size_t size = 0;
    bool printed = stream && getdelim(&output, &size, '\0', stream) > 0;
    if (!printed) {
        free(output);
        output = format_text("it gives no message");
    }
    if (stream && pclose(stream) == 0)
        return output;
    failure_set(failure, compiler, 0, "%.*s", (int)strcspn(output, "\n"), output);
    free(output);
    return NULL;
}

/* 0 for a compiler that is not GCC, though it may claim to be. */
static unsigned gcc_major(const char *macros)
{
    static const char definition[] = "#define __GNUC__ ";
    const char *found = strstr(macros, definition);
    if (!found || strstr(macros, "#define __clang__ ") || strstr(macros, "#define __INTEL_COMP"))
        return 0;
    return strtoul(found + strlen(definition), NULL, 10);
}

char *compiler_plugin(const char *compiler, struct failure *failure)
{
    char *macros = ask(compiler, "-E -dM -x c /dev/null", failure);
    if (!macros)
        return NULL;
    unsigned major = gcc_major(macros);
    free(macros);
    if (!major) {
        failure_set(failure, compiler, 0, "the plugin works only with GCC");
        return NULL;
    }
    char *plugin = installation_plugin(major);
    if (access(plugin, R_OK) == 0)
        return plugin;
    failure_set(
        failure, compiler, 0,
        "there is no plugin for GCC %u at %s; to build it, configure callsite with the same "
        "prefix and PLUGIN_GCC='%s', then run `make install'",
        major, plugin, compiler);
    free(plugin);
    return NULL;
}

bool compiler_accepts(const char *compiler, const char *plugin, const char *library,
                      struct failure *failure)
{
    char *quoted_plugin = shell_quote(plugin);
    char *quoted_library = shell_quote(library);
    char *arguments =
        format_text("-w -fplugin=%s -include gnu/libc-version.h -shared -nostdlib -fPIC "
                    "-o /dev/null %s -x c /dev/null",
                    quoted_plugin, quoted_library);
    char *output = ask(compiler, arguments, failure);
    bool accepted = output != NULL;
    free(output);
    free(arguments);
    free(quoted_library);
    free(quoted_plugin);
    return accepted;
}
