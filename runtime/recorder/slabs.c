#include "runtime/recorder/slabs.h"

#include <stdatomic.h>

/* Classes step by one cell up to this size, and from there by four to each doubling. */
enum { LINEAR_SHIFT = 9, LINEAR_CLASSES = (1 << LINEAR_SHIFT) / CELL_SPAN };

#define NO_SLOT UINT32_MAX
#define ALWAYS_DISCARDED ((size_t)32 << 20)

/* Freed objects up to this size keep their pages. As in glibc it rises with what is freed, so that
 * a buffer which is allocated again and again is not faulted in each time. */
static _Atomic size_t largest_kept = (size_t)256 << 10;

static unsigned class_of(size_t size)
{
    if (size <= 1 << LINEAR_SHIFT)
        return cell_count(size) - 1;
    const unsigned magnitude = 31 - __builtin_clz(size - 1);
    return LINEAR_CLASSES + 4 * (magnitude - LINEAR_SHIFT) + (((size - 1) >> (magnitude - 2)) & 3);
}

static uint32_t slot_size_of(unsigned size_class)
{
    if (size_class < LINEAR_CLASSES)
        return (size_class + 1) * CELL_SPAN;
    const unsigned step = size_class - LINEAR_CLASSES;
    return (5 + step % 4) << (LINEAR_SHIFT - 2 + step / 4);
}

static uint32_t slot_at(const struct block *slab, uint64_t offset)
{
    return (offset * slab->reciprocal) >> 32;
}

static size_t blocks_for(size_t size)
{
    return size / BLOCK_SIZE + (size % BLOCK_SIZE || !size);
}

__attribute__((noinline)) static struct block *add_slab(struct slabs *slabs, unsigned size_class)
{
    struct block *slab = blocks_take(1);
    if (!slab)
        return NULL;
    slab->size_class = size_class;
    slab->slot_size = slot_size_of(size_class);
    slab->reciprocal = UINT32_MAX / slab->slot_size + 1;
    slab->capacity = BLOCK_SIZE / (slab->slot_size + sizeof(struct record));
    slab->used = slab->started = 0;
    slab->first_free = NO_SLOT;
    slab->records = (struct record *)(block_memory(slab) + BLOCK_SIZE) - slab->capacity;
    slab->owner = slabs;
    block_list_push(&slabs->with_room[size_class], slab);
    return slab;
}

static void *allocate_small(struct slabs *slabs, unsigned size_class, struct object *object)
{
    struct block *slab = slabs->with_room[size_class];
    if (!slab && !(slab = add_slab(slabs, size_class)))
        return NULL;
    uint32_t slot = slab->first_free;
    if (slot == NO_SLOT) {
        slot = slab->started;
        slab->records[slot].tally = 0;
        /* A signal handler that writes the profile must not find an old tally there. */
        atomic_signal_fence(memory_order_seq_cst);
        slab->started++;
    } else {
        /* A free slot's history links it to the next, out of reach of a dangling pointer. */
        slab->first_free = slab->records[slot].history;
    }
    if (++slab->used == slab->capacity)
        block_list_remove(&slabs->with_room[size_class], slab);
    object->record = &slab->records[slot];
    object->record->size = object->size;
    return block_memory(slab) + (size_t)slot * slab->slot_size;
}

static void *allocate_large(struct slabs *slabs, struct object *object)
{
    struct block *run = blocks_take(blocks_for(object->size));
    if (!run)
        return NULL;
    run->slot_size = 0;
    run->large_size = object->size;
    run->large_record.tally = 0;
    run->owner = slabs;
    object->record = &run->large_record;
    return block_memory(run);
}

void *slabs_allocate(struct slabs *slabs, size_t size, size_t alignment, struct object *object)
{
    size_t room = size;
    /* Slots whose size is a power of two are aligned to it. */
    if (alignment > CELL_SPAN && size <= SLABS_MAX_SMALL)
        for (room = alignment; room < size;)
            room *= 2;
    object->size = size;
    void *address = room <= SLABS_MAX_SMALL ? allocate_small(slabs, class_of(room), object)
                                            : allocate_large(slabs, object);
    if (address)
        object->cells = cells_of(address);
    return address;
}

bool slabs_find(const void *address, struct object *object)
{
    struct block *run = block_of(address);
    const uint64_t offset = (uintptr_t)address % BLOCK_SIZE;
    if (!run->slot_size) {
        *object = (struct object){&run->large_record, cells_of(address), run->large_size};
        return offset == 0;
    }
    const uint32_t slot = slot_at(run, offset);
    if (slot >= run->started || (uint64_t)slot * run->slot_size != offset)
        return false;
    *object = (struct object){&run->records[slot], cells_of(address), run->records[slot].size};
    return object->record->tally;
}

static void free_large(struct block *run)
{
    if (run->large_size > largest_kept) {
        blocks_discard(run);
        if (run->large_size < ALWAYS_DISCARDED)
            largest_kept = run->large_size;
    }
    blocks_give(run);
}

void slabs_free(void *address, struct object object)
{
    struct block *run = block_of(address);
    object.record->tally = 0;
    if (!run->slot_size) {
        free_large(run);
        return;
    }
    object.record->history = run->first_free;
    run->first_free = object.record - run->records;
    struct block **with_room = &run->owner->with_room[run->size_class];
    if (run->used-- == run->capacity) {
        block_list_push(with_room, run);
    } else if (!run->used && (run->previous || run->next)) {
        block_list_remove(with_room, run);
        blocks_give(run);
    }
}

void slabs_leave_room(void *address)
{
    struct block *run = block_of(address);
    if (!run->slot_size && run->length > 1)
        blocks_extend(run, run->length + run->length / 2);
}

bool slabs_resize(void *address, size_t size, struct object *object)
{
    struct block *run = block_of(address);
    if (run->slot_size) {
        if (size > SLABS_MAX_SMALL || class_of(size) != run->size_class)
            return false;
        object->record->size = size;
    } else {
        const bool overflows = blocks_for(size) > run->length;
        if (size < run->large_size / 2 || (overflows && !blocks_extend(run, blocks_for(size))))
            return false;
        if (overflows)
            slabs_leave_room(address);
        run->large_size = size;
    }
    object->size = size;
    return true;
}

static void visit_slot(struct block *slab, uint32_t slot, object_visitor *visit, void *argument)
{
    struct record *record = &slab->records[slot];
    cell *cells = cells_of(block_memory(slab) + (size_t)slot * slab->slot_size);
    if (record->tally)
        visit((struct object){record, cells, record->size}, argument);
}

/* Most of a large heap is untouched in any one epoch, so this runs over the cells alone. */
static void visit_touched(struct block *slab, object_visitor *visit, void *argument)
{
    const cell *cells = cells_of(block_memory(slab));
    const size_t per_slot = slab->slot_size / CELL_SPAN;
    const size_t end = slab->started * per_slot;
    for (size_t at = 0; at < end;) {
        if (at + 4 <= end && !(cells[at] | cells[at + 1] | cells[at + 2] | cells[at + 3])) {
            at += 4;
            continue;
        }
        if (!cells[at++])
            continue;
        const uint32_t slot = slot_at(slab, (at - 1) * CELL_SPAN);
        visit_slot(slab, slot, visit, argument);
        at = (slot + 1) * per_slot;
    }
}

static void visit_run(struct block *run, enum visit_scope scope, object_visitor *visit,
                      void *argument)
{
    if (!run->slot_size) {
        if (run->large_record.tally)
            visit((struct object){&run->large_record, cells_of(block_memory(run)), run->large_size},
                  argument);
    } else if (scope == VISIT_TOUCHED) {
        visit_touched(run, visit, argument);
    } else {
        for (uint32_t slot = 0; slot < run->started; slot++)
            visit_slot(run, slot, visit, argument);
    }
}

void slabs_visit(const struct slabs *slabs, enum visit_scope scope, object_visitor *visit,
                 void *argument)
{
    const size_t count = heap.size / BLOCK_SIZE;
    for (size_t i = 0; i < count; i++)
        if (heap.blocks[i].owner == slabs)
            visit_run(&heap.blocks[i], scope, visit, argument);
}
