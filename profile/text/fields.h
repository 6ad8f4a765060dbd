/* The smallest parts of a profile's text: numbers, names and fields. */
#ifndef CALLSITE_PROFILE_TEXT_FIELDS_H
#define CALLSITE_PROFILE_TEXT_FIELDS_H

#include "profile/base/memory.h"
#include "profile/text/lines.h"

void put_text(struct buffer *text, const char *part);
void put_number(struct buffer *text, uint64_t number);

/* Escapes what would end the token, or mean something in it. */
void put_name(struct buffer *text, const char *name);

/* The same, and each of the bytes in `also`. */
void put_name_escaping(struct buffer *text, const char *name, const char *also);

/* A field is `KEY=VALUE`. Its value is a number up to `most`, or that many steps into `names`.
 * A list of fields ends with one that has no key. */
struct field {
    const char *key;
    uint64_t most;
    const char *const *names;
};

extern const char *const no_yes[2];

/* The text after `KEY=`, or NULL if the token is something else. */
char *value_of(char *token, const char *key);

/* These set the element of `values` that corresponds to each field they meet. */
bool parse_field(struct lines *lines, char *token, const struct field *fields, uint64_t *values);
bool parse_fields(struct lines *lines, char **tokens, const struct field *fields, uint64_t *values);

void put_field(struct buffer *text, const struct field *field, uint64_t value);

/* Leaves out the fields that are 0. */
void put_fields(struct buffer *text, const struct field *fields, const uint64_t *values);

#endif
