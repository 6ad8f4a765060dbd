#include "tool/base/string_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"

void words_add(struct words *words, const char *format, ...)
{
    char *word;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&word, format, arguments);
    va_end(arguments);
    words->items = must_have(reallocarray(words->items, words->count + 2, sizeof(char *)));
    words->items[words->count++] = must_have(length < 0 ? NULL : word);
    words->items[words->count] = NULL;
}

void words_add_all(struct words *words, char *const *items)
{
    for (; items && *items; items++)
        words_add(words, "%s", *items);
}

void words_add_fields(struct words *words, const char *text, char separator)
{
    for (;;) {
        const char *end = strchrnul(text, separator);
        words_add(words, "%.*s", (int)(end - text), text);
        if (!*end)
            return;
        text = end + 1;
    }
}

bool words_contain(const struct words *words, const char *word)
{
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

void words_release(struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}

char *words_join(const struct words *words, char separator)
{
    size_t size = 1;
    for (size_t i = 0; i < words->count; i++)
        size += strlen(words->items[i]) + 1;
    char *text = allocate(size, 1);
    char *end = text;
    for (size_t i = 0; i < words->count; i++) {
        if (i > 0)
            *end++ = separator;
        end = stpcpy(end, words->items[i]);
    }
    return text;
}

bool is_plain_character(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || (unsigned char)character >= 0x80 ||
           (character && strchr("+-./@_~", character));
}

bool is_plain_word(const char *word)
{
    while (is_plain_character(*word))
        word++;
    return !*word;
}

char *shell_quote(const char *word)
{
    char *quoted = allocate(3 * strlen(word) + 1, 1);
    for (char *end = quoted; *word; word++) {
        if (*word == '\n') {
            end = stpcpy(end, "'\n'");
            continue;
        }
        if (!is_plain_character(*word) && !strchr("%,:=", *word))
            *end++ = '\\';
        *end++ = *word;
    }
    return quoted;
}
