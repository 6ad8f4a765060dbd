/* Catches the signals whose default action would end the process, and lets it die of them once the
 * profile is written. The program must not see that: many, such as Python, handle SIGINT only if
 * they find the default. So its calls that set or ask for an action pass through here. */
#ifndef CALLSITE_RECORDER_ENDINGS_H
#define CALLSITE_RECORDER_ENDINGS_H

/* `last_words` runs in a handler, with all signals blocked. */
void endings_start(void (*last_words)(void));

/* In a child of fork. */
void endings_restart(void);

/* Holds a thread back while another is ending the process. */
void endings_wait(void);

#endif
