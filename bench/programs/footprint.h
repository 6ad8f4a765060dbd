/* A service's RAM with the page cache of its cold files, and the commands that a user would give
 * it. The harness names the command in $BENCH_RELEASE or $BENCH_RECORD where it is to be run. */
#ifndef BENCH_FOOTPRINT_H
#define BENCH_FOOTPRINT_H

#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "probe.h"

/* `action` may be NULL. */
static inline void run_callsite(const char *variable, const char *verb, const char *action,
                                pid_t process)
{
    const char *command = getenv(variable);
    if (!command)
        return;
    char number[16];
    snprintf(number, sizeof number, "%d", (int)process);
    const char *words[] = {command, verb, action ? action : number, action ? number : NULL, NULL};
    char *no_variables[] = {NULL};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    int status;
    require(posix_spawn(&child, command, &quiet, NULL, (char **)words, no_variables) == 0 &&
                waitpid(child, &status, 0) == child && status == 0,
            verb);
    posix_spawn_file_actions_destroy(&quiet);
}

static inline void release_if_asked(pid_t process)
{
    run_callsite("BENCH_RELEASE", "release", NULL, process);
}

static inline void record_if_asked(const char *action, pid_t process)
{
    run_callsite("BENCH_RECORD", "record", action, process);
}

struct footprint {
    double resident, on_disk;
};

static inline void add_nameless_file(struct footprint *sum, pid_t process, const char *addresses)
{
    char path[96];
    snprintf(path, sizeof path, "/proc/%d/map_files/%s", (int)process, addresses);
    int file = open(path, O_RDONLY);
    require(file >= 0, "opening a cold file, which needs root");
    struct stat status;
    require(fstat(file, &status) == 0, "fstat");
    size_t page = (size_t)sysconf(_SC_PAGESIZE), size = (size_t)status.st_size;
    char *view = (char *)mmap(NULL, size, PROT_READ, MAP_SHARED, file, 0);
    require(view != MAP_FAILED, "mapping a cold file");
    for (size_t done = 0; done < size; done += page) {
        unsigned char state;
        require(mincore(view + done, page, &state) == 0, "mincore");
        sum->resident += state & 1 ? (double)page : 0;
    }
    sum->on_disk += 512.0 * (double)status.st_blocks;
    munmap(view, size);
    close(file);
}

static inline int is_new_inode(unsigned long *seen, size_t *count, size_t room, unsigned long inode)
{
    for (size_t i = 0; i < *count; i++) {
        if (seen[i] == inode)
            return 0;
    }
    require(*count < room, "counting cold files");
    seen[(*count)++] = inode;
    return 1;
}

/* All that is resident, with every cached page of a nameless file, whether it is mapped or not. */
static inline struct footprint footprint_of(pid_t process)
{
    static unsigned long seen[1 << 14];
    size_t count = 0;
    struct footprint sum = {0, 0};
    char line[512], addresses[40];
    snprintf(line, sizeof line, "/proc/%d/smaps", (int)process);
    FILE *maps = fopen(line, "r");
    require(maps != NULL, "opening smaps");
    const char *field = "Rss:";
    for (unsigned long inode; fgets(line, sizeof line, maps);) {
        if (strncmp(line, field, strlen(field)) == 0) {
            sum.resident += 1024.0 * (double)atol(line + strlen(field));
        } else if (sscanf(line, "%39[0-9a-f-] %*s %*s %*x:%*x %lu", addresses, &inode) == 2) {
            int is_nameless = strstr(line, "/#") && strstr(line, " (deleted)");
            field = is_nameless ? "Anonymous:" : "Rss:";
            if (is_nameless && is_new_inode(seen, &count, sizeof seen / sizeof *seen, inode))
                add_nameless_file(&sum, process, addresses);
        }
    }
    fclose(maps);
    return sum;
}

#endif
