/* Starts redis on a Unix socket in the current folder, loads it and reports its memory: fill,
 * overwrite with other sizes, delete nine keys in ten, BGSAVE, FLUSHALL ASYNC. Prints a digest of
 * the data that was left after the deletions.
 *
 * usage: redis_client SERVER KEYS */
#include <signal.h>
#include <stdbool.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>

#include "status.h"

#define SOCKET_NAME "redis.socket"
#define LOG_NAME "redis.log"

enum { PIPELINE = 100, KEEP_ONE_IN = 10, FLUSH_SECONDS = 15, TEXT_BYTES = 1 << 20 };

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

static void set_all(const uint32_t *keys, long count, unsigned least, unsigned most)
{
    for (long i = 0; i < count; i++) {
        unsigned size = least + next_random(&seed) % (most - least + 1);
        fprintf(requests, "*3\r\n$3\r\nSET\r\n$14\r\nkey:%010u\r\n$%u\r\n", keys[i], size);
        fwrite(text + next_random(&seed) % (TEXT_BYTES - most), 1, size, requests);
        fputs("\r\n", requests);
        await_pipeline(i, count, "+OK");
    }
}

static void delete_all(const uint32_t *keys, long count)
{
    for (long i = 0; i < count; i++) {
        fprintf(requests, "*2\r\n$3\r\nDEL\r\n$14\r\nkey:%010u\r\n", keys[i]);
        await_pipeline(i, count, ":1");
    }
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

static void save_in_background(void)
{
    expect(ask("BGSAVE"), "+Background saving started");
    while (persistence_shows("rdb_bgsave_in_progress:1"))
        usleep(100000);
    require(persistence_shows("rdb_last_bgsave_status:ok"), "BGSAVE");
}

static void load(long count)
{
    uint32_t *keys = malloc(count * sizeof *keys);
    require(keys != NULL, "malloc");
    seed = count; /* So that training meets other sizes, in another order. */
    for (long i = 0; i < count; i++)
        keys[i] = i;
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)('a' + next_random(&seed) % 26);

    set_all(keys, count, 300, 700);
    report_resident("filled", server);
    shuffle(keys, count);
    set_all(keys, count, 100, 1100);
    report_resident("overwritten", server);
    shuffle(keys, count);
    delete_all(keys, count - count / KEEP_ONE_IN);
    sleep(PAUSE_SECONDS);
    report_resident("deleted", server);
    free(keys);

    require(atol(ask("DBSIZE") + 1) == count / KEEP_ONE_IN, "counting the keys that are left");
    const char *digest = ask("DEBUG DIGEST");
    require(digest[0] == '+', digest);
    puts(digest + 1);
}

int main(int argc, char **argv)
{
    require(argc == 3, "usage: redis_client SERVER KEYS");
    long count = work_argument(argc, argv);
    /* Allocators release memory by the clock, so no load may slow another down. Clients that were
     * started together take turns, by a lock on the file that they all run. */
    int turn = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    require(flock(turn, LOCK_EX) == 0, "flock");
    start_server(argv[1]);
    load(count);
    save_in_background();
    expect(ask("FLUSHALL ASYNC"), "+OK");
    close(turn);

    sleep(FLUSH_SECONDS);
    report_resident("flushed", server);
    report_high_water(server);
    report("threads", status_field(server, "Threads:"));
    expect(ask("DBSIZE"), ":0");
    stop_server();
    return 0;
}
