/* How each part of a profile is spelled, in both directions. docs/formats.md has the grammar. */
#ifndef CALLSITE_PROFILE_TEXT_SYNTAX_H
#define CALLSITE_PROFILE_TEXT_SYNTAX_H

#include "profile/model/decision.h"
#include "profile/text/fields.h"

/* The parsers work on the current line, and the names that they return point into it. */

/* `function [UNIT:]NAME FIELD...`, which ends in a check over the function's lines. */
bool parse_function(struct lines *lines, struct function *function);
void put_function(struct buffer *text, const struct function *function);

/* Fills in, and tests, the check of a function's line and of the calls that follow it. */
void seal_function(char *bytes, size_t size);
bool function_is_intact(const char *bytes, size_t size);

/* `call LABEL PLACE FIELD...` */
bool parse_call(struct lines *lines, struct planned_call *planned);
void put_call(struct buffer *text, const char *label, const struct planned_call *planned);

/* `[UNIT:]NAME PLACE`, as one token: a frame that is spelled out in a context. */
bool parse_frame(struct lines *lines, char *token, struct function *function, struct call *call);
void put_frame(struct buffer *text, const struct function *function, const struct call *call);

/* `HINT FIELD...`: all of a context but its frames. Returns the token after, or NULL on failure.
 * `pollution_pin` receives what the line says, pinned or not. */
char **parse_context(struct lines *lines, struct context *context);
void put_context(struct buffer *text, const struct context *context, enum pollution pollution);

/* `thresholds FIELD...` */
bool parse_thresholds(struct lines *lines, struct thresholds *thresholds);
void put_thresholds(struct buffer *text, const struct thresholds *thresholds);

/* `goal NAME`, a line that GOAL_NONE does without. */
bool parse_goal(struct lines *lines, enum goal *goal);
void put_goal(struct buffer *text, enum goal goal);

/* The closing line's token, `CHECKSUM/LENGTH`. */
struct seal {
    char token[40];
};
struct seal format_seal(uint64_t checksum, uint64_t length);

#endif
