#include "tool/process/activity.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/files.h"

bool family_is_busy(const struct family *family)
{
    for (size_t i = 0; i < family->count; i++) {
        AUTO_FREE char *folder = format_text("/proc/%d/task", family->members[i]);
        AUTO_RELEASE struct string_list threads = list_folder(folder, "[0-9]*");
        for (size_t k = 0; k < threads.count; k++) {
            const char state = standing_of(threads.items[k]).state;
            if (state == 'R' || state == 'D')
                return true;
        }
    }
    return false;
}

/* How to read a socket's state and inode from a line of one of the kernel's tables. */
#define TCP_FIELDS "%*s %*s %*s %15s %*s %*s %*s %*s %*s %23s"
#define UNIX_FIELDS "%*s %*s %*s %15s %*s %*s %23s"

static const struct socket_table {
    const char *name, *fields, *listening;
} tables[] = {
    {"tcp", TCP_FIELDS, "0A"}, {"tcp6", TCP_FIELDS, "0A"}, {"unix", UNIX_FIELDS, "00010000"}};

/* Those of the process's whole network, named as their descriptors' links are. */
static struct string_list listening_sockets(pid_t process)
{
    struct string_list sockets = {0};
    for (const struct socket_table *table = tables; table < tables + sizeof tables / sizeof *tables;
         table++) {
        AUTO_FREE char *path = format_text("/proc/%d/net/%s", process, table->name);
        AUTO_RELEASE struct string_list lines = {0};
        read_records(path, '\n', &lines);
        for (size_t i = 0; i < lines.count; i++) {
            char state[16];
            char inode[24];
            if (sscanf(lines.items[i], table->fields, state, inode) == 2 &&
                strcmp(state, table->listening) == 0)
                strings_add(&sockets, "socket:[%s]", inode);
        }
    }
    return sockets;
}

static bool process_listens(pid_t process)
{
    AUTO_RELEASE struct string_list sockets = listening_sockets(process);
    AUTO_FREE char *folder = format_text("/proc/%d/fd", process);
    AUTO_RELEASE struct string_list descriptors = list_folder(folder, "[0-9]*");
    for (size_t i = 0; i < descriptors.count; i++) {
        AUTO_FREE char *path = format_text("%s/%s", folder, descriptors.items[i]);
        char target[40] = "";
        if (readlink(path, target, sizeof target - 1) > 0 && strings_contain(&sockets, target))
            return true;
    }
    return false;
}

bool family_listens(const struct family *family)
{
    for (size_t i = 0; i < family->count; i++)
        if (process_listens(family->members[i]))
            return true;
    return false;
}

bool process_ignores_children(pid_t process)
{
    static const char field[] = "SigIgn:";
    AUTO_FREE char *path = format_text("/proc/%d/status", process);
    AUTO_RELEASE struct string_list lines = {0};
    read_records(path, '\n', &lines);
    for (size_t i = 0; i < lines.count; i++)
        if (starts_with(lines.items[i], field))
            return strtoull(lines.items[i] + strlen(field), NULL, 16) & 1ULL << (SIGCHLD - 1);
    return false;
}

double process_cpu_time(pid_t process)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0)
        return 0;
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
