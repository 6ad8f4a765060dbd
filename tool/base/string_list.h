/* A growing list of strings that can be passed to exec. It starts as {0}. */
#ifndef CALLSITE_TOOL_BASE_STRING_LIST_H
#define CALLSITE_TOOL_BASE_STRING_LIST_H

#include <stdbool.h>
#include <stddef.h>

struct string_list {
    char **items; /* Owned, and followed by NULL once there is one. */
    size_t count;
};

void strings_add(struct string_list *strings, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* `items` is NULL or ends with NULL. */
void strings_add_all(struct string_list *strings, char *const *items);

/* The fields of `text`, empty ones too. */
struct string_list strings_split(const char *text, char separator);

bool strings_contain(const struct string_list *strings, const char *text);
void strings_release(struct string_list *strings);

/* On a local list: releases it wherever its scope is left. */
#define AUTO_RELEASE __attribute__((cleanup(strings_release)))

/* These two return a string that is released with free. */
char *strings_join(const struct string_list *strings, char separator);
char *shell_quote(const char *text);

/* Whether a shell, make and a linker option all take the character literally. */
bool is_plain_character(char character);
bool is_plain_text(const char *text);

#endif
