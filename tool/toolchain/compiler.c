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
    AUTO_FREE char *command = format_text("exec </dev/null 2>&1; %s %s", compiler, arguments);
    FILE *stream = popen(command, "re");
    AUTO_FREE char *printed = NULL;
    size_t size = 0;
    const char *output =
        stream && getdelim(&printed, &size, '\0', stream) > 0 ? printed : "it gives no message";
    if (stream && pclose(stream) == 0)
        return copy_text(output);
    failure_set(failure, compiler, 0, "%.*s", (int)strcspn(output, "\n"), output);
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
    AUTO_FREE char *macros = ask(compiler, "-E -dM -x c /dev/null", failure);
    if (!macros)
        return NULL;
    unsigned major = gcc_major(macros);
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
    AUTO_FREE char *quoted_plugin = shell_quote(plugin);
    AUTO_FREE char *quoted_library = shell_quote(library);
    AUTO_FREE char *arguments =
        format_text("-w -fplugin=%s -include gnu/libc-version.h -shared -nostdlib -fPIC "
                    "-o /dev/null %s -x c /dev/null",
                    quoted_plugin, quoted_library);
    AUTO_FREE char *output = ask(compiler, arguments, failure);
    return output != NULL;
}
