/* usage: cap SECONDS MEBIBYTES COMMAND...
 *
 * Runs a command, and ends it and all its descendants when they take longer or hold more memory
 * than that. Otherwise its status, signals and streams are the command's own. Descendants that
 * outlive the command are ended too, since nothing would watch them.
 *
 * A resource limit would be simpler, but the runtime and the recorder see one and take their
 * fallback paths. */
#include <errno.h>
#include <error.h>
#include <glob.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* As those of timeout(1). */
enum { STATUS_ENDED = 124, STATUS_OWN_FAULT = 125, STATUS_CANNOT_RUN = 127 };

/* Adds up what `read_file` gives for the file `name` of each thread. Any of them may be gone. */
static long sum_over_threads(pid_t process, const char *name, bool first_is_enough,
                             long (*read_file)(FILE *))
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/%s", process, name);
    glob_t paths;
    if (glob(pattern, GLOB_NOSORT, NULL, &paths) != 0)
        return 0;
    long sum = 0;
    for (size_t i = 0; i < paths.gl_pathc && !(first_is_enough && sum); i++) {
        FILE *file = fopen(paths.gl_pathv[i], "r");
        if (file) {
            sum += read_file(file);
            fclose(file);
        }
    }
    globfree(&paths);
    return sum;
}

static pid_t next_child(FILE *children)
{
    char number[16];
    return fscanf(children, "%15s", number) == 1 ? (pid_t)strtol(number, NULL, 10) : 0;
}

static long kibibytes_in_status(FILE *status)
{
    long sum = 0;
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, "VmRSS:", 6) == 0 || strncmp(line, "VmSwap:", 7) == 0)
            sum += strtol(strchr(line, ':') + 1, NULL, 10);
    }
    return sum;
}

/* Threads share their figures, but a main thread that has exited shows none. A page that two
 * processes share counts twice. */
static long kibibytes_of_descendants(FILE *children)
{
    long sum = 0;
    for (pid_t child; (child = next_child(children));) {
        sum += sum_over_threads(child, "status", true, kibibytes_in_status);
        sum += sum_over_threads(child, "children", false, kibibytes_of_descendants);
    }
    return sum;
}

static long kill_children(FILE *children)
{
    long killed = 0;
    for (pid_t child; (child = next_child(children));)
        killed += kill(child, SIGKILL) == 0;
    return killed;
}

/* Only children are killed, because their numbers cannot pass to another process before they are
 * reaped here. Their own children then become ours. */
static void end_descendants(void)
{
    while (sum_over_threads(getpid(), "children", false, kill_children))
        wait(NULL);
}

static _Noreturn void exit_as(int status)
{
    if (WIFSIGNALED(status)) {
        sigset_t fatal;
        sigemptyset(&fatal);
        sigaddset(&fatal, WTERMSIG(status));
        prctl(PR_SET_DUMPABLE, 0); /* The core that matters is the command's. */
        signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &fatal, NULL);
        raise(WTERMSIG(status));
    }
    exit(WEXITSTATUS(status));
}

static void exit_if_finished(pid_t command)
{
    int status;
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;) {
        if (child == command) {
            end_descendants();
            exit_as(status);
        }
    }
}

static pid_t start(char **words, const sigset_t *mask)
{
    const pid_t command = fork();
    if (command < 0)
        error(STATUS_OWN_FAULT, errno, "cannot fork");
    if (command == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); /* The one signal that cannot be passed on. */
        sigprocmask(SIG_SETMASK, mask, NULL);
        execvp(words[0], words);
        error(STATUS_CANNOT_RUN, errno, "%s", words[0]);
    }
    /* The other end of a pipe must see the command close it. */
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    return command;
}

static double seconds_of(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* A look at many processes is costly, and should take no more than 1 part in 200 of a core. */
static struct timespec pause_after_look(double cpu_seconds)
{
    const double shortest = 0.025, longest = 0.5, wanted = cpu_seconds * 200;
    const double seconds = wanted < shortest ? shortest : wanted > longest ? longest : wanted;
    return (struct timespec){.tv_nsec = (long)(seconds * 1e9)};
}

static double positive(const char *text)
{
    char *end;
    const double number = strtod(text, &end);
    if (*end || !(number > 0))
        error(STATUS_OWN_FAULT, 0, "'%s' is not a positive number", text);
    return number;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        error(STATUS_OWN_FAULT, 0, "usage: cap SECONDS MEBIBYTES COMMAND...");
    const double deadline = seconds_of(CLOCK_MONOTONIC) + positive(argv[1]);
    const double most_kibibytes = positive(argv[2]) * 1024;
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || access("/proc/thread-self/children", R_OK) != 0)
        error(STATUS_OWN_FAULT, errno, "cannot follow a process's children");

    /* The signals of job control are left to stop this process with the rest of its group. */
    sigset_t awaited, original;
    sigfillset(&awaited);
    sigdelset(&awaited, SIGTSTP);
    sigdelset(&awaited, SIGTTIN);
    sigdelset(&awaited, SIGTTOU);
    sigprocmask(SIG_BLOCK, &awaited, &original);
    signal(SIGCHLD, SIG_DFL);
    const pid_t command = start(argv + 3, &original);

    for (struct timespec interval = pause_after_look(0);;) {
        siginfo_t sent;
        const int number = sigtimedwait(&awaited, &sent, &interval);
        /* What the terminal sends has reached the command already. */
        if (number > 0 && number != SIGCHLD && sent.si_code != SI_KERNEL)
            kill(command, number);
        exit_if_finished(command);

        const double before = seconds_of(CLOCK_PROCESS_CPUTIME_ID);
        const long held = sum_over_threads(getpid(), "children", false, kibibytes_of_descendants);
        interval = pause_after_look(seconds_of(CLOCK_PROCESS_CPUTIME_ID) - before);
        const bool too_large = (double)held > most_kibibytes;
        if (too_large || seconds_of(CLOCK_MONOTONIC) > deadline) {
            end_descendants();
            if (too_large)
                error(STATUS_ENDED, 0, "ended %s: it held more than %s MiB", argv[3], argv[2]);
            error(STATUS_ENDED, 0, "ended %s: it ran for more than %s seconds", argv[3], argv[1]);
        }
    }
}
