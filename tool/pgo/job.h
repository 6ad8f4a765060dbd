/* Runs one command with its output in a log. After a request to stop, a job fails at once, and its
 * processes are left to children_end. */
#ifndef CALLSITE_TOOL_PGO_JOB_H
#define CALLSITE_TOOL_PGO_JOB_H

#include "tool/pgo/watch.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHELL(command) "/bin/sh", "-c", command

struct job {
    const char *const *arguments; /* Ends with NULL; the first is the program's path. */
    const char *log;              /* Output is added at its end. */
    const char
        *server; /* Unless NULL, a shell command that runs meanwhile, and is what is measured. */
    struct watch *watch; /* Unless NULL, the job is watched, which slows it. */
};

struct job_result {
    char failure[128]; /* How it failed, as "exit status 2"; "" if it did not. */
    double wall, cpu;  /* Seconds. The wall time is the command's, even beside a server. */
    double peak;       /* The bytes of the largest process. */
};

/* For a build, which may leave a daemon running. It is not measured. */
struct job_result job_run(const char *const *arguments, const char *log);

/* For the program. All that it starts is measured, and has ended afterwards. */
struct job_result job_measure(const struct job *job);

#endif
