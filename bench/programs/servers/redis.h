/* Starts redis on a Unix socket in the current folder, and talks to it. */
#ifndef BENCH_REDIS_H
#define BENCH_REDIS_H

#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>

#include "status.h"

#define SOCKET_NAME "redis.socket"
#define LOG_NAME "redis.log"

enum { PIPELINE = 100, TEXT_BYTES = 1 << 20 };

static pid_t server;
static FILE *requests, *replies;
static uint64_t seed;
static char text[TEXT_BYTES]; /* Values are cut from it. */

static void show_log_unless_stopped(void)
{
    FILE *log = server ? fopen(LOG_NAME, "r") : NULL;
    if (!log)
        return;
    /* A crash report tells the most at its start, and the harness shows the end of stderr. */
    char start[1800];
    fwrite(start, 1, fread(start, 1, sizeof start, log), stderr);
    fclose(log);
}

static void start_server(const char *path)
{
    server = fork();
    require(server >= 0, "fork");
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
        execl(path, path, "--port", "0", "--unixsocket", SOCKET_NAME, "--unixsocketperm", "700",
              "--save", "", "--logfile", LOG_NAME, "--loglevel", "warning",
              "--enable-debug-command", "local", (char *)NULL);
        perror(path);
        _exit(1);
    }
    atexit(show_log_unless_stopped);
    signal(SIGPIPE, SIG_IGN);
    struct sockaddr_un address = {AF_UNIX, SOCKET_NAME};
    int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    require(connection >= 0, "socket");
    while (connect(connection, (struct sockaddr *)&address, sizeof address) != 0) {
        require(waitpid(server, NULL, WNOHANG) == 0, "starting the server");
        usleep(10000);
    }
    requests = fdopen(connection, "w");
    replies = fdopen(dup(connection), "r");
    require(requests && replies, "fdopen");
    static char buffer[1 << 17];
    setvbuf(requests, buffer, _IOFBF, sizeof buffer);
}

static void stop_server(void)
{
    int status;
    fputs("SHUTDOWN NOSAVE\r\n", requests);
    fflush(requests);
    require(waitpid(server, &status, 0) == server && status == 0, "stopping the server");
    server = 0;
    fclose(requests);
    fclose(replies);
}

/* The next line, without its end. It lasts until the next call. */
static const char *reply(void)
{
    static char line[256];
    require(fflush(requests) == 0 && fgets(line, sizeof line, replies), "reading a reply");
    line[strcspn(line, "\r")] = '\0';
    return line;
}

static const char *ask(const char *command)
{
    fprintf(requests, "%s\r\n", command);
    return reply();
}

static void expect(const char *answer, const char *wanted)
{
    require(strcmp(answer, wanted) == 0, answer);
}

/* Request `index` of `count` has been written. A full pipeline is answered before more is sent. */
static void await_pipeline(long index, long count, const char *wanted)
{
    if ((index + 1) % PIPELINE == 0 || index + 1 == count)
        for (long i = 0; i <= index % PIPELINE; i++)
            expect(reply(), wanted);
}

static void shuffle(uint32_t *keys, long count)
{
    for (long i = count - 1; i > 0; i--) {
        long other = next_random(&seed) % (i + 1);
        uint32_t key = keys[i];
        keys[i] = keys[other];
        keys[other] = key;
    }
}

static bool persistence_shows(const char *fact)
{
    bool found = false;
    ask("INFO persistence");
    for (const char *line; *(line = reply());)
        found |= strcmp(line, fact) == 0;
    return found;
}

static void await_save(void)
{
    while (persistence_shows("rdb_bgsave_in_progress:1"))
        usleep(100000);
    require(persistence_shows("rdb_last_bgsave_status:ok"), "BGSAVE");
}

/* The keys from 0 to `count` - 1, in order. It also makes the text that values are cut from. */
static uint32_t *make_keys(long count)
{
    uint32_t *keys = malloc(count * sizeof *keys);
    require(keys != NULL, "malloc");
    seed = count; /* So that training meets other sizes, in another order. */
    for (long i = 0; i < count; i++)
        keys[i] = i;
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)('a' + next_random(&seed) % 26);
    return keys;
}

static void send_set(uint32_t key, unsigned least, unsigned most)
{
    unsigned size = least + next_random(&seed) % (most - least + 1);
    fprintf(requests, "*3\r\n$3\r\nSET\r\n$14\r\nkey:%010u\r\n$%u\r\n", key, size);
    fwrite(text + next_random(&seed) % (TEXT_BYTES - most), 1, size, requests);
    fputs("\r\n", requests);
}

static void set_all(const uint32_t *keys, long count, unsigned least, unsigned most)
{
    for (long i = 0; i < count; i++) {
        send_set(keys[i], least, most);
        await_pipeline(i, count, "+OK");
    }
}

/* It lasts as a reply does. */
static const char *digest(void)
{
    const char *answer = ask("DEBUG DIGEST");
    require(answer[0] == '+', answer);
    return answer + 1;
}

#endif
