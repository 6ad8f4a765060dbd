#include "tool/shims/driver_line.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/files.h"

/* GCC's own limit, which also ends a response file that names itself. */
enum { MAX_RESPONSE_FILES = 2000 };

/* Each list holds patterns, separated by spaces. */
static const char takes_value[] =
    "-[ABDILTUeloux] -z -M[FQT] -include -imacros -isystem -idirafter -iquote -iprefix "
    "-iwithprefix -iwithprefixbefore -isysroot -imultilib -imultiarch -Xlinker -Xassembler "
    "-Xpreprocessor -Tbss -Tdata -Ttext -aux-info -dumpbase -dumpbase-ext -dumpdir -specs -wrapper "
    "--param --specs --sysroot --output --language --include --define-macro --include-directory "
    "--library-directory --for-linker";
static const char stops_before_link[] =
    "-[cSEM] -MM -fsyntax-only --compile --assemble --preprocess --dependencies";
static const char refuses_runtime[] = "-shared --shared -static --static -static-pie --static-pie "
                                      "-r -nostdlib --no-standard-libraries "
                                      "-nostartfiles -nodefaultlibs -nolibc -m16 -m32 -mx32 "
                                      "-fsanitize=*address* -fsanitize=*thread* -fsanitize=*leak*";
static const char linker_refuses_runtime[] =
    "-shared --shared -Bshareable -r --relocatable --no-dynamic-linker";
static const char system_libraries[] = "c stdc++";
static const char headers[] = "*.h *.hh *.H *.hp *.hxx *.hpp *.HPP *.h++ *.tcc";
static const char probe_names[] =
    "conftest conftest.* conftest[0-9]* CMakeC*CompilerId.* sanitycheckc*";
static const char probe_paths[] =
    "*cmTC_* */CMakeScratch/* */CMakeTmp/* *meson-private/* */cg?*/dummy.[co]";

struct reading {
    struct driver_line line;
    size_t position; /* Of the command-line argument that is being read. */
    unsigned response_files;
    char *pending;     /* An option whose value comes next. */
    bool language;     /* -x is in force... */
    bool header_files; /* ...and names a kind of header. */
    bool has_input, has_link_input;
    bool preprocesses, lists_dependencies, stops, refuses;
};

static bool matches(const char *patterns, const char *token)
{
    AUTO_RELEASE struct string_list list = strings_split(patterns, ' ');
    for (size_t i = 0; i < list.count; i++)
        if (fnmatch(list.items[i], token, 0) == 0)
            return true;
    return false;
}

bool is_probe_file(const char *path)
{
    return matches(probe_names, basename(path)) || matches(probe_paths, path);
}

static void read_linker_options(struct reading *reading, const char *options)
{
    AUTO_RELEASE struct string_list list = strings_split(options, ',');
    for (size_t i = 0; i < list.count; i++)
        reading->refuses |= matches(linker_refuses_runtime, list.items[i]);
}

static void read_value(struct reading *reading, const char *option, const char *value)
{
    if (matches("-x --language", option)) {
        reading->language = strcmp(value, "none") != 0;
        reading->header_files = matches("*-header", value);
    } else if (matches("-o --output", option)) {
        reading->line.is_probe |= is_probe_file(value);
    } else if (matches("-Xlinker --for-linker", option)) {
        read_linker_options(reading, value);
    } else if (strcmp(option, "-l") == 0) {
        reading->has_input = reading->has_link_input = true;
        if (matches(system_libraries, value) && reading->position < reading->line.runtime_position)
            reading->line.runtime_position = reading->position;
    }
}

static void read_option(struct reading *reading, const char *option)
{
    if (matches(takes_value, option))
        reading->pending = copy_text(option);
    else if (strchr("lox", option[1]))
        read_value(reading, (char[]){'-', option[1], '\0'}, option + 2);
    else if (starts_with(option, "-Wl,"))
        read_linker_options(reading, option + 4);
    reading->preprocesses |= matches("-E --preprocess", option);
    reading->lists_dependencies |= matches("-M -MM --dependencies", option);
    reading->stops |= matches(stops_before_link, option);
    reading->refuses |= matches(refuses_runtime, option);
    reading->line.names_plugin |= matches("-fplugin=callsite -fplugin=*callsite.so", option);
}

static void read_input(struct reading *reading, const char *path)
{
    reading->has_input = true;
    reading->has_link_input |=
        !(reading->language ? reading->header_files : matches(headers, path));
    reading->line.is_probe |= is_probe_file(path);
}

/* Cuts the next token out of `*text`, in place, by the rules of GCC's response files. */
static char *next_token(char **text)
{
    char *next = *text;
    while (isspace((unsigned char)*next))
        next++;
    if (!*next)
        return NULL;
    char *token = next;
    char *end = token;
    for (char quote = 0; *next && (quote || !isspace((unsigned char)*next)); next++) {
        if (*next == '\\' && next[1])
            *end++ = *++next;
        else if (*next == quote)
            quote = 0;
        else if (!quote && (*next == '\'' || *next == '"'))
            quote = *next;
        else
            *end++ = *next;
    }
    *text = *next ? next + 1 : next;
    *end = '\0';
    return token;
}

static void read_token(struct reading *reading, const char *token);

static bool read_response_file(struct reading *reading, const char *path)
{
    /* Reading a pipe would take its contents away from the compiler. */
    struct stat status;
    AUTO_RELEASE struct string_list text = {0};
    if (++reading->response_files > MAX_RESPONSE_FILES || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode) || !read_records(path, '\0', &text))
        return false;
    char *rest = text.count ? text.items[0] : "";
    for (char *token; (token = next_token(&rest));)
        read_token(reading, token);
    return true;
}

static void read_token(struct reading *reading, const char *token)
{
    if (token[0] == '@' && read_response_file(reading, token + 1))
        return;
    if (reading->pending) {
        read_value(reading, reading->pending, token);
        free(reading->pending);
        reading->pending = NULL;
    } else if (token[0] == '-' && token[1]) {
        read_option(reading, token);
    } else {
        read_input(reading, token);
    }
}

struct driver_line driver_line_read(char *const *arguments)
{
    struct reading reading = {0};
    while (arguments[reading.line.runtime_position])
        reading.line.runtime_position++;
    for (size_t i = 0; arguments[i]; i++) {
        if (!reading.pending)
            reading.position = i;
        read_token(&reading, arguments[i]);
    }
    /* A probe runs unchanged, so that its answer is the plain one and no flag is copied from it. */
    bool builds = reading.has_input && !reading.pending && !reading.line.is_probe;
    free(reading.pending);
    reading.line.takes_plugin = builds && (!reading.preprocesses || reading.lists_dependencies);
    reading.line.takes_runtime =
        builds && reading.has_link_input && !reading.stops && !reading.refuses;
    return reading.line;
}
