#include "runtime/recorder/output/snapshot.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "runtime/os/system_call.h"
#include "runtime/raw_format.h"
#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/objects/loads.h"
#include "runtime/recorder/output/raw_file.h"
#include "runtime/recorder/unwind/modules.h"

/* Of a context that is too deep, so many of the outermost frames are kept beside the innermost. */
enum { OUTER_FRAMES = RAW_MAX_FRAMES / 4, MAX_STEM = 64 };

static char program[PATH_MAX];
static char folder[PATH_MAX];
static char path[PATH_MAX + NAME_MAX];
static struct stat first_stderr;
static uint64_t scale;
static uint64_t run_id;
static uint64_t sequence;
static bool is_final; /* The file stays as it is. Changed only with all shards stopped. */
static atomic_flag complained;

struct survey {
    struct shard *shard;
    uint64_t now;
};

void snapshot_start(uint64_t sample)
{
    const char *chosen = secure_getenv("CALLSITE_PROFILE_DIR");
    absolute_path(chosen && *chosen ? chosen : ".", folder);
    modules_program_path(program);
    system_call(SYS_fstat, STDERR_FILENO, &first_stderr);
    scale = sample;
}

static char *append_program_name(char *at)
{
    const char *name = basename(program);
    for (size_t i = 0; i < MAX_STEM && name[i]; i++)
        *at++ = isascii(name[i]) && (isalnum(name[i]) || (i && name[i] == '-')) ? name[i] : '_';
    return at;
}

void snapshot_name_process(void)
{
    if (system_call(SYS_getrandom, &run_id, sizeof run_id, GRND_NONBLOCK) != sizeof run_id) {
        struct timespec now = {0};
        system_call(SYS_clock_gettime, CLOCK_REALTIME, &now);
        run_id =
            (uint64_t)kernel_process() << 40 ^ ((uint64_t)now.tv_sec * 1000000000 + now.tv_nsec);
    }
    sequence = 0;
    atomic_flag_clear(&complained);

    char number[NUMBER_SIZE];
    char *at = append_program_name(stpcpy(stpcpy(path, folder), "/"));
    at = stpcpy(stpcpy(at, "."), format_number(number, kernel_process(), 10, 1));
    at = stpcpy(stpcpy(at, "."), format_number(number, run_id, 16, 16));
    memcpy(at, RAW_SUFFIX, sizeof RAW_SUFFIX);
}

static void write_heading(void)
{
    raw_file_number(RAW_MAGIC " ", RAW_VERSION, 10, 1);
    raw_file_number("\nrun ", run_id, 16, 16);
    raw_file_number(" ", sequence++, 10, 1);
    raw_file_text(" ");
    raw_file_path(program);
    for (size_t index = 0; index < modules_count(); index++) {
        const struct module *module = modules_get(index);
        raw_file_number("\nmodule ", index, 10, 1);
        raw_file_text(module->build_id_size ? " " : " -");
        for (size_t i = 0; i < module->build_id_size; i++)
            raw_file_number("", module->build_id[i], 16, 2);
        raw_file_text(" ");
        raw_file_path(module->path);
        raw_file_text(module->rebuilt ? " rebuilt" : "");
    }
    raw_file_text("\n");
}

static void write_frames(const struct shard *shard, uint32_t innermost)
{
    const struct context_node *nodes = shard->contexts.nodes.items;
    size_t left = 0;
    for (uint32_t node = innermost; node; node = nodes[node].parent)
        left++;
    size_t written = 0;
    for (uint32_t node = innermost; node; node = nodes[node].parent, left--) {
        if (written >= RAW_MAX_FRAMES - OUTER_FRAMES && left > OUTER_FRAMES)
            continue;
        const struct call *call = &shard->walker.calls.items[nodes[node].call];
        raw_file_number(" ", call->module, 10, 1);
        raw_file_number(":", call->address, 16, 1);
        written++;
    }
}

static uint64_t mean_bytes(byte_time total, uint64_t now)
{
    return (total * scale + now / 2) / now;
}

static void write_reuse(const struct reuse_counts *settled, const struct reuse_counts *pending)
{
    if (!settled->lines && !pending->lines)
        return;
    raw_file_number("reuse ", (settled->lines + pending->lines) * CLOCK_WATCHED_PART * scale, 10,
                    1);
    raw_file_number(" ", settled->reused + pending->reused, 10, 1);
    raw_file_number(" ", settled->streamed + pending->streamed, 10, 1);
    raw_file_number(" ", settled->scattered + pending->scattered, 10, 1);
    raw_file_text("\n");
}

static void write_context(const struct shard *shard, const struct tally *tally, uint64_t now)
{
    const uint64_t fields[] = {
        tally->count * scale,
        tally->bytes * scale,
        tally->count ? tally->min_size : 0,
        tally->max_size,
        mean_bytes(tally->settled.live + tally->pending.live, now),
        mean_bytes(tally->settled.idle + tally->pending.idle, now),
        (tally->settled.accesses + tally->pending.accesses) * scale,
        tally->grown * scale,
    };
    /* A forked child has nothing to say about most of its parent's contexts. */
    if (!tally->count && !tally->settled.accesses && !tally->pending.accesses)
        return;
    raw_file_text("context");
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        raw_file_number(" ", fields[i], 10, 1);
    write_frames(shard, tally->node);
    raw_file_text("\n");
    write_reuse(&tally->settled.reuse, &tally->pending.reuse);
}

static void estimate(struct object object, void *argument)
{
    const struct survey *survey = argument;
    struct tally *tally = shard_tally(survey->shard, object);
    usage_estimate(object, &run_clock.timeline, tally, survey->now);
    slabs_read_reuse(object, false, &tally->pending.reuse);
}

/* Shards that share a context each write a line for it, and the reader adds those up. */
static void write_shard(struct shard *shard, uint64_t now)
{
    if (!shard->allocations)
        return;
    slabs_visit(&shard->slabs, VISIT_ALL, estimate, &(struct survey){shard, now});
    for (size_t i = 1; i < shard->contexts.tallies.count; i++) {
        struct tally *tally = &shard->contexts.tallies.items[i];
        write_context(shard, tally, now);
        tally->pending = (struct use){0};
    }
}

static void write_load(struct load_record *load)
{
    const struct load_counts *counts = &load->counts;
    const uint64_t fields[] = {counts->seen, counts->misses, counts->steps, counts->up,
                               counts->down};
    raw_file_text("load");
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        raw_file_number(" ", fields[i] * scale, 10, 1);
    raw_file_number(" ", load->module, 10, 1);
    raw_file_number(":", load->address, 16, 1);
    raw_file_text("\n");
}

static int write_profile(void)
{
    if (!folder[0] || strlen(path) >= PATH_MAX)
        return ENAMETOOLONG;
    /* The grants that other threads are spending may have taken them past this thread's time. */
    uint64_t now = clock_now() + 1;
    for (const struct shard *shard = shards; shard < shards + SHARDS; shard++)
        now = shard->latest > now ? shard->latest : now;
    raw_file_open(path);
    write_heading();
    for (struct shard *shard = shards; shard < shards + SHARDS; shard++)
        write_shard(shard, now);
    loads_visit(write_load);
    return raw_file_close();
}

static int write_unless_final(void)
{
    return is_final ? 0 : write_profile();
}

static int write_final(void)
{
    const int error = is_final ? EALREADY : write_profile();
    is_final |= !error;
    return error;
}

static int with_shards_stopped(int write(void))
{
    /* A thread that was interrupted in the recorder may hold what another lock's owner awaits. Its
     * own shard is safe to read: at worst, one object is counted in part. */
    const bool interrupted = this_thread.inside;
    bool taken[SHARDS] = {false};
    size_t stopped = 0;
    this_thread.inside = true;
    while (stopped < SHARDS && (lock_is_mine(&shards[stopped].lock) ||
                                (taken[stopped] = lock_wait(&shards[stopped].lock, !interrupted))))
        stopped++;
    const int error = stopped == SHARDS ? write() : EDEADLK;
    for (size_t i = 0; i < stopped; i++)
        if (taken[i])
            lock_release(&shards[i].lock);
    this_thread.inside = interrupted;
    return error;
}

int snapshot_write(void)
{
    return with_shards_stopped(write_unless_final);
}

int snapshot_write_last(void)
{
    return with_shards_stopped(write_final);
}

void snapshot_resume(void)
{
    if (is_final)
        snapshot_name_process();
    is_final = false;
}

const char *snapshot_path(void)
{
    return path;
}

void snapshot_complain(int error)
{
    /* A daemon may have given stderr's number to a file of its own. */
    struct stat now = {0};
    if (system_call(SYS_fstat, STDERR_FILENO, &now) != 0 || now.st_dev != first_stderr.st_dev ||
        now.st_ino != first_stderr.st_ino || atomic_flag_test_and_set(&complained))
        return;
    const char *texts[] = {"cannot write ", folder[0] ? path : "a profile", ": ",
                           strerrordesc_np(error)};
    if (!kernel_print_texts(texts))
        atomic_flag_clear(&complained);
}
