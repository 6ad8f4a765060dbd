/* A process's figures as the kernel gives them. Nothing here allocates. */
#ifndef BENCH_STATUS_H
#define BENCH_STATUS_H

#include "../probe.h"

/* How long every contender rests before a reading that follows deletions. */
enum { PAUSE_SECONDS = 2 };

/* One field of /proc/PID/status, such as "Threads:". */
static inline double status_field(pid_t process, const char *field)
{
    char path[64], text[8192];
    snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    int file = open(path, O_RDONLY);
    ssize_t length = read(file, text, sizeof text - 1);
    require(length > 0, path);
    close(file);
    text[length] = '\0';
    const char *line = strstr(text, field);
    require(line != NULL, field);
    return (double)atol(line + strlen(field));
}

static inline void report_resident(const char *moment, pid_t process)
{
    report(moment, 1024 * status_field(process, "VmRSS:"));
}

static inline void report_high_water(pid_t process)
{
    report("high_water", 1024 * status_field(process, "VmHWM:"));
}

#endif
