/* Recursion in a stack of frames, innermost first.
 *
 * A cycle runs from a function's innermost frame to its outermost one; cycles that overlap are
 * one. Its innermost frame is the call that leaves it. The others are the calls on it, which real
 * stacks repeat any number of times and in any order.
 */
#ifndef CALLSITE_PROFILE_MODEL_FOLD_H
#define CALLSITE_PROFILE_MODEL_FOLD_H

#include "profile/model/profile.h"

/* Sets `on_cycle[i]` for each call on a cycle. Neighbours that are both set share one cycle. */
void find_cycles(const struct profile *profile, const uint32_t *frames, uint32_t depth,
                 bool *on_cycle);

/* Rewrites each cycle in a form that depends only on where it is entered, where it is left and
 * which calls are on it. Returns the new depth, which is never greater. Folding twice changes
 * nothing more. With the outermost call first:
 *
 *     a1 a1 ... a2              becomes   a1 a2
 *     a1 b1 a1 b1 ... a1 b2     becomes   a1 b1 a1 b2
 */
uint32_t fold_cycles(const struct profile *profile, uint32_t *frames, uint32_t depth);

#endif
