/* Outcomes: what a build with a profile did with each planned call, as its binary records it.
 *
 * The record is a series of notes in a section that is not loaded and survives strip. A note's
 * body is a list of 32-bit triples: the low and high halves of a call's key, and its outcomes.
 *
 * A cold context is hinted when its innermost chosen call has one of OUTCOMES_APPLIED and
 * OUTCOME_CHOSEN_COLD, and every rebuilt frame inside that call has OUTCOME_MATCHED.
 */
#ifndef CALLSITE_PROFILE_BINARY_OUTCOME_FORMAT_H
#define CALLSITE_PROFILE_BINARY_OUTCOME_FORMAT_H

#include "profile/model/profile.h"

#define OUTCOMES_SECTION ".note.callsite.plan"
#define OUTCOMES_NOTE_NAME "callsite-plan"
#define OUTCOMES_NOTE_TYPE 1

/* A call that is compiled several times, as by inlining, may have several outcomes. It has none
 * when its function is not in the binary, or was not compiled with this profile. */
enum outcome {
    /* Every planned call of a function that was compiled has one of these. It has both when only
     * some variants of a constructor or destructor make it; that counts as matched. */
    OUTCOME_MATCHED = 1 << 0,
    OUTCOME_UNMATCHED = 1 << 1, /* The source has changed too much. */
    /* What the profile that the build used had chosen, for a matched call. */
    OUTCOME_CHOSEN_COLD = 1 << 2,
    OUTCOME_CHOSEN_NOTCOLD = 1 << 3,
    /* How a choice was applied. A chosen call that is neither applied nor refused was optimised
     * away, or leads to no matched call. */
    OUTCOME_SITE_HINT = 1 << 4,
    OUTCOME_CONTEXT_WORD = 1 << 5,
    OUTCOME_CLONE = 1 << 6,
    /* Why the context word could not be set round a call. */
    OUTCOME_MUST_TAIL = 1 << 7,
    OUTCOME_RETURNS_TWICE = 1 << 8,
    OUTCOME_ABNORMAL_EXIT = 1 << 9, /* It never returns, so the word might never be restored. */
    OUTCOME_EXEMPT = 1 << 10, /* Its function must not call the runtime, as under a sanitizer. */
};

#define OUTCOMES_APPLIED (OUTCOME_SITE_HINT | OUTCOME_CONTEXT_WORD | OUTCOME_CLONE)
#define OUTCOMES_REFUSED                                                                           \
    (OUTCOME_MUST_TAIL | OUTCOME_RETURNS_TWICE | OUTCOME_ABNORMAL_EXIT | OUTCOME_EXEMPT)

/* Names a call as the profile has it, not as the source stands now. Never 0. */
uint64_t outcome_key(const struct function *function, const struct call *call);

#endif
