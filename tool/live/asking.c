#include "tool/live/asking.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/process/footprint.h"

/* How often to look whether the process is still there, and how long one that has just started may
 * take to open its mailbox. */
enum { GLANCE_MICROSECONDS = 100000, START_UP_GLANCES = 5 };

error_t parse_process(int key, const char *argument, const struct argp_state *state, unsigned place,
                      pid_t *process)
{
    if (key == ARGP_KEY_END && state->arg_num <= place)
        argp_error(state, "no process given");
    if (key != ARGP_KEY_ARG || state->arg_num != place)
        return ARGP_ERR_UNKNOWN;
    *process = (pid_t)parse_count(state, "PID", argument, 1, INT_MAX);
    return 0;
}

static _Noreturn void blame(pid_t process, int error)
{
    if (error == EACCES || error == EPERM)
        fail("process %d: %s; ask as its own user, or as root, which a process that has changed "
             "its user needs",
             process, strerror(error));
    fail("process %d: %s", process, strerror(error == ENOENT ? ESRCH : error));
}

/* The process could put any file in its place, so only a sealed memfd is opened and mapped. */
static struct mailbox *open_mailbox(const struct contact *contact)
{
    AUTO_FREE char *path = format_text("/proc/%d/task/%d/fd/%d", contact->process, contact->thread,
                                       MAILBOX_DESCRIPTOR);
    int handle = open(path, O_PATH | O_CLOEXEC);
    if (handle < 0)
        return NULL;
    AUTO_FREE char *held = format_text("/proc/self/fd/%d", handle);
    char name[64] = "";
    bool is_mailbox = readlink(held, name, sizeof name - 1) > 0 &&
                      strcmp(name, "/memfd:" MAILBOX_NAME " (deleted)") == 0;
    int file = is_mailbox ? open(held, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY) : -1;
    close(handle);
    if (!is_mailbox)
        return NULL;
    struct stat status;
    if (file < 0 || flock(file, LOCK_EX) != 0 || fstat(file, &status) != 0)
        blame(contact->process, errno);
    int seals = fcntl(file, F_GET_SEALS);
    /* An older runtime's ends earlier in the same page, whose rest reads as zeros. */
    const size_t shortest = offsetof(struct mailbox, answer.colouring);
    _Static_assert(offsetof(struct mailbox, answer.colouring) > 4096 &&
                       sizeof(struct mailbox) <= 8192,
                   "both end in the second page");
    if (seals < 0 || !(seals & F_SEAL_SHRINK) || (size_t)status.st_size < shortest)
        fail("process %d has a mailbox that this release cannot use", contact->process);
    void *mailbox = mmap(NULL, sizeof(struct mailbox), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mailbox == MAP_FAILED)
        blame(contact->process, errno);
    return mailbox;
}

static bool find_mailbox(struct contact *contact)
{
    AUTO_FREE char *folder = format_text("/proc/%d/task", contact->process);
    AUTO_RELEASE struct string_list threads = list_folder(folder, "[0-9]*");
    for (size_t i = 0; i < threads.count && !contact->mailbox; i++) {
        contact->thread = (pid_t)strtol(threads.items[i], NULL, 10);
        contact->mailbox = open_mailbox(contact);
    }
    return contact->mailbox;
}

static bool has_runtime(pid_t process)
{
    struct footprint footprint;
    if (!footprint_read(process, &footprint))
        blame(process, errno);
    if (footprint.count == 0)
        fail("process %d has ended, or is part of the kernel", process);
    bool found = footprint.has_runtime;
    footprint_release(&footprint);
    return found;
}

struct contact contact_process(pid_t process)
{
    struct contact contact = {.process = process};
    if (find_mailbox(&contact))
        return contact;
    if (!has_runtime(process))
        fail("process %d has not loaded libcallsite; link it with `callsite libs` or put "
             "libcallsite.so.1 in LD_PRELOAD, and start it with CALLSITE_OPTIONS=background",
             process);
    for (int glances = 0; glances < START_UP_GLANCES; glances++) {
        usleep(GLANCE_MICROSECONDS);
        if (find_mailbox(&contact))
            return contact;
    }
    fail("process %d has no thread that answers; start it with CALLSITE_OPTIONS=background. If it "
         "has that, it has not allocated yet, another allocator serves it, or its sandbox refuses "
         "close_range or memfd_create",
         process);
}

static void require_running(const struct contact *contact)
{
    AUTO_FREE char *path =
        format_text("/proc/%d/task/%d/status", contact->process, contact->thread);
    AUTO_RELEASE struct string_list lines = {0};
    if (!read_records(path, '\n', &lines))
        fail("process %d has ended, or has started another program", contact->process);
    for (size_t i = 0; i < lines.count; i++) {
        if (starts_with(lines.items[i], "State:\tT") || starts_with(lines.items[i], "State:\tt"))
            fail("process %d is stopped; let it continue first", contact->process);
    }
}

static void await_answers(const struct contact *contact)
{
    struct mailbox *mailbox = contact->mailbox;
    const struct timespec glance = {.tv_nsec = GLANCE_MICROSECONDS * 1000L};
    for (uint32_t answered; (answered = mailbox->answered) != mailbox->asked;) {
        syscall(SYS_futex, &mailbox->asked, FUTEX_WAKE, 1);
        syscall(SYS_futex, &mailbox->answered, FUTEX_WAIT, answered, &glance);
        if (mailbox->answered == answered)
            require_running(contact);
    }
}

struct answer ask(const struct contact *contact, enum request_kind request)
{
    require_running(contact);
    await_answers(contact);
    contact->mailbox->request = request;
    contact->mailbox->asked++;
    await_answers(contact);

    struct answer answer = contact->mailbox->answer;
    answer.path[sizeof answer.path - 1] = '\0';
    if (answer.figures.site_count > MAILBOX_SITES)
        answer.figures.site_count = MAILBOX_SITES;
    if (answer.outcome == OUTCOME_UNKNOWN_REQUEST)
        fail("process %d runs an older runtime, which cannot do this", contact->process);
    return answer;
}
