#include "tool/pgo/crowd.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/process/activity.h"

/* All in seconds. */
static const double look_every = 0.005;
static const double pause_of_rest = 0.05;
/* A server that listens on no socket may be sleeping in its start-up script. */
static const double long_rest = 2;
/* Some servers spin, and never rest. */
static const double longest_spin = 10;
static const double longest_start = 120;
/* A training build writes its profile when it is told to end. */
static const double longest_exit = 60;

static struct {
    struct family earlier;
    pid_t excepted;
    struct child *server;
    struct consumption used;
} crowd;

static double seconds(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

void consumption_add(struct consumption *sum, const struct child *ended)
{
    sum->cpu += seconds(ended->usage.ru_utime) + seconds(ended->usage.ru_stime);
    sum->peak = fmax(sum->peak, (double)ended->usage.ru_maxrss * 1024);
}

static bool belongs(pid_t process)
{
    return process != crowd.excepted && !family_includes(&crowd.earlier, process);
}

static void note_end(const struct child *ended)
{
    if (ended->process == crowd.server->process)
        *crowd.server = *ended;
    if (!family_includes(&crowd.earlier, ended->process))
        consumption_add(&crowd.used, ended);
}

void crowd_begin(struct child *server)
{
    crowd.earlier = family_of(getpid(), NULL);
    crowd.server = server;
    crowd.used = (struct consumption){0};
    children_observe(note_end);
}

struct family crowd_members(pid_t except)
{
    crowd.excepted = except;
    const struct family all = family_of(getpid(), belongs);
    struct family members = {0};
    for (size_t i = 0; i < all.count; i++)
        if (belongs(all.members[i]))
            APPEND(members.members, members.count, all.members[i]);
    free(all.members);
    return members;
}

/* Seconds for which each has been true. */
struct durations {
    double waiting, resting, listening;
};

static bool server_is_ready(const struct durations *so_far)
{
    return crowd.server->status != 0 ||
           (so_far->listening > 0 && so_far->resting >= pause_of_rest) ||
           so_far->resting >= long_rest || so_far->listening >= longest_spin ||
           so_far->waiting >= longest_start;
}

/* Returns early if nobody is left. */
static void wait_until(bool (*is_over)(const struct durations *))
{
    const double started = steady_time();
    double last_busy = started;
    double last_deaf = started;
    for (bool over = false; !over && !stop_requested();) {
        child_wait(NULL, 0);
        const struct family members = crowd_members(0);
        const double now = steady_time();
        last_busy = family_is_busy(&members) ? now : last_busy;
        last_deaf = is_over == server_is_ready && family_listens(&members) ? last_deaf : now;
        over = members.count == 0 ||
               is_over(&(struct durations){now - started, now - last_busy, now - last_deaf});
        free(members.members);
        if (!over)
            child_wait(NULL, look_every);
    }
}

void crowd_await_server(void)
{
    wait_until(server_is_ready);
}

static bool work_is_done(const struct durations *so_far)
{
    return so_far->resting >= pause_of_rest || so_far->waiting >= longest_spin;
}

static bool patience_is_spent(const struct durations *so_far)
{
    return so_far->waiting >= longest_exit;
}

/* After a request to stop, they are left to children_end. */
static void end_by(int signal_number)
{
    const struct family members = crowd_members(0);
    for (size_t i = 0; i < members.count && !stop_requested(); i++)
        kill(members.members[i], signal_number);
    free(members.members);
    wait_until(patience_is_spent);
}

struct consumption crowd_end(void)
{
    wait_until(work_is_done);
    end_by(SIGTERM);
    end_by(SIGKILL);
    children_observe(NULL);
    free(crowd.earlier.members);
    return crowd.used;
}
