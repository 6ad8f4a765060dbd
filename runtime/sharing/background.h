/* The thread of the `background` setting. It runs while some thread that allocates does, so that it
 * never keeps a process alive. Without the setting these do nothing. */
#ifndef CALLSITE_BACKGROUND_H
#define CALLSITE_BACKGROUND_H

#include <stdbool.h>

#include "runtime/mailbox.h"

/* What the thread calls for each request in its mailbox. `answer` starts as zeros. */
typedef void answerer(enum request_kind request, struct answer *answer);
void background_answer_with(answerer *answer);

/* For a thread that has taken a heap in order to allocate. The first starts the thread. */
void background_join(void);

/* For a thread that is exiting. The last ends the thread, and waits for that. */
void background_part(void);

/* In a child, which has neither the thread nor those that had joined. Tells whether the parent
 * had ever started it. */
bool background_forget(void);

#endif
