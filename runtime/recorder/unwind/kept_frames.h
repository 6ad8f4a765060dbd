/* A tail call hides its caller from the walk, so training code asks to make an ordinary call in its
 * place. A loop of tail calls must not fill the stack, so only a few such frames lie in a row. */
#ifndef CALLSITE_RECORDER_KEPT_FRAMES_H
#define CALLSITE_RECORDER_KEPT_FRAMES_H

#include <stddef.h>

/* Returns a word to zero when the frame between these addresses is left, or NULL if it must go. Its
 * call passes at most `pushed` bytes on the stack. */
unsigned long *kept_frames_add(const void *top, const void *bottom, size_t pushed);

#endif
