#include "runtime/recorder/unwind/stack.h"

#include "runtime/recorder/unwind/modules.h"

/* Above these bits, AArch64 signs a return address. */
#define ADDRESS_BITS 48
#define ADDRESS_MASK ((1ULL << ADDRESS_BITS) - 1)

/* A frame that seems larger comes from wrong unwind data. */
#define MAX_FRAME_SIZE (64UL << 20)

enum { LEVELS_CHECKED_IN_FULL = 256, SMALLEST_PAGE = 4096 };

extern void *__libc_stack_end;

struct cursor {
    const uintptr_t *return_at; /* Holds the address that returns into the frame. */
    uintptr_t stack_pointer;
    uintptr_t frame_pointer;
    uintptr_t limit; /* No frame reaches above it. */
};

static uint32_t hidden_module = UINT32_MAX;

void stack_hide_module(const void *address)
{
    struct location location;
    if (modules_locate(address, &location))
        hidden_module = location.module;
}

static uint32_t intern_call(struct walker *walker, const struct location *location,
                            uintptr_t address)
{
    const uint64_t key = (uint64_t)location->module << ADDRESS_BITS | (address - location->bias);
    uint32_t index = table_find(&walker->by_location, key);
    if (!index) {
        index = walker->calls.count ? walker->calls.count : 1;
        if (index == CONTEXTS_MAX_CALLS || !VECTOR_RESERVE(&walker->calls, index + 1) ||
            !table_add(&walker->by_location, key, index))
            return 0;
        walker->calls.count = index + 1;
    }
    walker->calls.items[index] = (struct call){
        .rule = frame_rule_find(location->unwind_index, address),
        .address = address - location->bias,
        .module = location->module,
        .hidden = location->module == hidden_module,
        .in_loader = location->in_loader,
    };
    return index;
}

__attribute__((noinline)) static uint32_t learn_call(struct walker *walker,
                                                     uintptr_t signed_address)
{
    const uintptr_t address = signed_address & ADDRESS_MASK;
    struct location location;
    if (!modules_locate((const void *)(address - 1), &location))
        return 0;
    const uint32_t index = intern_call(walker, &location, address);
    if (index)
        table_add(&walker->by_address, signed_address, index);
    return index;
}

/* glibc puts a thread's control block at the top of its stack. A stack that the program made for
 * itself gets a limit that is merely too high. */
static uintptr_t stack_limit(uintptr_t stack_pointer)
{
    const uintptr_t thread = (uintptr_t)__builtin_thread_pointer();
    if (thread > stack_pointer)
        return thread;
    return (uintptr_t)__libc_stack_end > stack_pointer ? (uintptr_t)__libc_stack_end : UINTPTR_MAX;
}

static bool within_frame(const struct cursor *cursor, uintptr_t address)
{
    return address - cursor->stack_pointer <= MAX_FRAME_SIZE && address <= cursor->limit;
}

static bool step_out(struct cursor *cursor, const struct frame_rule *rule)
{
    uintptr_t top = cursor->stack_pointer + rule->top;
    if (rule->base != BASE_STACK_POINTER) {
        top = cursor->frame_pointer + rule->top;
        if (rule->base == BASE_NONE || !within_frame(cursor, cursor->frame_pointer))
            return false;
        if (rule->base == BASE_REALIGNED) {
            top = *(const uintptr_t *)top;
            cursor->frame_pointer = *(const uintptr_t *)cursor->frame_pointer;
        }
    }
    if (!within_frame(cursor, top + rule->return_address))
        return false;
    if (rule->frame_pointer)
        cursor->frame_pointer = *(const uintptr_t *)(top + rule->frame_pointer);
    cursor->return_at = (const uintptr_t *)(top + rule->return_address);
    cursor->stack_pointer = top;
    return true;
}

/* Goes on from the level `count`, which is unchanged. Skipped levels prove nothing, so a landmark
 * may lie on a coroutine's stack that has been unmapped. */
static size_t count_to_changed_landmark(const struct level *levels, size_t count)
{
    uintptr_t readable = (uintptr_t)levels[count].return_at / SMALLEST_PAGE;
    for (count = levels[count].to_landmark; count; count = levels[count - 1].to_landmark) {
        const struct level *landmark = &levels[count - 1];
        const uintptr_t page = (uintptr_t)landmark->return_at / SMALLEST_PAGE;
        if ((page != readable && !kernel_can_read(landmark->return_at)) ||
            *landmark->return_at != landmark->address)
            break;
        readable = page;
    }
    return count;
}

/* Checks the first `count` levels from the inside out, and returns how many remain when one has
 * changed. Each level that is unchanged shows that the next one lies on this stack. */
static size_t count_to_change(const struct level *levels, size_t count)
{
    const size_t rest = count > 2 * LEVELS_CHECKED_IN_FULL ? count - LEVELS_CHECKED_IN_FULL : 0;
    while (count > rest && *levels[count - 1].return_at == levels[count - 1].address)
        count--;
    return rest && count == rest ? count_to_changed_landmark(levels, count) : count;
}

/* Fills `fresh`, and leaves in `last` the levels that lie outside those. */
static void walk(struct walker *walker, struct cursor cursor)
{
    const struct level *last = walker->last.items;
    size_t candidates = walker->last.count;
    size_t found = 0;
    walker->last.count = 0;
    uint32_t call = 0;
    do {
        while (candidates && last[candidates - 1].return_at < cursor.return_at)
            candidates--;
        if (candidates && last[candidates - 1].return_at == cursor.return_at) {
            const size_t changed = count_to_change(last, candidates);
            if (!changed) {
                walker->last.count = candidates;
                break;
            }
            candidates = changed - 1;
        }
        const uintptr_t address = *cursor.return_at;
        call = table_find(&walker->by_address, address);
        if (!call && !(call = learn_call(walker, address)))
            break;
        if (!VECTOR_RESERVE(&walker->fresh, found + 1))
            break;
        walker->fresh.items[found++] = (struct level){cursor.return_at, address, call, 0, 0};
    } while (step_out(&cursor, &walker->calls.items[call].rule));
    walker->fresh.count = found;
}

/* How many of the first `count` levels there are up to the innermost landmark among them. */
static uint32_t count_to_landmark(const struct level *levels, size_t count,
                                  const struct contexts *contexts)
{
    if (count < 2)
        return count;
    const struct level *level = &levels[count - 1];
    const bool lengthened =
        level->node && contexts->nodes.items[level->node].parent == level[-1].node;
    return lengthened ? count : level->to_landmark;
}

static uint32_t append_fresh_levels(struct walker *walker, struct contexts *contexts)
{
    size_t depth = walker->last.count;
    if (!VECTOR_RESERVE(&walker->last, depth + walker->fresh.count))
        return 0;
    uint32_t node = depth ? walker->last.items[depth - 1].node : 0;
    for (size_t i = walker->fresh.count; i-- > 0;) {
        const struct level *level = &walker->fresh.items[i];
        if (!walker->calls.items[level->call].hidden)
            node = contexts_step(contexts, node, level->call);
        walker->last.items[depth] =
            (struct level){level->return_at, level->address, level->call, node,
                           count_to_landmark(walker->last.items, depth, contexts)};
        depth++;
    }
    walker->last.count = depth;
    return node;
}

static void remember(struct walker *walker, uint64_t key, uint32_t node)
{
    const struct level *levels = walker->last.items;
    const size_t depth = walker->last.count;
    if (depth > KNOWN_STACK_DEPTH)
        return;
    for (size_t i = 1; i < depth; i++)
        if (walker->calls.items[levels[i].call].rule.base != BASE_STACK_POINTER)
            return;
    struct known_frame *frame = known_stacks_add(&walker->known, key, depth, node);
    for (size_t i = depth; frame && i-- > 0;)
        *frame++ = (struct known_frame){levels[i].return_at, levels[i].address};
}

static void exchange(level_vector *one, level_vector *other)
{
    const level_vector kept = *one;
    *one = *other;
    *other = kept;
}

static uintptr_t distance_to(const level_vector *stack, uintptr_t address)
{
    if (!stack->count)
        return UINTPTR_MAX;
    const uintptr_t innermost = (uintptr_t)stack->items[stack->count - 1].return_at;
    return innermost > address ? innermost - address : address - innermost;
}

/* Walks against the stack that ended nearest. A deep one that proves to be another's is parked. */
static void walk_from_nearest(struct walker *walker, struct cursor cursor)
{
    for (size_t i = 0; i < PARKED_STACKS && i < walker->parkings; i++)
        if (distance_to(&walker->parked[i], cursor.stack_pointer) <
            distance_to(&walker->last, cursor.stack_pointer))
            exchange(&walker->parked[i], &walker->last);
    const size_t depth = walker->last.count;
    walk(walker, cursor);
    if (!walker->last.count && depth > LEVELS_CHECKED_IN_FULL) {
        walker->last.count = depth;
        exchange(&walker->last, &walker->parked[walker->parkings++ % PARKED_STACKS]);
        walker->last.count = 0;
    }
}

__attribute__((noinline)) static uint32_t walk_to_context(struct walker *walker,
                                                          struct contexts *contexts,
                                                          struct first_frame first, uint64_t key)
{
    walk_from_nearest(walker, (struct cursor){first.frame + 1, first.top, first.frame[0],
                                              stack_limit(first.top)});
    const uint32_t node = append_fresh_levels(walker, contexts);
    if (!node)
        return 0;
    /* The loader allocates before it maps a library, so an address is always seen to be vacant
     * before it is used again. */
    if (walker->calls.items[contexts->nodes.items[node].call].in_loader)
        modules_check_loaded();
    else
        remember(walker, key, node);
    return node;
}

uint32_t stack_context(struct walker *walker, struct contexts *contexts, struct first_frame first)
{
    if (walker->unloaded != modules_unloaded) {
        walker->unloaded = modules_unloaded;
        walker->last.count = walker->parkings = 0;
        table_clear(&walker->by_address);
        known_stacks_clear(&walker->known);
    }
    uint64_t key = 0;
    const uint32_t node = known_stacks_find(&walker->known, first.frame + 1, &key);
    return node ? node : walk_to_context(walker, contexts, first, key);
}
