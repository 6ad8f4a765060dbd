#include "tool/pgo/job.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/files.h"
#include "tool/process/footprint.h"

enum { STATUS_NOT_RUN = 127, DEEPEST_DESCENDANT = 64 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Returns 0 if the process has gone. */
static pid_t parent_of(pid_t process)
{
    AUTO_FREE char *path = format_text("/proc/%d/stat", process);
    AUTO_RELEASE struct string_list text = {0};
    if (!read_records(path, '\0', &text) || !text.count)
        return 0;
    /* The line starts "PID (NAME) STATE PARENT", and the name may hold anything. */
    const char *rest = strrchr(text.items[0], ')');
    return rest && strlen(rest) > 4 ? (pid_t)strtol(rest + 4, NULL, 10) : 0;
}

static bool descends_from(pid_t process, pid_t root)
{
    for (int depth = 0; process > 1 && process != root && depth < DEEPEST_DESCENDANT; depth++)
        process = parent_of(process);
    return process == root;
}

static void add_footprint(struct memory_sample *sample, const struct footprint *footprint)
{
    sample->resident += footprint->total.resident;
    for (size_t i = 0; i < footprint->count; i++)
        if (footprint->areas[i].kind == AREA_COLD)
            sample->cold += footprint->areas[i].usage.resident;
}

static void sample_memory(pid_t root, struct memory_sample *largest)
{
    AUTO_RELEASE struct string_list processes = list_folder("/proc", "[0-9]*");
    struct memory_sample sample = {0};
    for (size_t i = 0; i < processes.count; i++) {
        pid_t process = (pid_t)strtol(processes.items[i], NULL, 10);
        struct footprint footprint;
        if (!descends_from(process, root) || !footprint_read(process, &footprint))
            continue;
        if (footprint.has_runtime)
            add_footprint(&sample, &footprint);
        footprint_release(&footprint);
    }
    if (sample.resident > largest->resident)
        *largest = sample;
}

/* A short job is looked at often and a long one seldom. */
static void pause_after(double elapsed)
{
    usleep(elapsed > 10 ? 100000 : (useconds_t)(500 + elapsed * 1e4));
}

static _Noreturn void become(const struct job *job, int log)
{
    /* Every run gets the same input, and none waits at a prompt that only the log shows. */
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (dup2(nothing, STDIN_FILENO) >= 0 && dup2(log, STDOUT_FILENO) >= 0 &&
        dup2(log, STDERR_FILENO) >= 0)
        execv(job->arguments[0], (char *const *)job->arguments);
    perror(job->arguments[0]);
    _exit(STATUS_NOT_RUN);
}

static pid_t start(const struct job *job)
{
    int log = open(job->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (log < 0)
        return -1;
    pid_t child = fork();
    if (child == 0)
        become(job, log);
    close(log);
    return child;
}

struct job_result job_run(const struct job *job)
{
    struct job_result result = {0};
    double started = now();
    pid_t child = start(job);
    pid_t ended = child < 0 ? -1 : 0;
    int status = 0;
    struct rusage usage = {0};
    while (ended == 0 && (ended = wait4(child, &status, job->sample ? WNOHANG : 0, &usage)) == 0) {
        if (job->sample)
            sample_memory(child, job->sample);
        pause_after(now() - started);
    }

    if (ended < 0)
        snprintf(result.failure, sizeof result.failure, "%s", strerror(errno));
    else if (WIFSIGNALED(status))
        snprintf(result.failure, sizeof result.failure, "%s", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != 0)
        snprintf(result.failure, sizeof result.failure, "exit status %d", WEXITSTATUS(status));
    result.measures[MEASURE_WALL] = now() - started;
    result.measures[MEASURE_CPU] = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    result.measures[MEASURE_PEAK] = (double)usage.ru_maxrss * 1024;
    return result;
}
