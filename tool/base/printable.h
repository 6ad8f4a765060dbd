/* Names and paths come from users' files, and may hold any bytes. These make them fit to show.
 * Each string that is returned is released with free. */
#ifndef CALLSITE_TOOL_BASE_PRINTABLE_H
#define CALLSITE_TOOL_BASE_PRINTABLE_H

#include <jansson.h>
#include <stdio.h>

/* The text as valid UTF-8 on one line: control characters, marks that reorder text, and bytes
 * that are not UTF-8 become \xNN. */
char *printable(const char *text);
void print_text(FILE *stream, const char *text);

/* A JSON string. Only text that is not UTF-8, which JSON cannot hold, is made printable. */
json_t *json_text(const char *text);

/* The same for the source form of a linkage name. */
json_t *json_name(const char *name);

/* Prints a document on standard output, and releases it. */
void print_json(json_t *document);

/* The source form of a C++ linkage name; a copy of any other name. */
char *demangle(const char *name);

/* The same without parameters, template arguments or return type: `std::vector<>::push_back`. */
char *demangle_briefly(const char *name);

#endif
