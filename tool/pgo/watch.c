#include "tool/pgo/watch.h"

#include <math.h>
#include <sys/param.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/process/activity.h"
#include "tool/process/footprint.h"

/* The list of a process's mappings breaks off when it begins to exit. */
static bool was_read_whole(pid_t process)
{
    AUTO_FREE char *path = format_text("/proc/%d/exe", process);
    return access(path, F_OK) == 0;
}

static bool goes_uncounted(pid_t process)
{
    AUTO_FREE char *name = format_text("%d", process);
    return process_ignores_children(standing_of(name).parent);
}

void watch_look(struct watch *watch, const struct family *processes)
{
    struct watch now = {0};
    for (size_t i = 0; i < processes->count; i++) {
        watch->uncounted = watch->uncounted || goes_uncounted(processes->members[i]);
        struct footprint footprint;
        if (!footprint_read(processes->members[i], &footprint))
            continue;
        if (footprint.has_runtime) {
            now.resident += footprint.total.resident;
            now.warm += footprint.total.resident - footprint_cold(&footprint).resident;
        } else if (was_read_whole(processes->members[i])) {
            now.other_cpu += process_cpu_time(processes->members[i]);
        }
        footprint_release(&footprint);
    }
    watch->resident = MAX(watch->resident, now.resident);
    watch->warm = MAX(watch->warm, now.warm);
    watch->other_cpu = fmax(watch->other_cpu, now.other_cpu);
}

double cold_share(const struct watch *watch)
{
    return watch->resident ? 1 - (double)watch->warm / (double)watch->resident : 0;
}
