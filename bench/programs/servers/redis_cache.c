/* redis as a store of which one key in twenty is in use: the newest, or scattered ones. Reports its
 * memory and its speed, and prints digests of its data. Clients that are started together measure
 * speed in short turns, so that they meet the same noise.
 *
 * usage: redis_cache SERVER newest|scattered KEYS */
#include <sys/file.h>

#include "../footprint.h"
#include "redis.h"

enum { BUSY_ONE_IN = 20, WRITE_ONE_IN = 10, SMALLEST = 300, LARGEST = 700 };
enum { TURNS = 100, IDLE_READS = 1000, SAVES = 10 };
enum stage { LOADING, TIMING, STAGE_COUNT };

static const uint32_t *busy_keys;
static long busy_count;
static int clients; /* The file that they all run, whose locks they meet by. */

static uint32_t busy_key(void)
{
    return busy_keys[next_random(&seed) % busy_count];
}

static void send_get(uint32_t key)
{
    fprintf(requests, "*2\r\n$3\r\nGET\r\n$14\r\nkey:%010u\r\n", key);
}

static void take_value(void)
{
    char value[LARGEST + 2];
    size_t size = (size_t)atol(reply() + 1);
    require(size >= SMALLEST && size <= LARGEST && fread(value, size + 2, 1, replies) == 1, "GET");
}

static void send_traffic(long count, int write_one_in)
{
    for (long sent = 0; sent < count; sent += PIPELINE) {
        for (int i = 0; i < PIPELINE; i++) {
            if (i % write_one_in)
                send_get(busy_key());
            else
                send_set(busy_key(), SMALLEST, LARGEST);
        }
        for (int i = 0; i < PIPELINE; i++) {
            if (i % write_one_in)
                take_value();
            else
                expect(reply(), "+OK");
        }
    }
}

static struct flock lock_for(enum stage stage, short type)
{
    return (struct flock){.l_type = type, .l_start = stage, .l_len = 1};
}

static void set_stage(enum stage stage, short type)
{
    struct flock lock = lock_for(stage, type);
    require(fcntl(clients, F_OFD_SETLK, &lock) == 0, "locking");
}

static void await_others(enum stage stage)
{
    set_stage(stage, F_UNLCK);
    for (;; usleep(20000)) {
        struct flock lock = lock_for(stage, F_WRLCK);
        require(fcntl(clients, F_OFD_GETLK, &lock) == 0, "testing a lock");
        if (lock.l_type == F_UNLCK)
            return;
    }
}

static double begin_turn(void)
{
    require(flock(clients, LOCK_EX) == 0, "flock");
    return clock_seconds(CLOCK_MONOTONIC);
}

static double end_turn(double start)
{
    double seconds = clock_seconds(CLOCK_MONOTONIC) - start;
    flock(clients, LOCK_UN);
    usleep(2000);
    return seconds;
}

static void time_requests(const uint32_t *keys, long count)
{
    double seconds = 0;
    for (int turn = 0; turn < TURNS; turn++) {
        double start = begin_turn();
        send_traffic(busy_count / 2, WRITE_ONE_IN);
        seconds += end_turn(start);
    }
    report("requests_per_second", TURNS * (double)busy_count / 2 / seconds);

    double start = begin_turn();
    for (int i = 0; i < IDLE_READS; i++) {
        send_get(keys[next_random(&seed) % (count - busy_count)]);
        take_value();
    }
    report("idle_read_seconds", end_turn(start) / IDLE_READS);
}

/* Long enough for every busy key to be used. */
static void serve(void)
{
    send_traffic(10 * busy_count, WRITE_ONE_IN);
}

static void release_and_serve(const char *moment)
{
    release_if_asked(server);
    serve();
    report(moment, footprint_of(server).resident);
}

/* The last dump must hold the data as it was when its BGSAVE began. */
static void save_under_writes(const char *path)
{
    char saved[64] = "";
    expect(ask("CONFIG SET rdbcompression no"), "+OK");
    for (int round = 1; round <= SAVES; round++) {
        send_traffic(busy_count, 1);
        if (round == SAVES)
            snprintf(saved, sizeof saved, "%s", digest());
        expect(ask("BGSAVE"), "+Background saving started");
        send_traffic(busy_count, 1);
        await_save();
        if (round == SAVES / 2 || round == SAVES)
            report(round == SAVES ? "disk_at_end" : "disk_halfway", footprint_of(server).on_disk);
    }
    puts(digest());
    release_and_serve("saved");
    stop_server();

    start_server(path);
    while (strcmp(ask("PING"), "+PONG") != 0)
        usleep(100000);
    expect(digest(), saved);
    puts(saved);
}

int main(int argc, char **argv)
{
    require(argc == 4, "usage: redis_cache SERVER newest|scattered KEYS");
    long count = work_argument(argc, argv);
    bool is_scattered = strcmp(argv[2], "scattered") == 0;
    clients = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    for (enum stage stage = 0; stage < STAGE_COUNT; stage++)
        set_stage(stage, F_RDLCK);

    start_server(argv[1]);
    uint32_t *keys = make_keys(count);
    set_all(keys, count, SMALLEST, LARGEST);
    if (is_scattered)
        shuffle(keys, count);
    busy_count = count / BUSY_ONE_IN;
    busy_keys = keys + count - busy_count;
    record_if_asked("start", server);
    serve();
    record_if_asked("stop", server);

    if (!getenv("BENCH_RECORD")) {
        report("filled", footprint_of(server).resident);
        release_and_serve("released");
        await_others(LOADING);
        time_requests(keys, count);
        await_others(TIMING);
        if (!is_scattered)
            save_under_writes(argv[1]);
    }
    free(keys);
    stop_server();
    return 0;
}
