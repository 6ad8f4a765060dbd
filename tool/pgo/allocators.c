#include "tool/pgo/allocators.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/files.h"
#include "tool/pgo/job.h"
#include "tool/toolchain/installation.h"

#define RUNTIME "libcallsite.so.1"

static const struct {
    const char *name, *library, *setting;
} allocators[MOST_ALLOCATORS] = {
    {"jemalloc", "libjemalloc.so.2", ""},
    {"jemalloc with huge pages", "libjemalloc.so.2", " MALLOC_CONF=thp:always"},
    {"mimalloc 2", "libmimalloc.so.2", ""},
    {"mimalloc 2 with huge pages", "libmimalloc.so.2", " MIMALLOC_LARGE_OS_PAGES=1"},
    {"mimalloc 3", "libmimalloc.so.3", ""},
    {"mimalloc 3 with huge pages", "libmimalloc.so.3", " MIMALLOC_ALLOW_LARGE_OS_PAGES=1"},
    {"tcmalloc", "libtcmalloc_minimal.so.4", ""},
    {"snmalloc", "libsnmallocshim.so", ""},
};

/* An assignment that keeps what the variable holds already. */
static char *put_first(const char *variable, const char *item)
{
    const char *rest = getenv(variable);
    AUTO_FREE char *value = rest && *rest ? format_text("%s:%s", item, rest) : copy_text(item);
    AUTO_FREE char *quoted = shell_quote(value);
    return format_text("%s=%s", variable, quoted);
}

/* The loader itself says which of them it finds, as it does for ldd. */
static struct string_list trace_loading(const char *log)
{
    AUTO_RELEASE struct string_list libraries = {0};
    for (size_t i = 0; i < MOST_ALLOCATORS; i++)
        strings_add(&libraries, "%s", allocators[i].library);
    AUTO_FREE char *all = strings_join(&libraries, ':');
    job_run(ARGUMENTS(SHELL("LD_TRACE_LOADED_OBJECTS=1 LD_PRELOAD=$1 exec \"$0\""),
                      installation()->executable, all),
            log);
    struct string_list lines = {0};
    read_records(log, '\n', &lines);
    return lines;
}

static bool was_loaded(const struct string_list *lines, const char *library)
{
    AUTO_FREE char *found = format_text("\t%s => /", library);
    for (size_t i = 0; i < lines->count; i++)
        if (starts_with(lines->items[i], found))
            return true;
    return false;
}

size_t find_allocators(struct trial trials[MOST_ALLOCATORS], const char *log)
{
    AUTO_RELEASE struct string_list lines = trace_loading(log);
    size_t count = 0;
    for (size_t i = 0; i < MOST_ALLOCATORS; i++) {
        if (!was_loaded(&lines, allocators[i].library))
            continue;
        AUTO_FREE char *preload = put_first("LD_PRELOAD", allocators[i].library);
        trials[count].name = allocators[i].name;
        trials[count++].settings = format_text("%s%s", preload, allocators[i].setting);
    }
    return count;
}

char *runtime_settings(void)
{
    AUTO_FREE char *path = format_text("%s/" RUNTIME, installation()->libdir);
    if (!strchr(path, ' '))
        return put_first("LD_PRELOAD", path);
    /* The loader would split the path at the space. */
    AUTO_FREE char *search = put_first("LD_LIBRARY_PATH", installation()->linkdir);
    AUTO_FREE char *preload = put_first("LD_PRELOAD", RUNTIME);
    return format_text("%s %s", search, preload);
}
