/* Runs a command and writes what it cost to a file. A child's peak resident size starts at its
 * parent's, so the harness cannot measure its own children: this small static program does.
 *
 * usage: launch FOLDER CORE|any default|small-pages COMMAND...
 *
 * The command runs in FOLDER, and the file is FOLDER/report. It starts when standard input ends,
 * so that closing one pipe starts many at the same moment. */
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static int fail(const char *what)
{
    perror(what);
    return 1;
}

static int write_report(const char *path, double elapsed, const struct rusage *usage)
{
    FILE *report = fopen(path, "w");
    if (!report)
        return fail(path);
    fprintf(report, "wall_seconds=%.6f\ncpu_seconds=%.6f\npeak_bytes=%ld\npage_faults=%ld\n",
            elapsed, seconds(usage->ru_utime) + seconds(usage->ru_stime), usage->ru_maxrss * 1024,
            usage->ru_minflt + usage->ru_majflt);
    return fclose(report) == 0 ? 0 : fail(path);
}

static int stay_on(int core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    return sched_setaffinity(0, sizeof cores, &cores);
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        fputs("usage: launch FOLDER CORE|any default|small-pages COMMAND...\n", stderr);
        return 2;
    }
    char **command = argv + 4;
    if (chdir(argv[1]) != 0)
        return fail(argv[1]);
    if (strcmp(argv[2], "any") != 0 && stay_on(atoi(argv[2])) != 0)
        return fail("sched_setaffinity");
    if (strcmp(argv[3], "small-pages") == 0 && prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0)
        return fail("PR_SET_THP_DISABLE");
    while (getchar() != EOF)
        continue;

    double start = now();
    pid_t child = fork();
    if (child == 0) {
        /* A command that hangs must not outlive the harness's time limit. */
        prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
        execvp(command[0], command);
        _exit(fail(command[0]));
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return fail(command[0]);
    double elapsed = now() - start;

    if (WIFSIGNALED(status)) {
        psignal(WTERMSIG(status), command[0]);
        return 1;
    }
    return WEXITSTATUS(status) != 0 ? WEXITSTATUS(status) : write_report("report", elapsed, &usage);
}
