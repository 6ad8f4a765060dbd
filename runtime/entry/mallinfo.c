/* glibc's functions for asking about the heap, tuning it and trimming it. The figures include
 * glibc's own heap, which serves what the runtime cannot. */
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>

#include "runtime/entry/training.h"
#include "runtime/heap/census.h"
#include "runtime/heap/thread.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"
#include "runtime/pages/retention.h"
#include "runtime/sites/ownership.h"

EXPORT int malloc_trim(size_t pad)
{
    bool released = current_delegate() ? training_trim() : thread_trim_all();
    return NEXT(malloc_trim)(pad) || released;
}

EXPORT int mallopt(int parameter, int value)
{
    int accepted = NEXT(mallopt)(parameter, value);
    if (accepted)
        mapping_obey(parameter, value);
    if (accepted && parameter == M_TRIM_THRESHOLD)
        retention_set_threshold(value < 0 ? SIZE_MAX : (size_t)value);
    return accepted;
}

/* glibc's heap checker may pass the call on to the next definition, which is the runtime's. */
static struct mallinfo2 ask_other_allocator(void)
{
    static THREAD_LOCAL volatile bool asking;
    __typeof__(mallinfo2) *missed = symbols_of(SYMBOL_mallinfo2)->missed;
    if (!missed || asking)
        return NEXT(mallinfo2)();
    asking = true;
    struct mallinfo2 info = missed();
    asking = false;
    return info;
}

EXPORT struct mallinfo2 mallinfo2(void)
{
    struct mallinfo2 info = ask_other_allocator();
    struct census census = census_take();
    size_t in_use = census.in_use[ORDINARY] + census.in_use[COLD] + census.in_use[COLOURED];
    info.arena += in_use + census.free;
    info.uordblks += in_use;
    info.fordblks += census.free;
    info.keepcost += census.releasable;
    struct mapping_usage mappings = mapping_usage();
    info.hblks += mappings.count;
    info.hblkhd += mappings.live;
    training_add_footprint(&info);
    return info;
}

EXPORT struct mallinfo mallinfo(void)
{
    struct mallinfo (*rival)(void) = ownership_rival(SYMBOL_mallinfo);
    if (rival)
        return rival();
    struct mallinfo2 wide = mallinfo2();
    return (struct mallinfo){(int)wide.arena,   (int)wide.ordblks,  (int)wide.smblks,
                             (int)wide.hblks,   (int)wide.hblkhd,   (int)wide.usmblks,
                             (int)wide.fsmblks, (int)wide.uordblks, (int)wide.fordblks,
                             (int)wide.keepcost};
}

/* Both of these keep to glibc's form, which programs parse, and show all as one arena. */
EXPORT void malloc_stats(void)
{
    __typeof__(malloc_stats) *rival = RIVAL(malloc_stats);
    if (rival) {
        rival();
        return;
    }
    struct mallinfo2 info = mallinfo2();
    struct mapping_usage mappings = mapping_usage();
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    fprintf(stderr,
            "Arena 0:\n"
            "system bytes     = %10zu\n"
            "in use bytes     = %10zu\n"
            "Total (incl. mmap):\n"
            "system bytes     = %10zu\n"
            "in use bytes     = %10zu\n"
            "max mmap regions = %10zu\n"
            "max mmap bytes   = %10zu\n",
            info.arena, info.uordblks, info.arena + info.hblkhd, info.uordblks + info.hblkhd,
            most(mappings.peak_count, info.hblks), most(mappings.peak, info.hblkhd));
    pthread_setcancelstate(cancel_state, NULL);
}

static void print_free(FILE *stream, const struct mallinfo2 *info)
{
    fprintf(stream,
            "<total type=\"fast\" count=\"%zu\" size=\"%zu\"/>\n"
            "<total type=\"rest\" count=\"%zu\" size=\"%zu\"/>\n",
            info->smblks, info->fsmblks, info->ordblks, info->fordblks - info->fsmblks);
}

static void print_system(FILE *stream, const struct mallinfo2 *info)
{
    fprintf(stream,
            "<system type=\"current\" size=\"%zu\"/>\n"
            "<system type=\"max\" size=\"%zu\"/>\n"
            "<aspace type=\"total\" size=\"%zu\"/>\n"
            "<aspace type=\"mprotect\" size=\"%zu\"/>\n",
            info->arena,
            most(arena_usage(ORDINARY).peak + arena_usage(COLD).peak + arena_usage(COLOURED).peak,
                 info->arena),
            info->arena, info->arena);
}

EXPORT int malloc_info(int options, FILE *stream)
{
    __typeof__(malloc_info) *rival = RIVAL(malloc_info);
    if (rival)
        return rival(options, stream);
    if (options)
        return EINVAL;
    struct mallinfo2 info = mallinfo2();
    fputs("<malloc version=\"1\">\n<heap nr=\"0\">\n<sizes>\n</sizes>\n", stream);
    print_free(stream, &info);
    print_system(stream, &info);
    fputs("</heap>\n", stream);
    print_free(stream, &info);
    fprintf(stream, "<total type=\"mmap\" count=\"%zu\" size=\"%zu\"/>\n", info.hblks, info.hblkhd);
    print_system(stream, &info);
    fputs("</malloc>\n", stream);
    return 0;
}
