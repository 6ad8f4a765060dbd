#include "profile/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void out_of_memory(void)
{
    fputs("callsite: out of memory\n", stderr);
    exit(1);
}

void *must_have(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return must_have(calloc(count ? count : 1, size ? size : 1));
}

void free_pointee(void *variable)
{
    free(*(void **)variable);
}

void *room_for_next(void *array, size_t count, size_t size)
{
    return count & (count - 1) ? array
                               : must_have(reallocarray(array, count ? 2 * count : 1, size));
}

void *grow_array(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    const size_t next = *capacity + *capacity / 2 + 8;
    *capacity = next > needed ? next : needed;
    return must_have(reallocarray(array, *capacity, size));
}

char *copy_text(const char *text)
{
    return must_have(strdup(text));
}

char *format_text(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return must_have(length < 0 ? NULL : text);
}
