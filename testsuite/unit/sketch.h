/* Profiles sketched in a test. A stack is written outermost call first, as in "main1 a1 a2!".
 * A token names a call: its letters are the function and its number is the line. A trailing `!`
 * makes it a call of malloc, and a capital letter puts it in code that was not rebuilt. */
#ifndef CALLSITE_TESTSUITE_SKETCH_H
#define CALLSITE_TESTSUITE_SKETCH_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/model/profile.h"

enum { SKETCH_DEPTH = 256 };

static inline uint32_t sketch_frame(struct profile *profile, const char *token)
{
    char name[32];
    const int letters = (int)strcspn(token, "0123456789");
    snprintf(name, sizeof name, "%.*s", letters, token);
    char *end;
    const int line = (int)strtol(token + letters, &end, 10);
    const struct function function = {name, "", "", 0, !isupper((unsigned char)token[0])};
    const struct frame frame = {profile_add_function(profile, &function),
                                {*end == '!' ? "malloc" : "", line, 1, 0, 1}};
    return profile_add_frame(profile, &frame);
}

/* Fills `frames` innermost first and returns the depth. */
static inline uint32_t sketch_stack(struct profile *profile, const char *text, uint32_t *frames)
{
    uint32_t depth = 0;
    for (size_t i = strlen(text); i-- > 0;)
        if (text[i] != ' ' && (i == 0 || text[i - 1] == ' '))
            frames[depth++] = sketch_frame(profile, text + i);
    return depth;
}

static inline uint32_t random_below(uint64_t *state, uint32_t limit)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 33) % limit;
}

/* The call on `line` of the function with the given number. */
static inline uint32_t numbered_frame(struct profile *profile, uint32_t function, uint32_t line,
                                      bool site)
{
    char token[32];
    snprintf(token, sizeof token, "%c%c%u%s", 'a' + function % 26, 'a' + function / 26, line,
             site ? "!" : "");
    return sketch_frame(profile, token);
}

#endif
