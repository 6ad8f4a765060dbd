/* The key frames of a context are the few that tell it from every other in its profile: its site,
 * which is the innermost call in the program's own code, and the calls at which its stack parts
 * from those of the other contexts with that site. */
#ifndef CALLSITE_TOOL_VIEW_KEY_FRAMES_H
#define CALLSITE_TOOL_VIEW_KEY_FRAMES_H

#include "profile/model/profile.h"

/* How a frame is shown. */
struct frame_look {
    char *text;
    bool library;
    bool has_line;
};

/* It starts zeroed. */
struct key_frames {
    bool *levels;    /* For each frame of each context. */
    size_t *starts;  /* By context: where its levels begin. */
    char **suffixes; /* By frame, or NULL. */
    size_t frame_count;
};

/* `looks` are by frame. */
void key_frames_find(struct key_frames *keys, const struct profile *profile,
                     const struct frame_look *looks);
void key_frames_clear(struct key_frames *keys);

/* Whether each of a context's frames is a key frame, innermost first. */
const bool *key_levels(const struct key_frames *keys, size_t context);

/* What must follow a frame's text, where stacks part at frames that would look the same: a column,
 * a line's offset or a number. Otherwise "". */
const char *frame_suffix(const struct key_frames *keys, uint32_t frame);

#endif
