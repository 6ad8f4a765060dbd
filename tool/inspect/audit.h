/* An audit sets a profile's cold contexts against what a binary records of its own build. */
#ifndef CALLSITE_TOOL_INSPECT_AUDIT_H
#define CALLSITE_TOOL_INSPECT_AUDIT_H

#include <libelf.h>

#include "profile/model/profile.h"

/* Why a cold context is not hinted. */
enum miss {
    MISS_NONE,
    MISS_NO_PROFILE,
    MISS_NOT_REBUILT,
    MISS_NOT_CHOSEN,
    MISS_ABSENT,
    MISS_CHANGED,
    MISS_OTHER_PLAN,
    MISS_REFUSED,
    MISS_OPTIMISED,
    MISS_COUNT,
};

/* What became of one cold context. */
struct finding {
    size_t context;
    uint64_t bytes; /* Alive on average. If the profile has no counts, 1 for each context. */
    enum miss miss;
    uint32_t frame; /* The call at fault, or NO_FRAME. */
};

struct audit {
    struct finding *findings; /* The most bytes first. Release them with free. */
    size_t finding_count;
    uint64_t cold_bytes;
    uint64_t bytes[MISS_COUNT];
    size_t contexts[MISS_COUNT];
    size_t calls;         /* The profile's calls in rebuilt code, */
    size_t matched_calls; /* and those that the build found in its source. */
    bool built_with_profile;
    bool other_program;
};

/* `path` names the binary in messages. A damaged record ends the command. */
struct audit audit_binary(Elf *elf, const char *path, const struct profile *profile);

#endif
