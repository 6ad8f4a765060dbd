#include "tool/pgo/job.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tool/pgo/crowd.h"

/* Every run gets the same input, and none waits at a prompt that only the log shows. */
static bool start(const char *const *arguments, const char *log, struct child *child,
                  struct job_result *result)
{
    if (stop_requested())
        return false;
    const int file = open(log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    const bool started = file >= 0 && child_start(child, arguments, file);
    if (!started)
        snprintf(result->failure, sizeof result->failure, "%s", strerror(errno));
    if (file >= 0)
        close(file);
    return started;
}

static void note_status(struct job_result *result, int status, const char *whose)
{
    if (stop_requested())
        status = W_EXITCODE(0, stop_requested());
    if (WIFSIGNALED(status))
        snprintf(result->failure, sizeof result->failure, "%s%s", strsignal(WTERMSIG(status)),
                 whose);
    else if (WEXITSTATUS(status) != 0)
        snprintf(result->failure, sizeof result->failure, "exit status %d%s", WEXITSTATUS(status),
                 whose);
}

/* A short job is looked at often and a long one seldom. */
static double pause_after(double elapsed)
{
    return elapsed > 10 ? 0.1 : 0.0005 + elapsed / 100;
}

static struct child run_command(const struct job *job, struct job_result *result)
{
    struct child child = {0};
    const double started = steady_time();
    const bool runs = start(job->arguments, job->log, &child, result);
    while (runs && !stop_requested() && !child.ended) {
        if (job->watch) {
            const struct family processes = crowd_members(job->server ? child.process : 0);
            watch_look(job->watch, &processes);
            free(processes.members);
        }
        child_wait(&child, job->watch ? pause_after(steady_time() - started) : INFINITY);
    }
    result->wall = steady_time() - started;
    note_status(result, child.status, "");
    return child;
}

struct job_result job_run(const char *const *arguments, const char *log)
{
    struct job_result result = {0};
    run_command(&(struct job){arguments, log, NULL, NULL}, &result);
    return result;
}

/* A child's peak starts from that of the process which started it. */
static void forget_own_peak(void)
{
    malloc_trim(0);
    FILE *file = fopen("/proc/self/clear_refs", "we");
    if (file) {
        fputs("5", file);
        fclose(file);
    }
}

/* A server that has failed by the client's end is the likelier cause, if that failed too. A client
 * may end it by SIGTERM, and once it is told to end, only a crash counts. */
static void judge_server(const struct child *server, bool ended_early, struct job_result *result)
{
    const int status = server->status;
    if (WIFSIGNALED(status) ? WTERMSIG(status) != SIGTERM
                            : ended_early && WEXITSTATUS(status) != 128 + SIGTERM)
        note_status(result, status, " of the server");
}

struct job_result job_measure(const struct job *job)
{
    struct job_result result = {0};
    struct child server = {0};
    struct child command = {0};
    forget_own_peak();
    crowd_begin(&server);
    if (job->server && start(ARGUMENTS(SHELL(job->server)), job->log, &server, &result))
        crowd_await_server();
    if (!*result.failure && server.status == 0)
        command = run_command(job, &result);
    else
        note_status(&result, server.status, " of the server");
    const bool ended_early = server.ended;
    struct consumption used = crowd_end();
    if (job->server)
        judge_server(&server, ended_early, &result);
    else
        consumption_add(&used, &command);
    result.cpu = used.cpu;
    result.peak = used.peak;
    return result;
}
