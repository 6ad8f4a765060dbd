/* A raw profile in memory. runtime/raw_format.h describes the file. */
#ifndef CALLSITE_PROFILE_TEXT_RAW_READER_H
#define CALLSITE_PROFILE_TEXT_RAW_READER_H

#include "profile/text/lines.h"
#include "runtime/raw_format.h"

enum { RAW_MAX_MODULES = UINT16_MAX + 1 };

struct raw_run {
    uint64_t id;
    uint64_t sequence;
};

struct raw_module {
    char *build_id; /* In lower case, or "" if there is none. */
    char *path;
    size_t line;
    bool rebuilt;
    bool used; /* Some context has a frame in it, or some load. */
};

struct raw_context {
    struct context_counts counts;
    uint32_t depth;
};

struct raw_load {
    struct load_counts counts;
    uint16_t module;
    uint64_t address;
};

struct raw_profile {
    const char *path;
    struct raw_run run;
    struct raw_module *modules;
    struct raw_context *contexts;
    /* The frames of all contexts, one context after another. */
    uint16_t *frame_modules;
    uint64_t *frame_addresses;
    struct raw_load *loads;
    size_t module_count, context_count, frame_count, load_count;
};

/* Reads and checks a whole file. Returns NULL on failure. The input's path must outlive the
 * result; its bytes need not. */
struct raw_profile *raw_parse(const struct input *input, struct failure *failure);
void raw_destroy(struct raw_profile *raw);

/* Reads the line after the heading, which says whose snapshot this is. */
bool raw_read_run(struct lines *lines, struct raw_run *run);

#endif
