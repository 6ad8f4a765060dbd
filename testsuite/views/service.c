/* Holds memory from several sites, and then obeys lines on its standard input. It answers each. */
#include <callsite.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

enum { BLOCK = 512, PER_MIB = MIB / BLOCK, COLD_MIB = 48, HEAP_MIB = 16 };

static char *records[COLD_MIB * PER_MIB], *scraps[HEAP_MIB * PER_MIB];
void *volatile last_block;

static char *fill(void *block, size_t size)
{
    EXPECT(block);
    return last_block = memset(block, 'r', size);
}

#define SITE __attribute__((noipa)) static char *

SITE new_record(void)
{
    return fill(CALLSITE_MALLOC(BLOCK, CALLSITE_COLD), BLOCK);
}

SITE new_remark(void)
{
    return fill(CALLSITE_MALLOC(BLOCK, CALLSITE_COLD), BLOCK);
}

SITE new_table(void)
{
    return fill(CALLSITE_MALLOC(8 * MIB, CALLSITE_NOTCOLD), 8 * MIB);
}

static void load(void)
{
    for (int i = 0; i < COLD_MIB * PER_MIB; i++)
        records[i] = i % 4 ? new_record() : new_remark();
    for (int i = 0; i < HEAP_MIB * PER_MIB; i++)
        scraps[i] = fill(malloc(BLOCK), BLOCK);
    new_table();
}

static void read_records(void)
{
    for (int i = 0; i < COLD_MIB * PER_MIB; i += 16)
        EXPECT(records[i][0] == 'r' && records[i][BLOCK - 1] == 'r');
}

static void read_in_child(void)
{
    pid_t child = fork();
    if (child == 0) {
        read_records();
        _exit(0);
    }
    int status;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);
}

/* It reads all records, and stays until its parent is told to end it. */
static void start_or_end_reader(void)
{
    static pid_t reader;
    if (reader) {
        EXPECT(kill(reader, SIGKILL) == 0 && waitpid(reader, NULL, 0) == reader);
        return;
    }
    if ((reader = fork()) == 0) {
        read_records();
        raise(SIGSTOP);
        _exit(0);
    }
    EXPECT(waitpid(reader, NULL, WUNTRACED) == reader);
}

static void *serve(void *unused)
{
    last_block = malloc(1);
    puts("done");
    fflush(stdout);
    for (char line[64]; fgets(line, sizeof line, stdin); puts("done"), fflush(stdout)) {
        if (strcmp(line, "read\n") == 0)
            read_records();
        if (strcmp(line, "fork\n") == 0)
            read_in_child();
        if (strcmp(line, "reader\n") == 0)
            start_or_end_reader();
        if (strcmp(line, "setuid\n") == 0)
            EXPECT(setuid(65534) == 0);
        if (strcmp(line, "pollute\n") == 0)
            fill(CALLSITE_MALLOC(2 * MIB, CALLSITE_POLLUTING), 2 * MIB);
        if (strcmp(line, "close\n") == 0)
            close_range(3, ~0U, 0);
        for (int i = 0; strcmp(line, "free\n") == 0 && i < HEAP_MIB * PER_MIB; i++) {
            if (i % 64)
                free(scraps[i]);
        }
    }
    return unused;
}

/* With an argument, the main thread exits. */
int main(int argc, char **argv)
{
    (void)argv;
    load();
    pthread_t thread;
    if (argc > 1 && pthread_create(&thread, NULL, serve, NULL) == 0)
        pthread_exit(NULL);
    serve(NULL);
    return 0;
}
