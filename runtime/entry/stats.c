/* The `stats` setting. */
#include <dlfcn.h>
#include <inttypes.h>
#include <link.h>

#include "runtime/heap/census.h"
#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/sites.h"

#define BUSIEST_SITES 10

static const char *describe(unsigned long hint)
{
    if (hint_is_cold(hint))
        return "cold";
    if (hint & CALLSITE_POLLUTING)
        return "polluting";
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

static void print_colouring(const struct census *census)
{
    struct colouring_figures figures = census_of_colouring(census);
    kernel_print("%-12s %14" PRIu64 " %14zu", "coloured", figures.in_use,
                 arena_usage(COLOURED).peak + mapping_usage().coloured_peak);
    kernel_print("colouring: %s", colouring_sentence(figures.state));
    if (figures.given || figures.missed)
        kernel_print("colouring: a slice of %" PRIu32 " colours in %" PRIu32 "; %" PRIu64
                     " bytes coloured and %" PRIu64 " not, in %" PRIu64 " ms",
                     figures.slice, figures.colours, figures.given, figures.missed,
                     figures.milliseconds);
}

__attribute__((destructor)) static void print_statistics(void)
{
    if (!settings()->stats)
        return;
    if (current_delegate()) {
        kernel_print("no statistics: another allocator serves this process");
        return;
    }
    struct census census = census_take();
    kernel_print("%-12s %14s %14s", "placement", "bytes at exit", "bytes at peak");
    kernel_print("%-12s %14zu %14zu", "ordinary", census.in_use[ORDINARY],
                 arena_usage(ORDINARY).peak);
    kernel_print("%-12s %14zu %14zu", "cold", census.in_use[COLD], arena_usage(COLD).peak);
    kernel_print("%-12s %14zu %14zu", "own mapping", mapping_usage().live, mapping_usage().peak);
    if (settings()->colouring)
        print_colouring(&census);
    print_busiest_sites();
}
