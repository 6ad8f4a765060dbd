#include "profile/binary/symbolizer.h"

#include <callsite.h>
#include <stdlib.h>

#include "profile/base/memory.h"
#include "profile/model/counts.h"
#include "profile/model/fold.h"

/* What one return address stands for. */
struct location {
    const struct module *module;
    uint64_t address;
    uint32_t depth;
    uint32_t frames[];
};

struct symbolizer {
    struct profile *profile;
    struct modules *modules;
    bool uncached;
    size_t lookups;

    callsite_region *region; /* Holds the cached locations, which are many and die together. */
    const struct location **locations;
    struct hash_table location_table;

    struct location *scratch;
    uint32_t *stack;
    size_t location_count, scratch_capacity, stack_capacity;
};

struct symbolizer *symbolizer_create(struct profile *profile,
                                     const struct symbolizer_options *options)
{
    struct symbolizer *symbolizer = allocate(1, sizeof *symbolizer);
    symbolizer->profile = profile;
    symbolizer->modules = modules_create(options->folders, options->warn);
    symbolizer->uncached = options->uncached;
    symbolizer->region = must_have(callsite_region_create(NULL));
    return symbolizer;
}

void symbolizer_destroy(struct symbolizer *symbolizer)
{
    modules_destroy(symbolizer->modules);
    callsite_region_destroy(symbolizer->region);
    hash_clear(&symbolizer->location_table);
    free(symbolizer->locations);
    free(symbolizer->scratch);
    free(symbolizer->stack);
    free(symbolizer);
}

size_t symbolizer_lookups(const struct symbolizer *symbolizer)
{
    return symbolizer->lookups;
}

static size_t location_size(size_t depth)
{
    return sizeof(struct location) + depth * sizeof(uint32_t);
}

/* The result is valid until the next lookup. */
static const struct location *look_up(struct symbolizer *symbolizer, struct module *module,
                                      uint64_t address)
{
    const struct inline_frame *found = NULL;
    const size_t depth = modules_describe(symbolizer->modules, module, address, &found);
    symbolizer->lookups++;
    struct location *location = symbolizer->scratch =
        grow_array(symbolizer->scratch, &symbolizer->scratch_capacity, location_size(depth), 1);
    *location = (struct location){module, address, depth};
    for (size_t i = 0; i < depth; i++) {
        const struct frame frame = {profile_add_function(symbolizer->profile, &found[i].function),
                                    found[i].call};
        location->frames[i] = profile_add_frame(symbolizer->profile, &frame);
    }
    return location;
}

static const struct location *keep(struct symbolizer *symbolizer, const struct location *location)
{
    const size_t size = location_size(location->depth);
    void *copy = callsite_region_alloc(symbolizer->region, size, _Alignof(struct location));
    return memcpy(must_have(copy), location, size);
}

static const struct location *locate(struct symbolizer *symbolizer, struct module *module,
                                     uint64_t address)
{
    if (symbolizer->uncached)
        return look_up(symbolizer, module, address);
    struct hash_probe probe =
        hash_probe(&symbolizer->location_table, hash_number(address ^ (uintptr_t)module));
    while (hash_next(&probe)) {
        const struct location *location = symbolizer->locations[probe.index];
        if (location->address == address && location->module == module)
            return location;
    }
    const struct location *location = keep(symbolizer, look_up(symbolizer, module, address));
    hash_insert(&probe, APPEND(symbolizer->locations, symbolizer->location_count, location));
    return location;
}

/* The frames below main, or below a thread's function, tell nothing, and would make every context
 * differ between two machines. */
static uint32_t depth_without_startup(struct module *const *modules, const uint16_t *indices,
                                      const uint64_t *addresses, uint32_t depth)
{
    if (depth > 1 && module_starts_at(modules[indices[depth - 1]], addresses[depth - 1]))
        depth--;
    while (depth > 1 && modules[indices[depth - 1]]->is_c_library)
        depth--;
    return depth;
}

/* The recorder found no caller, or only thunks. The bytes still count. */
static uint32_t add_unknown_frame(struct profile *profile)
{
    const struct frame frame = {.function =
                                    profile_add_function(profile, &(struct function){.name = "?"})};
    return profile_add_frame(profile, &frame);
}

/* Leaves the frames in `symbolizer->stack`, and returns their number. */
static uint32_t build_stack(struct symbolizer *symbolizer, struct module *const *modules,
                            const uint16_t *indices, const uint64_t *addresses, uint32_t count)
{
    uint32_t *stack = RESERVE(symbolizer->stack, symbolizer->stack_capacity, PROFILE_MAX_DEPTH);
    uint32_t depth = 0;
    count = depth_without_startup(modules, indices, addresses, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct location *location = locate(symbolizer, modules[indices[i]], addresses[i]);
        for (uint32_t j = 0; j < location->depth && depth < PROFILE_MAX_DEPTH; j++)
            stack[depth++] = location->frames[j];
    }
    if (!depth)
        stack[depth++] = add_unknown_frame(symbolizer->profile);
    return fold_cycles(symbolizer->profile, stack, depth);
}

static void add_contexts(struct symbolizer *symbolizer, const struct raw_profile *raw,
                         struct module *const *modules, uint64_t weight)
{
    size_t first = 0;
    for (size_t i = 0; i < raw->context_count; i++) {
        const struct raw_context *context = &raw->contexts[i];
        const uint32_t depth = build_stack(symbolizer, modules, raw->frame_modules + first,
                                           raw->frame_addresses + first, context->depth);
        const struct context_counts counts = counts_times(&context->counts, weight);
        profile_add_context(symbolizer->profile, symbolizer->stack, depth, &counts);
        first += context->depth;
    }
    symbolizer->profile->runs = saturating_add(symbolizer->profile->runs, weight);
}

/* A load's inlined copies are summed first, so that those which never miss count against it. */
static void add_loads(struct symbolizer *symbolizer, const struct raw_profile *raw,
                      struct module *const *modules, uint64_t weight)
{
    struct profile *run = profile_create();
    for (const struct raw_load *load = raw->loads; load < raw->loads + raw->load_count; load++) {
        struct call_table *calls = modules[load->module]->calls;
        const struct inline_frame *frame = NULL;
        size_t depth = 0;
        if (calls && call_table_find(calls, load->address, &frame, &depth) && depth == 1)
            profile_add_load(
                run, &(struct watched_load){frame->function, frame->call, .counts = load->counts},
                1);
    }
    for (size_t i = 0; i < run->load_count; i++) {
        run->loads[i].runs = 1;
        if (load_is_notable(&run->loads[i].counts))
            profile_add_load(symbolizer->profile, &run->loads[i], weight);
    }
    profile_destroy(run);
}

bool symbolizer_add(struct symbolizer *symbolizer, const struct raw_profile *raw, uint64_t weight,
                    struct failure *failure)
{
    AUTO_FREE struct module **modules = allocate(raw->module_count, sizeof(struct module *));
    for (size_t i = 0; i < raw->module_count; i++)
        if (raw->modules[i].used &&
            !(modules[i] = modules_find(symbolizer->modules, raw, i, failure)))
            return false;
    add_contexts(symbolizer, raw, modules, weight);
    add_loads(symbolizer, raw, modules, weight);
    return true;
}
