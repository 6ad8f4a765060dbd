/* A profile's lines about loads: `prefetch FRAME FIELD...` for one that gets a prefetch, and
 * `load FRAME FIELD...` for one that does not. */
#ifndef CALLSITE_PROFILE_TEXT_LOAD_LINES_H
#define CALLSITE_PROFILE_TEXT_LOAD_LINES_H

#include "profile/text/syntax.h"

/* Reads the current line, into which the names point. `pin` is what the line says, pinned or not.
 */
bool parse_load(struct lines *lines, struct watched_load *load);

/* Writes all lines of one of the two kinds, sorted by function and then by place. */
void put_loads(struct buffer *text, const struct profile *profile, bool prefetched);

#endif
