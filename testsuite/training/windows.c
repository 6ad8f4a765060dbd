/* A service that obeys lines on its standard input, and answers each. Every kind of object has a
 * size of its own. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RECORD = 200, SESSION = 72, SCRAP = 104, REQUEST = 56, ENTRY = 328 };
enum { RECORDS = 2000, SESSIONS = 100, REQUESTS = 5000 };

static volatile char *records[RECORDS], *sessions[SESSIONS];
void *volatile last_object;

static void *make(size_t size)
{
    return last_object = calloc(1, size);
}

/* It goes through the records again and again, as in sorting them. */
static void load(void)
{
    for (int i = 0; i < RECORDS; i++) {
        records[i] = make(RECORD);
        free(make(SCRAP));
    }
    for (int i = 0; i < SESSIONS; i++)
        sessions[i] = make(SESSION);
    for (int i = 0; i < 500 * RECORDS; i++)
        records[i % RECORDS][0]++;
}

/* It keeps a log that grows, and is never read. */
static void serve(void)
{
    for (int i = 0; i < REQUESTS; i++) {
        free(make(REQUEST));
        make(ENTRY);
        for (int j = 0; j < SESSIONS; j += 7)
            sessions[(i + j) % SESSIONS][0]++;
    }
}

static void obey(void)
{
    for (char line[64]; fgets(line, sizeof line, stdin); puts("done"), fflush(stdout))
        (strcmp(line, "load\n") == 0 ? load : serve)();
}

static void *obey_in_child(void *unused)
{
    if (fork() == 0) {
        printf("%d\n", getpid());
        fflush(stdout);
        obey();
        exit(0);
    }
    wait(NULL);
    return unused;
}

/* With an argument, a second thread forks, and the child does the work. */
int main(int argc, char **argv)
{
    (void)argv;
    pthread_t thread;
    if (argc == 1)
        obey();
    else if (pthread_create(&thread, NULL, obey_in_child, NULL) == 0)
        pthread_join(thread, NULL);
    return 0;
}
