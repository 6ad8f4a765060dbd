/* A profile in memory: calling contexts, each with its counts and its hint.
 *
 * Names, functions and frames are interned and named by index, so equal indices mean equal
 * things. Running out of memory in this library ends the process with a message.
 */
#ifndef CALLSITE_PROFILE_MODEL_PROFILE_H
#define CALLSITE_PROFILE_MODEL_PROFILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "profile/model/loads.h"
#include "profile/model/pollution.h"

/* The most frames in a context, and the most bytes in a name, that a file may hold. */
enum { PROFILE_MAX_DEPTH = 16384, PROFILE_MAX_NAME = 256 * 1024 };

#define NO_FRAME UINT32_MAX
#define NO_CONTEXT SIZE_MAX

/* A source function. `name` and `unit` are its identity; the rest is for people. */
struct function {
    const char *name; /* Linkage name without compiler suffixes; one name for all variants. */
    /* For a function local to one source file, that file's base name; for one that was not
     * rebuilt, its binary's; else "". */
    const char *unit;
    const char *file; /* Where it was defined in training, or "". */
    uint32_t line;
    bool rebuilt; /* Compiled with the plugin, so that its calls can be given hints. */
};

/* One call in a function's source, whether or not it was inlined. */
struct call {
    const char *callee;  /* Named as functions are; "" for an indirect or unknown callee. */
    int32_t line_offset; /* From the function's first line. */
    uint32_t column;
    uint32_t ordinal;  /* Its place among the function's calls to `callee`, from 0. */
    uint32_t siblings; /* How many calls to `callee` the function has; 0 if unknown. */
};

struct frame {
    uint32_t function;
    struct call call;
};

/* What the hints are for, by rising price of RAM. With none, the thresholds alone decide. */
enum goal { GOAL_NONE, GOAL_SPEED, GOAL_BALANCE, GOAL_MEMORY, GOAL_COUNT };

/* What repays the cost of cold memory for a context that meets the thresholds: the RAM that it
 * frees, the time that it saves even without that, or nothing. PAYOFF_RAM if it was not weighed. */
enum payoff { PAYOFF_RAM, PAYOFF_TIME, PAYOFF_NONE };

/* A stack of frames from the call of the allocator outwards, with cycles folded. */
struct context {
    const uint32_t *frames;
    uint32_t depth;
    enum hint hint;
    struct context_counts counts;
    bool pinned; /* The hint was set by hand, and stays whatever the counts say. */
    enum payoff payoff;
    bool pollution_pinned; /* By hand, to this: */
    enum pollution pollution_pin;
};

/* A load through a pointer in a function's source. It is placed as a call is, with the member that
 * it reads for a callee. Of the function only the identity is kept. */
struct watched_load {
    struct function function;
    struct call place;
    struct load_counts counts;
    uint64_t runs; /* Those in which it was notable. */
    bool pinned;   /* By hand, to this: */
    struct prefetch pin;
};

/* - The arrays only grow, so indices stay valid; pointers into them do not.
 * - A frame's function and a context's frames are indices of entries that exist.
 * - No two entries of an array are equal. No name is NULL, and equal names have equal pointers.
 * - A context has 1 to PROFILE_MAX_DEPTH frames, and its idle bytes are part of its live ones. */
struct profile {
    struct function *functions;
    struct frame *frames;
    struct context *contexts;
    struct watched_load *loads;
    size_t function_count;
    size_t frame_count;
    size_t context_count;
    size_t load_count;
    uint64_t runs; /* Training processes, with their weights. */
    struct thresholds thresholds;
    enum goal goal;
    unsigned version; /* Of its file's format, or 0. */
    bool states_rule; /* Its file gave thresholds or a goal, as all that `merge` writes do. */
    struct profile_tables *tables; /* Private: the storage and the indexes for interning. */
};

struct profile *profile_create(void);
void profile_destroy(struct profile *profile);

/* These copy their arguments and return the index of the equal entry, new or old. Adding a
 * context that is there already adds up the counts, which saturate, and derives its hint again.
 * What an entry ends up holding never depends on the order of the calls. */
uint32_t profile_add_function(struct profile *profile, const struct function *function);
uint32_t profile_add_frame(struct profile *profile, const struct frame *frame);
size_t profile_add_context(struct profile *profile, const uint32_t *frames, uint32_t depth,
                           const struct context_counts *counts);

/* Likewise, as if it were added `weight` times. Of two pins, the one that fetches less wins. */
size_t profile_add_load(struct profile *profile, const struct watched_load *load, uint64_t weight);

struct prefetch prefetch_of(const struct watched_load *load);

/* The index of the context that has these frames, or NO_CONTEXT. */
size_t profile_find_context(const struct profile *profile, const uint32_t *frames, uint32_t depth);

/* Sets a context's hint for good. Of two pins that disagree, notcold wins. */
void profile_pin(struct profile *profile, size_t context, enum hint hint);

/* A store whose busy entries are replaced again and again has a short mean lifetime, however long
 * the others stay. Only objects that last can be idle, so for the goal memory this many idle bytes
 * in a run stand in for the default lifetime. */
#define LASTING_IDLE_BYTES (2 << 20)

/* Likewise. Of two pins that disagree, the earlier in the enumeration wins. */
void profile_pin_pollution(struct profile *profile, size_t context, enum pollution pollution);

/* The pin, or else what its counts earn. Cold data is seldom read, and earns none. */
enum pollution pollution_of(const struct profile *profile, const struct context *context);

/* HINT_COLD for counts that meet the thresholds, as the profile's goal applies them. */
enum hint candidate_hint(const struct profile *profile, const struct context_counts *counts,
                         const char **reason);

/* The hint that a context's own counts and payoff earn, pinned or not. `reason`, unless NULL,
 * receives a short constant phrase. */
enum hint earned_hint(const struct profile *profile, const struct context *context,
                      const char **reason);

/* Derives the context's hint again, unless it is pinned. */
void profile_set_payoff(struct profile *profile, size_t context, enum payoff payoff);

/* Drops the goal and its payoffs, and derives every hint again that is not pinned. */
void profile_set_thresholds(struct profile *profile, struct thresholds thresholds);

/* Adds all of `other`, as if it had been added `weight` times. Its payoffs come along, but hold
 * only for its own counts: a sum needs its thresholds or its goal set afterwards. */
void profile_merge(struct profile *profile, const struct profile *other, uint64_t weight);

/* Orders by content, since indices depend on the order in which entries were added. Functions go
 * by name and unit; frames by function, and then as they stand in its source. compare_frames takes
 * pointers to indices, for qsort_r. */
int compare_functions(const struct function *a, const struct function *b);
int compare_calls(const struct call *a, const struct call *b);
int compare_frames(const void *left, const void *right, void *profile);

#endif
