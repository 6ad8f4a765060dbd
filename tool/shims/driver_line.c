#include "tool/shims/driver_line.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/files.h"
#include "tool/toolchain/plugin_options.h"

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
static const char makes_no_executable[] = "-shared --shared -Bshareable -r --relocatable";
static const char refuses_runtime[] =
    "-static --static -static-pie --static-pie -nostdlib --no-standard-libraries -nostartfiles "
    "-m16 -m32 -mx32 -fsanitize=*address* -fsanitize=*thread* -fsanitize=*leak*";
/* rustc passes the first, and then names libc itself. */
static const char omits_libc[] = "-nodefaultlibs -nolibc";
static const char uses_counts[] =
    "-fprofile-generate* -fprofile-use* -fprofile-arcs -fprofile-dir=* -fbranch-probabilities "
    "-fauto-profile* -coverage --coverage";
static const char linker_prefers_archives[] = "-Bstatic -static --static -dn -non_shared";
static const char linker_prefers_shared[] = "-Bdynamic -dy -call_shared";
static const char linker_takes_name[] = "-soname --soname -h -o -Map --Map";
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
    bool preprocesses, lists_dependencies, stops, no_executable;
    bool names_shared_libc;
    char *omits_libc;  /* The option that does. */
    bool linker_name;  /* The linker's next argument is not an input. */
    uint64_t archives; /* Bit 0: -l takes only archives. The others are the pushed states. */
    struct string_list folders;
    struct string_list libraries; /* For each -l, the names that it may mean, separated by "/". */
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

static void replace_text(char **variable, const char *text)
{
    free(*variable);
    *variable = copy_text(text);
}

static void read_library(struct reading *reading, const char *name)
{
    const bool archive = reading->archives & 1;
    reading->has_input = reading->has_link_input = true;
    if (*name == ':')
        strings_add(&reading->libraries, "%s", name + 1);
    else if (archive)
        strings_add(&reading->libraries, "lib%s.a", name);
    else
        strings_add(&reading->libraries, "lib%s.so/lib%s.a", name, name);

    if (matches(system_libraries, name) && reading->position < reading->line.runtime_position)
        reading->line.runtime_position = reading->position;
    if (strcmp(name, "c") == 0 && archive)
        replace_text(&reading->line.obstacle, "-Bstatic -lc");
    reading->line.names_libc |= strcmp(name, "c") == 0;
    reading->names_shared_libc |= strcmp(name, "c") == 0 && !archive;
}

static void read_linker_option(struct reading *reading, const char *option)
{
    if (matches(makes_no_executable, option))
        reading->no_executable = true;
    else if (strcmp(option, "--no-dynamic-linker") == 0)
        replace_text(&reading->line.obstacle, option);
    else if (matches(linker_prefers_archives, option))
        reading->archives |= 1;
    else if (matches(linker_prefers_shared, option))
        reading->archives &= ~(uint64_t)1;
    else if (strcmp(option, "--push-state") == 0)
        reading->archives = reading->archives << 1 | (reading->archives & 1);
    else if (strcmp(option, "--pop-state") == 0)
        reading->archives >>= 1;
    else if (matches("-L?*", option))
        strings_add(&reading->folders, "%s", option + 2);
    else if (matches("-l?*", option))
        read_library(reading, option + 2);
    else if (*option != '-' && !reading->linker_name)
        strings_add(&reading->line.inputs, "%s", option);
    reading->linker_name = matches(linker_takes_name, option);
}

static void read_linker_options(struct reading *reading, const char *options)
{
    AUTO_RELEASE struct string_list list = strings_split(options, ',');
    for (size_t i = 0; i < list.count; i++)
        read_linker_option(reading, list.items[i]);
}

static void read_value(struct reading *reading, const char *option, const char *value)
{
    if (matches("-x --language", option)) {
        reading->language = strcmp(value, "none") != 0;
        reading->header_files = matches("*-header", value);
    } else if (matches("-o --output", option)) {
        reading->line.is_probe |= is_probe_file(value);
        replace_text(&reading->line.output, value);
    } else if (matches("-Xlinker --for-linker", option)) {
        read_linker_options(reading, value);
    } else if (strcmp(option, "-l") == 0) {
        read_library(reading, value);
    } else if (matches("-L --library-directory", option)) {
        strings_add(&reading->folders, "%s", value);
    }
}

static void read_option(struct reading *reading, const char *option)
{
    if (matches(takes_value, option))
        reading->pending = copy_text(option);
    else if (strchr("Llox", option[1]))
        read_value(reading, (char[]){'-', option[1], '\0'}, option + 2);
    else if (starts_with(option, "-Wl,"))
        read_linker_options(reading, option + 4);
    reading->preprocesses |= matches("-E --preprocess", option);
    reading->lists_dependencies |= matches("-M -MM --dependencies", option);
    reading->stops |= matches(stops_before_link, option);
    reading->no_executable |= matches(makes_no_executable, option);
    if (matches(refuses_runtime, option))
        replace_text(&reading->line.obstacle, option);
    if (matches(omits_libc, option))
        replace_text(&reading->omits_libc, option);
    if (matches(uses_counts, option))
        replace_text(&reading->line.own_profiling, option);
    reading->archives |= matches("-static --static -static-pie --static-pie", option);
    reading->line.generates |= strcmp(option, GENERATE_FLAG) == 0;
    reading->line.names_plugin |= matches("-fplugin=callsite -fplugin=*callsite.so", option);
}

static void read_input(struct reading *reading, const char *path)
{
    reading->has_input = true;
    reading->has_link_input |=
        !(reading->language ? reading->header_files : matches(headers, path));
    reading->line.is_probe |= is_probe_file(path);
    strings_add(&reading->line.inputs, "%s", path);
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

/* Only the line's own folders are searched: what the system holds is no part of the build. */
static void find_library(struct reading *reading, const char *library)
{
    AUTO_RELEASE struct string_list names = strings_split(library, '/');
    for (size_t i = 0; i < reading->folders.count; i++) {
        for (size_t j = 0; j < names.count; j++) {
            AUTO_FREE char *path = format_text("%s/%s", reading->folders.items[i], names.items[j]);
            if (access(path, F_OK) == 0) {
                strings_add(&reading->line.inputs, "%s", path);
                return;
            }
        }
    }
}

static void finish_link(struct reading *reading)
{
    struct driver_line *line = &reading->line;
    for (size_t i = 0; i < reading->libraries.count; i++)
        find_library(reading, reading->libraries.items[i]);
    /* The driver's own -lc comes last. */
    if (!line->obstacle && !reading->names_shared_libc &&
        (reading->omits_libc || reading->archives & 1))
        line->obstacle = copy_text(reading->omits_libc ? reading->omits_libc : "-Bstatic");
    line->takes_runtime = !reading->no_executable && !line->obstacle;
}

struct driver_line driver_line_read(char *const *arguments)
{
    struct reading reading = {.line.output = copy_text("a.out")};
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
    reading.line.links = builds && reading.has_link_input && !reading.stops;
    if (reading.line.links)
        finish_link(&reading);
    if (!reading.line.links || reading.no_executable) {
        free(reading.line.obstacle);
        reading.line.obstacle = NULL;
    }
    free(reading.omits_libc);
    strings_release(&reading.folders);
    strings_release(&reading.libraries);
    return reading.line;
}

void driver_line_release(struct driver_line *line)
{
    free(line->obstacle);
    free(line->output);
    free(line->own_profiling);
    strings_release(&line->inputs);
}
