/* This reads only lists of simple commands. Tokens keep their quotes, so the shell gives them the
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

enum kind { KIND_OTHER, KIND_SETTING, KIND_BUILD, KIND_COMPOUND };

static bool is_one_of(const char *token, const char *const *choices)
{
    for (; *choices; choices++)
        if (strcmp(token, *choices) == 0)
            return true;
    return false;
}

#define IS_ONE_OF(token, ...) is_one_of(token, (const char *const[]){__VA_ARGS__, NULL})

static size_t token_length(const char *text)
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
    struct string_list tokens = {0};
    *text += strspn(*text, SEPARATORS BLANKS);
    for (size_t length; (length = token_length(*text)) > 0;) {
        strings_add(&tokens, "%.*s", (int)length, *text);
        *text += length + strspn(*text + length, BLANKS);
    }
    return tokens;
}

static bool is_assignment(const char *token)
{
    size_t name = strcspn(token, "=-/<>'\"$");
    return name > 0 && token[name] == '=';
}

/* Copies the variables, and the options that say which rules to read. Drops the targets. */
static void copy_selection(FILE *stream, char **tokens)
{
    for (; *tokens; tokens++) {
        if (IS_ONE_OF(*tokens, "-C", "-f", "--directory", "--file", "--build", "--preset") &&
            tokens[1]) {
            fprintf(stream, " %s %s", tokens[0], tokens[1]);
            tokens++;
        } else if (is_assignment(*tokens) || starts_with(*tokens, "-C") ||
                   starts_with(*tokens, "-f") || starts_with(*tokens, "--directory=") ||
                   starts_with(*tokens, "--file=")) {
            fprintf(stream, " %s", *tokens);
        }
    }
}

/* How to ask a program to clean, or NULL if it is not a build system at work. */
static const char *clean_request(char **tokens)
{
    const char *program = basename(tokens[0]);
    if (IS_ONE_OF(program, "make", "gmake"))
        return "clean";
    if (IS_ONE_OF(program, "ninja"))
        return "-t clean";
    if (IS_ONE_OF(program, "cmake") && tokens[1] && IS_ONE_OF(tokens[1], "--build"))
        return "--target clean";
    if (IS_ONE_OF(program, "meson") && tokens[1] && IS_ONE_OF(tokens[1], "compile"))
        return "--clean";
    return NULL;
}

/* Writes the part of the clean step that stands for one simple command. */
static enum kind translate(FILE *stream, char **tokens)
{
    char **program = tokens;
    while (*program && is_assignment(*program))
        program++;
    if (!*program || IS_ONE_OF(*program, "cd", "export")) {
        for (char **token = tokens; *token; token++)
            fprintf(stream, "%s%s", *token, token[1] ? " " : " && ");
        return KIND_SETTING;
    }
    if (strchr("({#", **program) || IS_ONE_OF(*program, "if", "for", "while", "until", "case"))
        return KIND_COMPOUND;
    const char *request = clean_request(program);
    if (!request)
        return KIND_OTHER;
    for (; tokens < program; tokens++)
        fprintf(stream, "%s ", *tokens);
    fprintf(stream, "%s%s", *program, IS_ONE_OF(request, "--clean") ? " compile" : "");
    copy_selection(stream, program + 1);
    fprintf(stream, " %s && ", request);
    return KIND_BUILD;
}

struct clean_step clean_step_for(const char *build)
{
    struct clean_step step = {0};
    char *text;
    size_t size;
    FILE *stream = must_have(open_memstream(&text, &size));
    long length = 0;
    enum kind kind = KIND_OTHER;
    while (*build && kind != KIND_COMPOUND) {
        AUTO_RELEASE struct string_list tokens = next_command(&build);
        kind = tokens.count ? translate(stream, tokens.items) : KIND_SETTING;
        if (kind == KIND_BUILD)
            length = ftell(stream) - (long)strlen(" && ");
        step.configures |= kind == KIND_OTHER && length == 0;
    }
    fclose(stream);
    if (length > 0 && kind != KIND_COMPOUND)
        step.command = must_have(strndup(text, length));
    free(text);
    return step;
}
