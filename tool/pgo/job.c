#include "tool/pgo/job.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tool/process/children.h"
#include "tool/process/family.h"
#include "tool/process/footprint.h"

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void add_footprint(struct memory_sample *sample, const struct footprint *footprint)
{
    sample->resident += footprint->total.resident;
    sample->cold += footprint_cold(footprint).resident;
}

static void sample_memory(pid_t root, struct memory_sample *largest)
{
    struct family family = family_of(root, NULL);
    struct memory_sample sample = {0};
    for (size_t i = 0; i < family.count; i++) {
        struct footprint footprint;
        if (!footprint_read(family.members[i], &footprint))
            continue;
        if (footprint.has_runtime)
            add_footprint(&sample, &footprint);
        footprint_release(&footprint);
    }
    free(family.members);
    if (sample.resident > largest->resident)
        *largest = sample;
}

/* A short job is looked at often and a long one seldom. */
static double pause_after(double elapsed)
{
    return elapsed > 10 ? 0.1 : 0.0005 + elapsed / 100;
}

/* Every run gets the same input, and none waits at a prompt that only the log shows. */
static bool start(const struct job *job, struct child *child)
{
    int log = open(job->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (log < 0)
        return false;
    bool started = child_start(child, job->arguments, log);
    close(log);
    return started;
}

struct job_result job_run(const struct job *job)
{
    struct job_result result = {0};
    struct child child = {0};
    double started = steady_time();
    if (!stop_requested() && !start(job, &child)) {
        snprintf(result.failure, sizeof result.failure, "%s", strerror(errno));
        return result;
    }
    while (!stop_requested() && !child.ended) {
        if (job->sample)
            sample_memory(child.process, job->sample);
        child_wait(&child, job->sample ? pause_after(steady_time() - started) : INFINITY);
    }

    if (stop_requested())
        snprintf(result.failure, sizeof result.failure, "%s", strsignal(stop_requested()));
    else if (WIFSIGNALED(child.status))
        snprintf(result.failure, sizeof result.failure, "%s", strsignal(WTERMSIG(child.status)));
    else if (WEXITSTATUS(child.status) != 0)
        snprintf(result.failure, sizeof result.failure, "exit status %d",
                 WEXITSTATUS(child.status));
    result.measures[MEASURE_WALL] = steady_time() - started;
    result.measures[MEASURE_CPU] = seconds(child.usage.ru_utime) + seconds(child.usage.ru_stime);
    result.measures[MEASURE_PEAK] = (double)child.usage.ru_maxrss * 1024;
    return result;
}
