// Linked into leveldb's db_bench, whose own sources stay as they are. It takes the place of stdout,
// so the line that ends a phase holds db_bench still while resident memory is reported under that
// phase's name. Times are dropped; only the number of keys that were found is printed.
#include "../footprint.h"
#include "status.h"

// From util/env_posix_test_helper.h, where it is private.
namespace leveldb
{
class EnvPosixTestHelper
{
  public:
    static void SetReadOnlyMMapLimit(int limit);
};
} // namespace leveldb

// For a run that fills the cache with readrandom, and then serves with readhot, twice.
static void watch_serving(const char *phase)
{
    static int servings;
    if (strcmp(phase, "readrandom") == 0)
        record_if_asked("start", getpid());
    if (strcmp(phase, "readhot") != 0)
        return;
    report(++servings == 1 ? "filled" : "released", footprint_of(getpid()).resident);
    if (servings == 1)
        release_if_asked(getpid());
    else
        record_if_asked("stop", getpid());
}

static void end_phase(const char *line)
{
    char phase[32];
    require(sscanf(line, "%31s", phase) == 1, "reading a phase's name");
    if (strcmp(phase, "deleterandom") == 0)
        sleep(PAUSE_SECONDS);
    fputc('\n', stderr); // db_bench leaves its line of progress open.
    report_resident(phase, getpid());
    report_high_water(getpid());
    watch_serving(phase);
    if (const char *found = strchr(line, '(')) {
        ssize_t length = strlen(found);
        require(write(STDOUT_FILENO, found, length) == length, "writing");
    }
}

static ssize_t take_output(void *, const char *bytes, size_t count)
{
    static char line[256];
    static size_t length;
    for (size_t i = 0; i < count; i++) {
        require(length < sizeof line - 1, "a line of db_bench's is too long");
        line[length++] = bytes[i];
        if (bytes[i] != '\n')
            continue;
        line[length] = '\0';
        length = 0;
        if (strstr(line, "micros/op"))
            end_phase(line);
    }
    return count;
}

__attribute__((constructor)) static void watch_phases()
{
    // Mapped tables would count as resident, though they are page cache and no allocator's.
    leveldb::EnvPosixTestHelper::SetReadOnlyMMapLimit(0);
    stdout = fopencookie(nullptr, "w", {nullptr, take_output, nullptr, nullptr});
    require(stdout != nullptr, "fopencookie");
}
