#include "runtime/os/maps.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/os/kernel.h"

#define LONGEST_LINE 128

bool maps_open(struct maps *maps, bool details)
{
    /* /proc/self is empty once the main thread has exited. */
    maps->descriptor = kernel_open(details ? "/proc/thread-self/smaps" : "/proc/thread-self/maps");
    maps->details = details;
    maps->next = maps->length = 0;
    return maps->descriptor >= 0;
}

void maps_close(struct maps *maps)
{
    kernel_close(maps->descriptor);
}

/* Cuts a long line. */
static bool read_line(struct maps *maps, char line[LONGEST_LINE])
{
    for (size_t length = 0;;) {
        if (maps->next == maps->length) {
            maps->next = 0;
            maps->length = kernel_read(maps->descriptor, maps->buffer, sizeof maps->buffer);
            if (!maps->length)
                return false;
        }
        char letter = maps->buffer[maps->next++];
        line[length] = '\0';
        if (letter == '\n')
            return true;
        if (length < LONGEST_LINE - 1)
            line[length++] = letter;
    }
}

static const char *value_of(const char *key, const char *line)
{
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

/* VmFlags is a mapping's last line. */
static bool read_details(struct maps *maps, struct maps_entry *entry, char line[LONGEST_LINE])
{
    _Static_assert(sizeof entry->flags >= LONGEST_LINE, "a line must fit");
    while (read_line(maps, line)) {
        const char *key = value_of("ProtectionKey:", line);
        const char *flags = value_of("VmFlags:", line);
        if (key)
            entry->has_protection_key = strtoul(key, NULL, 10) != 0;
        if (flags) {
            memcpy(entry->flags, flags, strlen(flags) + 1);
            return true;
        }
    }
    return false;
}

bool maps_next(struct maps *maps, struct maps_entry *entry)
{
    char line[LONGEST_LINE] = "";
    if (!read_line(maps, line))
        return false;
    char *rest;
    *entry = (struct maps_entry){.start = strtoul(line, &rest, 16)};
    entry->end = strtoul(rest + 1, &rest, 16);
    entry->protection = (rest[1] == 'r' ? PROT_READ : 0) | (rest[2] == 'w' ? PROT_WRITE : 0) |
                        (rest[3] == 'x' ? PROT_EXEC : 0);
    const char *path = strchr(rest, '/');
    entry->named = rest[4] == 'p' && path && value_of("/memfd:callsite:", path);
    return !maps->details || read_details(maps, entry, line);
}
