/* Loads redis and reports its memory: fill, overwrite with other sizes, delete nine keys in ten,
 * BGSAVE, FLUSHALL ASYNC. Prints a digest of the data that was left after the deletions.
 *
 * usage: redis_client SERVER KEYS */
#include <sys/file.h>

#include "redis.h"

enum { KEEP_ONE_IN = 10, FLUSH_SECONDS = 15 };

static void delete_all(const uint32_t *keys, long count)
{
    for (long i = 0; i < count; i++) {
        fprintf(requests, "*2\r\n$3\r\nDEL\r\n$14\r\nkey:%010u\r\n", keys[i]);
        await_pipeline(i, count, ":1");
    }
}

static void load(long count)
{
    uint32_t *keys = make_keys(count);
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
    puts(digest());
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
    expect(ask("BGSAVE"), "+Background saving started");
    await_save();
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
