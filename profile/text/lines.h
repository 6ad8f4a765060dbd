/* What both file formats share: lines of tokens, from a heading to a closing line.
 *
 * A byte order mark, the kind of line ending, blank lines, comments and the amount of space
 * between tokens mean nothing. The checksum is taken with all those left out, which makes it the
 * plain hash of a file as it was written, and keeps it right after an editor has saved the file.
 */
#ifndef CALLSITE_PROFILE_TEXT_LINES_H
#define CALLSITE_PROFILE_TEXT_LINES_H

#include <string.h>

#include "profile/base/input.h"

#define PROFILE_MAGIC "callsite-profile"
#define PROFILE_VERSION 3

enum { LINES_MAX_LENGTH = 4 << 20 };

struct lines {
    /* The current line. Its tokens may be changed in place, and are followed by NULL. */
    char **tokens;
    size_t count;
    size_t number;
    bool terminated;
    unsigned version; /* The format's, once the heading has been read. */

    bool failed;
    struct failure *failure;
    const char *path;
    const char *next, *end;
    struct checksum *checksum; /* Of the lines before the closing one. */
    char *buffer;
    size_t buffer_capacity, token_capacity;
};

void lines_open(struct lines *lines, const struct input *input, struct failure *failure);
void lines_close(struct lines *lines);

/* Fails at the current line, and is false. */
#define LINES_FAIL(lines, ...)                                                                     \
    (failure_set((lines)->failure, (lines)->path, (lines)->number, __VA_ARGS__),                   \
     lines_give_up(lines))

static inline bool lines_give_up(struct lines *lines)
{
    lines->failed = true;
    return false;
}

static inline bool lines_at(const struct lines *lines, const char *keyword)
{
    return strcmp(lines->tokens[0], keyword) == 0;
}

/* Moves to the next line that has a token. Returns false after the last, or on failure. */
bool lines_next(struct lines *lines);

enum file_kind { FILE_UNUSABLE, FILE_RAW, FILE_PROFILE };

/* Reads the first line, and checks the version in it. */
enum file_kind lines_heading(struct lines *lines);

/* As lines_next, but the closing line is the last, and a file without one fails. */
bool lines_next_record(struct lines *lines);

/* Checks that nothing follows the closing line. */
bool lines_finish(struct lines *lines);

/* Reads digits from `*text`, and moves it past them. Fails if there are none or too many. */
bool scan_number(const char **text, unsigned base, uint64_t *value);

/* Reads a whole token as a number of at most `most`. `what` names it in the message. */
bool lines_number(struct lines *lines, const char *token, const char *what, uint64_t most,
                  uint64_t *value);

/* Turns each %XX of a name or path into its byte, in place. */
bool lines_unescape(struct lines *lines, char *token);

#endif
