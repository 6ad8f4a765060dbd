/* A growing list of strings that can be passed to exec. It starts as {0}. */
#ifndef CALLSITE_TOOL_BASE_STRING_LIST_H
#define CALLSITE_TOOL_BASE_STRING_LIST_H

#include <stdbool.h>
#include <stddef.h>

struct words {
    char **items; /* Owned, and followed by NULL once there is one. */
    size_t count;
};

void words_add(struct words *words, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* `items` is NULL or ends with NULL. */
void words_add_all(struct words *words, char *const *items);

/* Adds the fields of `text`, empty ones too. */
void words_add_fields(struct words *words, const char *text, char separator);

bool words_contain(const struct words *words, const char *word);
void words_release(struct words *words);

/* These two return a string that is released with free. */
char *words_join(const struct words *words, char separator);
char *shell_quote(const char *word);

/* Whether a shell, make and a linker option all take the character literally. */
bool is_plain_character(char character);
bool is_plain_word(const char *word);

#endif
