/* This reads only lists of simple commands. Words keep their quotes, so the shell gives them the
 * same meaning again. Anything more involved gets no clean step, rather than a wrong one. */
#include "tool/pgo/clean.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/string_list.h"

#define SEPARATORS ";&|\n"
#define BLANKS " \t"

enum role { ROLE_OTHER, ROLE_SETTING, ROLE_BUILD, ROLE_COMPOUND };

static bool is_one_of(const char *word, const char *const *choices)
{
    for (; *choices; choices++)
        if (strcmp(word, *choices) == 0)
            return true;
    return false;
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

static size_t word_length(const char *text)
{
    char quote = 0;
    int depth = 0;
    size_t i = 0;
    for (; text[i]; i++) {
        char c = text[i];
        if (c == '\\' && quote != '\'' && text[i + 1])
            i++;
        else if (quote)
            quote = c == quote ? 0 : quote;
        else if (strchr("'\"`", c))
            quote = c;
        else if (strchr("()", c))
            depth += c == '(' ? 1 : -1;
        else if (depth <= 0 && strchr(SEPARATORS BLANKS, c) && !(i > 0 && text[i - 1] == '>'))
            break;
    }
    return i;
}

/* Takes the next simple command off `*text`. */
static struct string_list next_command(const char **text)
{
    struct string_list words = {0};
    *text += strspn(*text, SEPARATORS BLANKS);
    for (size_t length; (length = word_length(*text)) > 0;) {
        strings_add(&words, "%.*s", (int)length, *text);
        *text += length + strspn(*text + length, BLANKS);
    }
    return words;
}

static bool is_assignment(const char *word)
{
    size_t name = strcspn(word, "=-/<>'\"$");
    return name > 0 && word[name] == '=';
}

/* Copies the variables, and the options that say which rules to read. Drops the targets. */
static void copy_selection(FILE *stream, char **words)
{
    for (; *words; words++) {
        if (IS_ONE_OF(*words, "-C", "-f", "--directory", "--file", "--build", "--preset") &&
            words[1]) {
            fprintf(stream, " %s %s", words[0], words[1]);
            words++;
        } else if (is_assignment(*words) || starts_with(*words, "-C") ||
                   starts_with(*words, "-f") || starts_with(*words, "--directory=") ||
                   starts_with(*words, "--file=")) {
            fprintf(stream, " %s", *words);
        }
    }
}

/* How to ask a program to clean, or NULL if it is not a build system at work. */
static const char *clean_request(char **words)
{
    const char *program = basename(words[0]);
    if (IS_ONE_OF(program, "make", "gmake"))
        return "clean";
    if (IS_ONE_OF(program, "ninja"))
        return "-t clean";
    if (IS_ONE_OF(program, "cmake") && words[1] && IS_ONE_OF(words[1], "--build"))
        return "--target clean";
    if (IS_ONE_OF(program, "meson") && words[1] && IS_ONE_OF(words[1], "compile"))
        return "--clean";
    return NULL;
}

/* Writes the part of the clean step that stands for one simple command. */
static enum role translate(FILE *stream, char **words)
{
    char **program = words;
    while (*program && is_assignment(*program))
        program++;
    if (!*program || IS_ONE_OF(*program, "cd", "export")) {
        for (char **word = words; *word; word++)
            fprintf(stream, "%s%s", *word, word[1] ? " " : " && ");
        return ROLE_SETTING;
    }
    if (strchr("({#", **program) || IS_ONE_OF(*program, "if", "for", "while", "until", "case"))
        return ROLE_COMPOUND;
    const char *request = clean_request(program);
    if (!request)
        return ROLE_OTHER;
    for (; words < program; words++)
        fprintf(stream, "%s ", *words);
    fprintf(stream, "%s%s", *program, IS_ONE_OF(request, "--clean") ? " compile" : "");
    copy_selection(stream, program + 1);
    fprintf(stream, " %s && ", request);
    return ROLE_BUILD;
}

struct clean_step clean_step_for(const char *build)
{
    struct clean_step step = {0};
    char *text;
    size_t size;
    FILE *stream = must_have(open_memstream(&text, &size));
    long length = 0;
    enum role role = ROLE_OTHER;
    while (*build && role != ROLE_COMPOUND) {
        AUTO_RELEASE struct string_list words = next_command(&build);
        role = words.count ? translate(stream, words.items) : ROLE_SETTING;
        if (role == ROLE_BUILD)
            length = ftell(stream) - (long)strlen(" && ");
        step.configures |= role == ROLE_OTHER && length == 0;
    }
    fclose(stream);
    if (length > 0 && role != ROLE_COMPOUND)
        step.command = must_have(strndup(text, length));
    free(text);
    return step;
}
