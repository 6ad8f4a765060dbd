#include "profile/text/fields.h"

#include <stdio.h>

const char *const no_yes[2] = {"no", "yes"};

void put_text(struct buffer *text, const char *part)
{
    const size_t size = strlen(part);
    memcpy(buffer_extend(text, size), part, size);
}

void put_number(struct buffer *text, uint64_t number)
{
    char digits[20];
    size_t size = 0;
    do
        digits[sizeof digits - ++size] = (char)('0' + number % 10);
    while (number /= 10);
    memcpy(buffer_extend(text, size), digits + sizeof digits - size, size);
}

void put_name_escaping(struct buffer *text, const char *name, const char *also)
{
    for (const unsigned char *next = (const unsigned char *)name; *next; next++) {
        if (*next > ' ' && *next <= '~' && *next != '%' && *next != '#' && *next != ':' &&
            *next != '[' && !(*also && strchr(also, *next))) {
            *buffer_extend(text, 1) = (char)*next;
            continue;
        }
        char escape[4];
        snprintf(escape, sizeof escape, "%%%02X", *next);
        put_text(text, escape);
    }
}

void put_name(struct buffer *text, const char *name)
{
    put_name_escaping(text, name, "");
}

char *value_of(char *token, const char *key)
{
    for (; *key; key++, token++)
        if (*token != *key)
            return NULL;
    return *token == '=' ? token + 1 : NULL;
}

static bool parse_value(struct lines *lines, const struct field *field, const char *text,
                        uint64_t *value)
{
    if (!field->names)
        return lines_number(lines, text, field->key, field->most, value);
    for (*value = 0; *value <= field->most; ++*value)
        if (strcmp(text, field->names[*value]) == 0)
            return true;
    return LINES_FAIL(lines, "%s cannot be `%.60s`", field->key, text);
}

bool parse_field(struct lines *lines, char *token, const struct field *fields, uint64_t *values)
{
    for (size_t i = 0; fields[i].key; i++) {
        const char *text = value_of(token, fields[i].key);
        if (text)
            return parse_value(lines, &fields[i], text, &values[i]);
    }
    return LINES_FAIL(lines, "`%.60s` is no field of a `%s` line", token, lines->tokens[0]);
}

bool parse_fields(struct lines *lines, char **tokens, const struct field *fields, uint64_t *values)
{
    while (*tokens)
        if (!parse_field(lines, *tokens++, fields, values))
            return false;
    return true;
}

void put_field(struct buffer *text, const struct field *field, uint64_t value)
{
    *buffer_extend(text, 1) = ' ';
    put_text(text, field->key);
    *buffer_extend(text, 1) = '=';
    if (field->names)
        put_text(text, field->names[value]);
    else
        put_number(text, value);
}

void put_fields(struct buffer *text, const struct field *fields, const uint64_t *values)
{
    for (size_t i = 0; fields[i].key; i++)
        if (values[i])
            put_field(text, &fields[i], values[i]);
}
