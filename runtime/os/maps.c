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
            entry->protection_key = (int)strtoul(key, NULL, 10);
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
    entry->is_file = path != NULL;
    entry->is_shared = rest[4] == 's';
    entry->named = !entry->is_shared && path && value_of("/memfd:callsite:", path);
    return !maps->details || read_details(maps, entry, line);
}

bool maps_part(struct maps *maps, struct maps_entry *entry, uintptr_t start, uintptr_t end,
               struct maps_entry *part)
{
    while (entry->end <= start) {
        if (!maps_next(maps, entry)) {
            entry->end = 0;
            return false;
        }
    }
    *part = entry->start <= start ? *entry : (struct maps_entry){.end = entry->start};
    part->start = start;
    part->end = least(part->end, end);
    return true;
}

void maps_lock_again(const struct maps_entry *entry)
{
    if (strstr(entry->flags, " lo"))
        kernel_lock_pages((void *)entry->start, entry->end - entry->start,
                          strstr(entry->flags, " lf") != NULL);
}
