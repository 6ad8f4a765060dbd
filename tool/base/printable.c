#include "tool/base/printable.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

/* From the C++ ABI, whose header is not C. */
char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

/* The length of the UTF-8 character at `text`, or 0 if it is not one. */
static size_t decode(const unsigned char *text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = *text;
    if (*text < 0x80)
        return 1;
    if (*text < 0xc0 || *text >= 0xf8)
        return 0;
    size_t length = *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3f);
    }
    bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < least[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

char *printable(const char *text)
{
    char *result = allocate(4 * strlen(text) + 1, 1);
    char *end = result;
    while (*text) {
        uint32_t code;
        size_t length = decode((const unsigned char *)text, &code);
        if (length == 0 || is_control(code)) {
            end += sprintf(end, "\\x%02x", (unsigned char)*text++);
            continue;
        }
        while (length--)
            *end++ = *text++;
    }
    *end = '\0';
    return must_have(realloc(result, end - result + 1));
}

void print_text(FILE *stream, const char *text)
{
    AUTO_FREE char *safe = printable(text);
    fputs(safe, stream);
}

json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    if (string)
        return string;
    AUTO_FREE char *safe = printable(text);
    return must_have(json_string(safe));
}

void print_json(json_t *document)
{
    json_dumpf(must_have(document), stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(document);
}

json_t *json_name(const char *name)
{
    AUTO_FREE char *source = demangle(name);
    return json_text(source);
}

char *demangle(const char *name)
{
    /* Without this test, a C function named `f` would be read as the type `float`. */
    char *source = starts_with(name, "_Z") ? __cxa_demangle(name, NULL, NULL, NULL) : NULL;
    return source ? source : copy_text(name);
}

/* The place after the bracket that closes the one at `text`. Angle brackets inside parentheses
 * may be operators, and do not count. */
static const char *skip_brackets(const char *text)
{
    int angles = 0;
    int others = 0;
    do {
        others += (strchr("([", *text) != NULL) - (strchr(")]", *text) != NULL);
        if (others == 0)
            angles += (*text == '<') - (*text == '>');
    } while (*++text && (angles > 0 || others > 0));
    return text;
}

/* The length of a name at `text` whose brackets and spaces are part of it, or 0. */
static size_t verbatim_length(const char *text)
{
    static const char anonymous[] = "(anonymous namespace)";
    if (starts_with(text, anonymous))
        return strlen(anonymous);
    size_t length = strlen("operator");
    if (!starts_with(text, "operator") || isalnum((unsigned char)text[length]) ||
        text[length] == '_')
        return 0;
    if (starts_with(text + length, "()"))
        return length + 2;
    if (text[length] == ' ')
        return length + strcspn(text + length, "(<");
    const char *symbol = text + length;
    length += strspn(symbol, "+-*/%^&|~!=,[]");
    /* In `operator+<int>` the bracket opens template arguments. */
    if (*symbol == '<' || *symbol == '>' || starts_with(symbol, "->"))
        length += strspn(text + length, "<=>*");
    return length + (text[length] == ' ');
}

char *demangle_briefly(const char *name)
{
    AUTO_FREE char *full = demangle(name);
    if (strcmp(full, name) == 0)
        return copy_text(name);
    AUTO_FREE char *brief = allocate(2 * strlen(full) + 1, 1);
    char *end = brief;
    for (const char *next = full; *next;) {
        size_t length = verbatim_length(next);
        if (length > 0) {
            end = mempcpy(end, next, length);
            next += length;
        } else if (strchr("<([", *next)) {
            if (*next == '<')
                end = stpcpy(end, "<>");
            next = skip_brackets(next);
        } else if (*next != ' ') {
            *end++ = *next++;
        } else if (next > full && next[-1] == ')' &&
                   (starts_with(next, " const") || next[1] == '&')) {
            next += strcspn(next, ":");
        } else {
            /* What came before was the return type. */
            end = brief;
            next++;
        }
    }
    *end = '\0';
    return copy_text(*brief ? brief : full);
}
