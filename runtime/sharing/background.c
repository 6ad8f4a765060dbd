#include "runtime/sharing/background.h"

#include <pthread.h>
#include <signal.h>

#include "runtime/os/doorbell.h"
#include "runtime/os/kernel_files.h"
#include "runtime/os/settings.h"
#include "runtime/sharing/upkeep.h"

#define STACK_SIZE (256 * KIB)

/* Between portions of work, which leaves the heaps to their threads, and past the clock's grain. */
#define PAUSE_MILLISECONDS 2

/* The threads that have joined, and above them the number of the thread that is to run. No lock
 * guards these, since starting a thread takes the loader's. */
static _Atomic uint64_t membership START_UP_DATA;
#define NEXT_TERM ((uint64_t)1 << 32)

/* Written by the first member, before it can part. */
static struct worker {
    pthread_t thread;
    bool runs;
} worker;

static THREAD_LOCAL bool is_member;

static answerer *_Atomic answer_request START_UP_DATA;

void background_answer_with(answerer *answer)
{
    atomic_store(&answer_request, answer);
}

static struct mailbox *open_mailbox(void)
{
    return kernel_take_own_descriptors()
               ? kernel_map_open_memfd(MAILBOX_NAME, sizeof(struct mailbox))
               : NULL;
}

/* Returns how many requests there have been. */
static uint32_t read_mail(struct mailbox *mailbox)
{
    uint32_t asked = atomic_load(&mailbox->asked);
    answerer *answer = atomic_load(&answer_request);
    if (answer && asked != atomic_load(&mailbox->answered)) {
        mailbox->answer = (struct answer){0};
        answer(atomic_load(&mailbox->request), &mailbox->answer);
        atomic_store(&mailbox->answered, asked);
        kernel_wake_processes(&mailbox->answered);
    }
    return asked;
}

static void *work(void *term)
{
    struct mailbox *mailbox = open_mailbox();
    for (;;) {
        uint32_t rings = doorbell_count();
        if (atomic_load(&membership) / NEXT_TERM != (uintptr_t)term)
            break;
        uint32_t asked = mailbox ? read_mail(mailbox) : 0;
        long wait = upkeep_next();
        if (wait == NO_UPKEEP) {
            doorbell_listen();
            wait = upkeep_next();
        }
        doorbell_wait(rings, wait == NO_UPKEEP ? 0 : wait + PAUSE_MILLISECONDS,
                      mailbox ? &mailbox->asked : NULL, asked);
        upkeep_report(NULL, (struct report){.reads_clock = true});
    }
    if (mailbox)
        kernel_unmap(mailbox, sizeof *mailbox);
    return NULL;
}

static bool create(uintptr_t term)
{
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, STACK_SIZE);
    /* The program's thread-local variables take their room from the stack. */
    bool created = pthread_create(&worker.thread, &small, work, (void *)term) == 0 ||
                   pthread_create(&worker.thread, NULL, work, (void *)term) == 0;
    pthread_attr_destroy(&small);
    return created;
}

void background_join(void)
{
    if (likely(!settings()->background) || is_member)
        return;
    is_member = true;
    uint64_t before = atomic_fetch_add(&membership, 1);
    if (before % NEXT_TERM)
        return;
    KEEP_ERRNO;
    sigset_t all, blocked;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &blocked);
    worker.runs = create(before / NEXT_TERM);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    if (!worker.runs)
        kernel_print("CALLSITE_OPTIONS: ignoring 'background': no thread can be started");
}

void background_part(void)
{
    if (!is_member)
        return;
    is_member = false;
    struct worker last;
    uint64_t before = atomic_load(&membership);
    do
        last = before % NEXT_TERM == 1 ? worker : (struct worker){0};
    while (!atomic_compare_exchange_weak(&membership, &before,
                                         before - 1 + (before % NEXT_TERM == 1 ? NEXT_TERM : 0)));
    if (!last.runs)
        return;
    doorbell_ring_loudly();
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    pthread_join(last.thread, NULL);
    pthread_setcancelstate(cancel_state, NULL);
}

bool background_forget(void)
{
    if (!atomic_load(&membership))
        return false;
    atomic_store(&membership, 0);
    is_member = false;
    return true;
}
