/* `callsite flags` and `callsite libs`: the options for a build that sets its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/toolchain/compiler.h"
#include "tool/toolchain/gcc_pgo.h"
#include "tool/toolchain/installation.h"
#include "tool/toolchain/plugin_options.h"

enum { OPTION_COMPILER = 0x100 };

struct request {
    const char *compiler;
    struct plugin_options plugin;
};

static void print_quoted(const struct string_list *strings)
{
    for (size_t i = 0; i < strings->count; i++) {
        AUTO_FREE char *quoted = shell_quote(strings->items[i]);
        printf("%s%c", quoted, i + 1 < strings->count ? ' ' : '\n');
    }
}

static error_t parse_flags(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &request->plugin;
        return 0;
    case OPTION_COMPILER:
        request->compiler = argument;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp flags_argp = {
    .options =
        (const struct argp_option[]){
            {"compiler", OPTION_COMPILER, "COMMAND", 0,
             "The GCC that will get the flags (default: $CC, or gcc)", 0},
            {0},
        },
    .parser = parse_flags,
    .children = (const struct argp_child[]){{.argp = &plugin_options_argp}, {0}},
    .doc = "Print the flags that load the plugin. Pass them when compiling and when linking.",
};

static void add_plugin(const struct request *request, struct string_list *flags)
{
    const char *compiler = request->compiler && *request->compiler ? request->compiler : "gcc";
    struct failure failure;
    AUTO_FREE char *plugin = compiler_plugin(compiler, &failure);
    if (!plugin)
        fail("%s", failure.message);
    strings_add(flags, "-fplugin=%s", plugin);
    if (!plugin_options_flags(&request->plugin, flags, &failure))
        fail("%s", failure.message);
    /* Searched last, so that the prefix's other headers hide none of the build's. */
    if (strcmp(installation()->includedir, "/usr/include") != 0)
        strings_add(flags, "-idirafter%s", installation()->includedir);
}

static int flags_main(int argc, char **argv)
{
    struct request request = {.compiler = getenv("CC")};
    parse_arguments(&flags_argp, 0, argc, argv, &request);

    AUTO_RELEASE struct string_list flags = {0};
    struct failure failure;
    if (!request.plugin.gcc_only)
        add_plugin(&request, &flags);
    if (!gcc_pgo_flags(&request.plugin, &flags, &failure))
        fail("%s", failure.message);
    print_quoted(&flags);
    strings_release(&request.plugin.arguments);
    return STATUS_DONE;
}

const struct command flags_command = {"flags", "Print the flags that load the plugin", flags_main};

static int libs_main(int argc, char **argv)
{
    static const struct argp argp = {
        .doc = "Print the options that link an executable with the runtime, at every stage. "
               "A shared library needs none.",
    };
    parse_arguments(&argp, 0, argc, argv, NULL);

    AUTO_RELEASE struct string_list libs = {0};
    if (installation()->needs_rpath) {
        strings_add(&libs, "-L%s", installation()->libdir);
        strings_add(&libs, "-Wl,-rpath,%s", installation()->libdir);
    }
    strings_add(&libs, LINK_RUNTIME(""));
    print_quoted(&libs);
    return STATUS_DONE;
}

const struct command libs_command = {"libs", "Print the options that link the runtime", libs_main};
