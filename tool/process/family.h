/* A process and those that descend from it. */
#ifndef CALLSITE_TOOL_PROCESS_FAMILY_H
#define CALLSITE_TOOL_PROCESS_FAMILY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

struct standing {
    char state; /* As ps shows it. */
    pid_t parent;
};

/* Of the process or thread that has this number, in digits. All 0 if it has gone. */
struct standing standing_of(const char *process);

/* Starts zeroed. Release `members` with free. */
struct family {
    pid_t *members; /* Each comes after its parent. */
    size_t count;
};

/* Whether a member's own children belong in the list. */
typedef bool family_filter(pid_t member);

/* Lists `root` and then its descendants. `follow` may be NULL, and is not asked about the root. */
struct family family_of(pid_t root, family_filter *follow);

bool family_includes(const struct family *family, pid_t process);

#endif
