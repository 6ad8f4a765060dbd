/* What the heap holds: glibc's functions for asking, tuning and trimming, and the `stats` setting.
 */
#include <dlfcn.h>
#include <inttypes.h>
#include <link.h>
#include <malloc.h>

#include "runtime/entry/training.h"
#include "runtime/heap/thread.h"
#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/sites.h"

#define BUSIEST_SITES 10

EXPORT int malloc_trim(size_t pad)
{
    bool released = training_trim();
    if (!current_delegate()) {
        thread_trim();
        heap_trim_orphans();
        released = arena_purge();
    }
    return NEXT(malloc_trim)(pad) || released;
}

EXPORT int mallopt(int parameter, int value)
{
    int accepted = NEXT(mallopt)(parameter, value);
    if (accepted)
        mapping_obey(parameter, value);
    return accepted;
}

/* Other threads keep working meanwhile, so their part is approximate. */
static void count_unused_bytes(size_t unused[PLACEMENT_COUNT])
{
    const struct heap *heap = own_heap();
    for (size_t number = 0; range_has_span(number); number++) {
        const struct span *span = &range.spans[number];
        if (span->block_size)
            unused[placement_of(span_memory(span))] +=
                span->owner ? span_unused_bytes(span, heap) : SPAN_SIZE;
    }
}

static size_t bytes_in_use(enum placement placement, const size_t unused[PLACEMENT_COUNT])
{
    size_t live = arena_usage(placement).live;
    return live > unused[placement] ? live - unused[placement] : 0;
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
    size_t unused[PLACEMENT_COUNT] = {0};
    count_unused_bytes(unused);
    for (enum placement placement = 0; placement < PLACEMENT_COUNT; placement++) {
        info.arena += arena_usage(placement).live;
        info.uordblks += bytes_in_use(placement, unused);
        info.fordblks += unused[placement];
    }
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

static const char *describe(unsigned long hint)
{
    if (hint_is_cold(hint))
        return "cold";
    if (hint & HINT_FOLLOWS_CONTEXT)
        return "by context";
    if (hint_is_long_lived(hint))
        return "long-lived";
    return hint & CALLSITE_SHORT_LIVED ? "short-lived" : "unsettled";
}

static void print_site(struct site *site)
{
    /* One byte back from the return address is within the call, where addr2line finds its line. */
    const char *call = (const char *)relaxed_load(&site->caller) - 1;
    Dl_info info;
    struct link_map *module = NULL;
    if (!dladdr1(call, &info, (void **)&module, RTLD_DL_LINKMAP))
        module = NULL;
    kernel_print("%12" PRIu64 " %14" PRIu64 "  %-11s  %s+0x%" PRIxPTR, relaxed_load(&site->calls),
                 relaxed_load(&site->requested), describe(relaxed_load(&site->hint)),
                 module ? info.dli_fname : "(closed library)",
                 (uintptr_t)call - (module ? module->l_addr : 0));
}

static void print_busiest_sites(void)
{
    struct site *busiest[BUSIEST_SITES + 1];
    size_t count = 0;
    for (uint32_t number = 0; number < site_count(); number++) {
        struct site *site = site_by_number(number);
        uint64_t calls = relaxed_load(&site->calls);
        if (!calls)
            continue;
        size_t place = count;
        for (; place > 0 && relaxed_load(&busiest[place - 1]->calls) < calls; place--)
            busiest[place] = busiest[place - 1];
        busiest[place] = site;
        count += count < BUSIEST_SITES;
    }
    if (count)
        kernel_print("%12s %14s  %-11s  %s", "allocations", "bytes", "placement", "busiest sites");
    for (size_t place = 0; place < count; place++)
        print_site(busiest[place]);
}

__attribute__((destructor)) static void print_statistics(void)
{
    if (!settings()->stats)
        return;
    if (current_delegate()) {
        kernel_print("no statistics: another allocator serves this process");
        return;
    }
    size_t unused[PLACEMENT_COUNT] = {0};
    count_unused_bytes(unused);
    kernel_print("%-12s %14s %14s", "placement", "bytes at exit", "bytes at peak");
    kernel_print("%-12s %14zu %14zu", "ordinary", bytes_in_use(ORDINARY, unused),
                 arena_usage(ORDINARY).peak);
    kernel_print("%-12s %14zu %14zu", "cold", bytes_in_use(COLD, unused), arena_usage(COLD).peak);
    kernel_print("%-12s %14zu %14zu", "own mapping", mapping_usage().live, mapping_usage().peak);
    print_busiest_sites();
}
