/* A thread that waits on a futex without the private flag, as std::future and pthread_join do, is
 * known to the kernel by the file that the word lies in. Once that is frozen, a wake-up would look
 * for it by its address, and miss it. */
#ifndef CALLSITE_SLEEPERS_H
#define CALLSITE_SLEEPERS_H

/* After a freeze, under LOCK_COLD_FILES: wakes such threads, which look at their word and wait
 * again. */
void sleepers_rouse(void);

#endif
