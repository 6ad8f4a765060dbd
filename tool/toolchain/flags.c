/* `callsite flags` and `callsite libs`: the options for a build that sets its own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tool/base/command.h"
#include "tool/toolchain/compiler.h"
#include "tool/toolchain/installation.h"
#include "tool/toolchain/plugin_options.h"

enum { OPTION_COMPILER = 0x100 };

struct request {
    const char *compiler;
    struct plugin_options plugin;
};

static void print_words(const struct words *words)
{
    for (size_t i = 0; i < words->count; i++) {
        char *quoted = shell_quote(words->items[i]);
        printf("%s%c", quoted, i + 1 < words->count ? ' ' : '\n');
        free(quoted);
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

static bool collect_flags(const struct request *request, struct words *flags,
                          struct failure *failure)
{
    const char *compiler = request->compiler && *request->compiler ? request->compiler : "gcc";
    char *plugin = compiler_plugin(compiler, failure);
    if (!plugin)
        return false;
    words_add(flags, "-fplugin=%s", plugin);
    free(plugin);
    if (!plugin_options_flags(&request->plugin, flags, failure))
        return false;
    /* Searched last, so that the prefix's other headers hide none of the build's. */
    if (strcmp(installation()->includedir, "/usr/include") != 0)
        words_add(flags, "-idirafter%s", installation()->includedir);
    return true;
}

int flags_command(int argc, char **argv)
{
    struct request request = {.compiler = getenv("CC")};
    parse_arguments(&flags_argp, 0, argc, argv, &request);

    struct words flags = {0};
    struct failure failure;
    bool collected = collect_flags(&request, &flags, &failure);
    if (collected)
        print_words(&flags);
    words_release(&flags);
    words_release(&request.plugin.arguments);
    return collected ? STATUS_DONE : report_error("%s", failure.message);
}

int libs_command(int argc, char **argv)
{
    static const struct argp argp = {
        .doc = "Print the options that link an executable with the runtime, at every stage. "
               "A shared library needs none.",
    };
    parse_arguments(&argp, 0, argc, argv, NULL);

    struct words libs = {0};
    if (installation()->needs_rpath) {
        words_add(&libs, "-L%s", installation()->libdir);
        words_add(&libs, "-Wl,-rpath,%s", installation()->libdir);
    }
    words_add(&libs, LINK_RUNTIME);
    print_words(&libs);
    words_release(&libs);
    return STATUS_DONE;
}
