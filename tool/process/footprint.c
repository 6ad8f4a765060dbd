#include "tool/process/footprint.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "tool/base/files.h"

/* A process that has no files is gone. */
static bool blame_process(void)
{
    if (errno == ENOENT)
        errno = ESRCH;
    return false;
}

/* What lies between `prefix` and `suffix`, which is cut off; NULL if either is missing. */
static char *between(char *text, const char *prefix, const char *suffix)
{
    size_t length = strlen(text);
    if (length < strlen(prefix) + strlen(suffix) || !starts_with(text, prefix) ||
        strcmp(text + length - strlen(suffix), suffix) != 0)
        return NULL;
    text[length - strlen(suffix)] = '\0';
    return text + strlen(prefix);
}

static struct area area_of(char *path)
{
    enum area_kind kind = AREA_OTHER;
    const char *name;
    if ((name = between(path, "/memfd:callsite:", " (deleted)")))
        kind = strcmp(name, "cold") == 0 ? AREA_COLD : AREA_REGION;
    else if (!*path || strcmp(path, "[heap]") == 0 || between(path, "[anon:", "]"))
        kind = AREA_ANONYMOUS;
    return (struct area){.kind = kind, .name = copy_text(name ? name : "")};
}

static void read_field(const char *line, const char *field, uint64_t *bytes)
{
    if (starts_with(line, field))
        *bytes = strtoull(line + strlen(field), NULL, 10) * 1024;
}

/* A cold file has no name, and is mapped without read-ahead. */
static bool is_cold_file(const char *path, const char *flags)
{
    return fnmatch("/*#[0-9]* (deleted)", path, 0) == 0 && strstr(flags, " rr");
}

/* Coloured memory is anonymous, has no huge pages, and is advised as sequential. */
static bool is_coloured(const struct area *area, const char *flags)
{
    return area->kind == AREA_ANONYMOUS && strstr(flags, " nh") && strstr(flags, " sr");
}

/* Makes one area of each mapping. */
static void read_mappings(const struct string_list *lines, struct footprint *footprint)
{
    char permissions[5] = "";
    const char *file = "";
    for (size_t i = 0; i < lines->count; i++) {
        char *line = lines->items[i];
        int path = 0;
        if (!isupper((unsigned char)*line) &&
            sscanf(line, "%*s %4s %*s %*s %*s %n", permissions, &path) == 1 && path > 0) {
            file = line + path;
            footprint->has_runtime |= strstr(file, "/libcallsite.so") != NULL;
            APPEND(footprint->areas, footprint->count, area_of(line + path));
        } else if (footprint->count > 0) {
            struct area *area = &footprint->areas[footprint->count - 1];
            if (!starts_with(permissions, "---"))
                read_field(line, "Size:", &area->usage.size);
            read_field(line, "Rss:", &area->usage.resident);
            read_field(line, "Anonymous:", &area->usage.anonymous);
            read_field(line, "Swap:", &area->usage.swapped);
            read_field(line, "Referenced:", &area->usage.touched);
            if (starts_with(line, "VmFlags:") && is_coloured(area, line))
                area->kind = AREA_COLOURED;
            if (starts_with(line, "VmFlags:") && is_cold_file(file, line)) {
                area->kind = AREA_COLD;
                free(area->name);
                area->name = copy_text("cold");
                /* This is a second view of a frozen file. */
                if (strcmp(permissions, "r--s") == 0)
                    area->usage.size = 0;
            }
        }
    }
}

static int compare_areas(const void *left, const void *right)
{
    const struct area *a = left;
    const struct area *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static void add_usage(struct usage *sum, const struct usage *usage)
{
    sum->size += usage->size;
    sum->resident += usage->resident;
    sum->anonymous += usage->anonymous;
    sum->swapped += usage->swapped;
    sum->touched += usage->touched;
}

static void join_areas(struct footprint *footprint)
{
    struct area *areas = footprint->areas;
    qsort(areas, footprint->count, sizeof *areas, compare_areas);
    size_t kept = 0;
    for (size_t i = 0; i < footprint->count; i++) {
        add_usage(&footprint->total, &areas[i].usage);
        if (kept > 0 && compare_areas(&areas[kept - 1], &areas[i]) == 0) {
            add_usage(&areas[kept - 1].usage, &areas[i].usage);
            free(areas[i].name);
        } else {
            areas[kept++] = areas[i];
        }
    }
    footprint->count = kept;
}

bool footprint_read(pid_t process, struct footprint *footprint)
{
    *footprint = (struct footprint){0};
    AUTO_FREE char *path = format_text("/proc/%d/smaps", process);
    AUTO_RELEASE struct string_list lines = {0};
    if (!read_records(path, '\n', &lines))
        return blame_process();
    read_mappings(&lines, footprint);
    if (footprint->count > 0)
        join_areas(footprint);
    return true;
}

bool footprint_forget_touches(pid_t process)
{
    AUTO_FREE char *path = format_text("/proc/%d/clear_refs", process);
    FILE *file = fopen(path, "we");
    if (!file)
        return blame_process();
    /* 1 clears the marks. Only 4 flushes the TLB, without which the hottest pages would never be
     * marked again. */
    bool written = fputs("1", file) >= 0 && fflush(file) == 0 && fputs("4", file) >= 0;
    return fclose(file) == 0 && written;
}

struct usage footprint_cold(const struct footprint *footprint)
{
    bool has_cold = footprint->count > 0 && footprint->areas[0].kind == AREA_COLD;
    return has_cold ? footprint->areas[0].usage : (struct usage){0};
}

void footprint_release(struct footprint *footprint)
{
    for (size_t i = 0; i < footprint->count; i++)
        free(footprint->areas[i].name);
    free(footprint->areas);
    *footprint = (struct footprint){0};
}
