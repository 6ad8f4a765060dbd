#include "profile/base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/memory.h"

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* The temporary file of the output that was opened last. */
static const char *volatile unfinished;

static void remove_unfinished(int number)
{
    if (unfinished)
        unlink(unfinished);
    signal(number, SIG_DFL);
    kill(getpid(), number);
}

/* Leaves alone the signals that the program ignores or handles itself. */
static void clean_up_at_interrupt(const char *temporary)
{
    unfinished = temporary;
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL)
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = remove_unfinished}, NULL);
    }
}

static void note_error(struct output *output)
{
    if (!output->error)
        output->error = errno;
}

/* The stream writes through here because stdio forgets why a write failed. */
static ssize_t write_all(void *cookie, const char *bytes, size_t size)
{
    struct output *output = cookie;
    /* Passing `ulimit -f` is then an error like any other. */
    const sighandler_t handler = signal(SIGXFSZ, SIG_IGN);
    for (size_t done = 0; done < size && !output->error;) {
        const ssize_t written = write(output->descriptor, bytes + done, size - done);
        if (written >= 0)
            done += written;
        else if (errno != EINTR)
            note_error(output);
    }
    signal(SIGXFSZ, handler);
    return (ssize_t)size;
}

static int open_in_place(const char *path)
{
    /* A FIFO that nobody reads fails at once, where it would block for ever. */
    const int descriptor = open(path, O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFL, 0);
    return descriptor;
}

/* The temporary file lies beside its target, since rename stays within one file system. It is
 * hidden, so that a merge of that folder does not take it for an input. */
static int open_temporary(struct output *output, const struct stat *old)
{
    output->target = realpath(output->path, NULL);
    if (!output->target)
        output->target = copy_text(output->path);
    const int folder_length = (int)(basename(output->target) - output->target);
    output->temporary = format_text("%.*s.callsite-XXXXXX", folder_length, output->target);

    const mode_t mask = umask(0);
    umask(mask);
    const int descriptor = mkostemp(output->temporary, O_CLOEXEC);
    if (descriptor >= 0) {
        clean_up_at_interrupt(output->temporary);
        fchmod(descriptor, old ? old->st_mode & 0777 : 0666 & ~mask);
    }
    return descriptor;
}

/* Renaming over a redirected standard output would cut the shell off from the file. */
static bool is_standard_output(const struct stat *file)
{
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static bool release(struct output *output, struct failure *failure)
{
    unfinished = NULL;
    free(output->target);
    free(output->temporary);
    return !output->error ||
           failure_set(failure, output->path, 0, "cannot write: %s", strerror(output->error));
}

bool output_open(struct output *output, const char *path, struct failure *failure)
{
    *output = (struct output){.path = path};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && is_standard_output(&old))
        output->descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    else if (exists && !S_ISREG(old.st_mode))
        output->descriptor = open_in_place(path);
    else
        output->descriptor = open_temporary(output, exists ? &old : NULL);
    if (output->descriptor < 0) {
        note_error(output);
        release(output, failure);
        return false;
    }
    output->stream =
        must_have(fopencookie(output, "w", (cookie_io_functions_t){.write = write_all}));
    return true;
}

bool output_commit(struct output *output, struct failure *failure)
{
    fclose(output->stream);
    /* Some file systems admit to being full only here. */
    if (output->temporary && !output->error && fsync(output->descriptor) != 0 && errno != EINVAL)
        note_error(output);
    if (close(output->descriptor) != 0)
        note_error(output);
    if (output->temporary && !output->error && rename(output->temporary, output->target) != 0)
        note_error(output);
    if (output->temporary && output->error)
        unlink(output->temporary);
    return release(output, failure);
}

void output_discard(struct output *output)
{
    struct failure ignored;
    output->error = ECANCELED;
    output_commit(output, &ignored);
}
