/* Quantities as people read them: `printf("%s", format_bytes(size).text)`. */
#ifndef CALLSITE_TOOL_BASE_QUANTITY_H
#define CALLSITE_TOOL_BASE_QUANTITY_H

#include <stdint.h>

struct quantity {
    char text[32];
};

/* "512 B", "1.50 KiB", "23.4 MiB": three figures, in at most 8 characters. */
struct quantity format_bytes(uint64_t bytes);

/* "1,234,567". */
struct quantity format_count(uint64_t count);

/* "12.5%". Only nothing is "0%" and only everything is "100%". */
struct quantity format_share(double part, double whole);

/* "" after a count of 1, otherwise "s". */
const char *plural(uint64_t count);

#endif
