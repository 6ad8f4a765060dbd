/* Runs a command and writes what it cost to a file. A child's peak resident size starts at its
 * parent's, so the harness cannot measure its own children: this small static program does.
 *
 * usage: launch REPORT default|small-pages COMMAND... */
#include <stdio.h>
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

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: launch REPORT default|small-pages COMMAND...\n", stderr);
        return 2;
    }
    if (strcmp(argv[2], "small-pages") == 0 && prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0)
        return fail("PR_SET_THP_DISABLE");

    double start = now();
    pid_t child = fork();
    if (child == 0) {
        /* A command that hangs must not outlive the harness's time limit. */
        prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
        execvp(argv[3], argv + 3);
        _exit(fail(argv[3]));
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0)
        return fail(argv[3]);
    double elapsed = now() - start;

    if (WIFSIGNALED(status)) {
        psignal(WTERMSIG(status), argv[3]);
        return 1;
    }
    return WEXITSTATUS(status) != 0 ? WEXITSTATUS(status) : write_report(argv[1], elapsed, &usage);
}
