#include "tool/base/string_list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"

void strings_add(struct string_list *strings, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    strings->items = must_have(reallocarray(strings->items, strings->count + 2, sizeof(char *)));
    strings->items[strings->count++] = must_have(length < 0 ? NULL : text);
    strings->items[strings->count] = NULL;
}

void strings_add_all(struct string_list *strings, char *const *items)
{
    for (; items && *items; items++)
        strings_add(strings, "%s", *items);
}

struct string_list strings_split(const char *text, char separator)
{
    struct string_list strings = {0};
    for (;;) {
        const char *end = strchrnul(text, separator);
        strings_add(&strings, "%.*s", (int)(end - text), text);
        if (!*end)
            return strings;
        text = end + 1;
    }
}

bool strings_contain(const struct string_list *strings, const char *text)
{
    for (size_t i = 0; i < strings->count; i++)
        if (strcmp(strings->items[i], text) == 0)
            return true;
    return false;
}

void strings_release(struct string_list *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    free(strings->items);
    *strings = (struct string_list){0};
}

char *strings_join(const struct string_list *strings, char separator)
{
    size_t size = 1;
    for (size_t i = 0; i < strings->count; i++)
        size += strlen(strings->items[i]) + 1;
    char *text = allocate(size, 1);
    char *end = text;
    for (size_t i = 0; i < strings->count; i++) {
        if (i > 0)
            *end++ = separator;
        end = stpcpy(end, strings->items[i]);
    }
    return text;
}

bool is_plain_character(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || (unsigned char)character >= 0x80 ||
           (character && strchr("+-./@_~", character));
}

bool is_plain_text(const char *text)
{
    while (is_plain_character(*text))
        text++;
    return !*text;
}

char *shell_quote(const char *text)
{
    char *quoted = allocate(3 * strlen(text) + 1, 1);
    for (char *end = quoted; *text; text++) {
        if (*text == '\n') {
            end = stpcpy(end, "'\n'");
            continue;
        }
        if (!is_plain_character(*text) && !strchr("%,:=", *text))
            *end++ = '\\';
        *end++ = *text;
    }
    return quoted;
}
