#include "profile/base/failure.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A longer path loses its beginning, so that there is always room for the cause. */
enum { MAX_PATH_SHOWN = 400 };

bool failure_set(struct failure *failure, const char *path, size_t line, const char *format, ...)
{
    char *message = failure->message;
    const size_t room = sizeof failure->message;
    const size_t length = strlen(path);
    const size_t cut = length > MAX_PATH_SHOWN ? length - MAX_PATH_SHOWN : 0;
    const char *dots = cut ? "..." : "";
    const int used = line ? snprintf(message, room, "%s%s:%zu: ", dots, path + cut, line)
                          : snprintf(message, room, "%s%s: ", dots, path + cut);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, room - used, format, arguments);
    va_end(arguments);

    for (char *next = message; *next; next++)
        if ((unsigned char)*next < ' ' || *next == '\x7f')
            *next = '?';
    return false;
}
