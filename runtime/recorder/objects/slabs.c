#include "runtime/recorder/objects/slabs.h"

/* Classes step by one cell up to this size, and from there by four to each doubling. */
enum { LINEAR_SHIFT = 9, LINEAR_CLASSES = (1 << LINEAR_SHIFT) / CELL_SPAN };

#define NO_BLOCK UINT32_MAX
#define ALWAYS_DISCARDED (32 * MIB)

/* glibc's threshold for a mapping, less its header and rounding. */
#define SMALLEST_MAPPING (128 * KIB - 64)

/* Freed objects up to this size keep their pages. As in glibc it rises with what is freed, so that
 * a buffer which is allocated again and again is not faulted in each time. */
static _Atomic size_t largest_kept = 256 * KIB;

static unsigned class_of(size_t size)
{
    if (size <= 1 << LINEAR_SHIFT)
        return cell_count(size) - 1;
    const unsigned magnitude = 31 - __builtin_clz(size - 1);
    return LINEAR_CLASSES + 4 * (magnitude - LINEAR_SHIFT) + (((size - 1) >> (magnitude - 2)) & 3);
}

static uint32_t block_size_of(unsigned size_class)
{
    if (size_class < LINEAR_CLASSES)
        return (size_class + 1) * CELL_SPAN;
    const unsigned step = size_class - LINEAR_CLASSES;
    return (5 + step % 4) << (LINEAR_SHIFT - 2 + step / 4);
}

static uint32_t block_at(const struct slice *slab, uint64_t offset)
{
    return (offset * slab->reciprocal) >> 32;
}

static size_t slices_for(size_t size)
{
    return size / SLICE_SIZE + (size % SLICE_SIZE || !size);
}

__attribute__((noinline)) static struct slice *add_slab(struct slabs *slabs, unsigned size_class)
{
    struct slice *slab = slices_take(1);
    if (!slab)
        return NULL;
    slab->size_class = size_class;
    slab->block_size = block_size_of(size_class);
    slab->reciprocal = UINT32_MAX / slab->block_size + 1;
    slab->capacity = SLICE_SIZE / (slab->block_size + sizeof(struct record));
    slab->used = slab->started = 0;
    slab->first_free = NO_BLOCK;
    slab->marks_lost = false;
    slab->records = (struct record *)(slice_memory(slab) + SLICE_SIZE) - slab->capacity;
    slab->owner = slabs;
    slice_list_push(&slabs->with_room[size_class], slab);
    return slab;
}

/* A free block starts with a mark in the place of glibc's link, to stop the writes that glibc
 * stops. */
static uintptr_t mark_of(const void *block)
{
    return ~(uintptr_t)block;
}

static void list_free_block(struct slice *slab, uint32_t block)
{
    /* A free block's history links it to the next, out of reach of a dangling pointer. */
    slab->records[block].history = slab->first_free;
    slab->first_free = block;
    slab->used--;
}

static void unlist_free_block(struct slice *slab, uint32_t block)
{
    uintptr_t *memory = (uintptr_t *)(slice_memory(slab) + (size_t)block * slab->block_size);
    /* Advice that outlives a block of whole pages may have wiped them. */
    if (!slab->marks_lost && *memory != mark_of(memory) &&
        (*memory || slab->block_size < kernel_page_size()))
        kernel_abort("an object was written to after it was freed", memory);
    slab->first_free = slab->records[block].history;
}

static void *allocate_small(struct slabs *slabs, unsigned size_class, struct object *object)
{
    struct slice *slab = slabs->with_room[size_class];
    if (!slab && !(slab = add_slab(slabs, size_class)))
        return NULL;
    uint32_t block = slab->first_free;
    if (block == NO_BLOCK) {
        block = slab->started;
        slab->records[block].tally = 0;
        /* A signal handler that writes the profile must not find an old tally there. */
        atomic_signal_fence(memory_order_seq_cst);
        slab->started++;
    } else {
        unlist_free_block(slab, block);
    }
    ASSERT(slab->used < slab->started && slab->started <= slab->capacity);
    ASSERT(!slab->records[block].tally);
    if (++slab->used == slab->capacity)
        slice_list_remove(&slabs->with_room[size_class], slab);
    object->record = &slab->records[block];
    object->record->size = object->size;
    return slice_memory(slab) + (size_t)block * slab->block_size;
}

static void *allocate_large(struct slabs *slabs, size_t alignment, struct object *object)
{
    struct slice *extent = slices_take(slices_for(object->size));
    if (!extent)
        return NULL;
    extent->block_size = 0;
    extent->large_size = object->size;
    extent->like_mapping = object->size + alignment >= SMALLEST_MAPPING;
    extent->large_record.tally = 0;
    extent->owner = slabs;
    object->record = &extent->large_record;
    return slice_memory(extent);
}

void *slabs_allocate(struct slabs *slabs, size_t size, size_t alignment, struct object *object)
{
    size_t room = size;
    /* Blocks whose size is a power of two are aligned to it. */
    if (alignment > CELL_SPAN && size <= SLABS_MAX_SMALL)
        for (room = alignment; room < size;)
            room *= 2;
    object->size = size;
    void *address = room <= SLABS_MAX_SMALL ? allocate_small(slabs, class_of(room), object)
                                            : allocate_large(slabs, alignment, object);
    if (address)
        object->cells = cells_of(address);
    return address;
}

bool slabs_find(const void *address, struct object *object)
{
    struct slice *extent = slice_of(address);
    const uint64_t offset = (uintptr_t)address % SLICE_SIZE;
    if (!extent->block_size) {
        *object = (struct object){&extent->large_record, cells_of(address), extent->large_size};
        return offset == 0 && object->record->tally;
    }
    const uint32_t block = block_at(extent, offset);
    if (block >= extent->started || (uint64_t)block * extent->block_size != offset)
        return false;
    *object =
        (struct object){&extent->records[block], cells_of(address), extent->records[block].size};
    return object->record->tally;
}

const struct record *slabs_record_around(const void *address)
{
    const struct slice *slab = slice_of(address);
    if (!slab->owner || !slab->block_size)
        return NULL;
    const uint32_t block = block_at(slab, (uintptr_t)address % SLICE_SIZE);
    return block < slab->started ? &slab->records[block] : NULL;
}

/* The program's madvise, mprotect and mlock end with a block that glibc would have unmapped. */
static void free_large(struct slice *extent)
{
    char *memory = slice_memory(extent);
    const size_t size = extent->length * SLICE_SIZE;
    const bool keeps_pages = extent->large_size <= largest_kept;
    if (!keeps_pages && extent->large_size < ALWAYS_DISCARDED)
        largest_kept = extent->large_size;
    const bool ready = keeps_pages && (!extent->like_mapping || kernel_forget_advice(memory, size));
    if (ready || slices_renew(extent))
        slices_give(extent);
}

void slabs_free(void *address, struct object object)
{
    struct slice *extent = slice_of(address);
    object.record->tally = 0;
    if (!extent->block_size) {
        free_large(extent);
        return;
    }
    *(uintptr_t *)address = mark_of(address);
    /* A forked child takes a block with a tally for live, and trusts the rest of its record. */
    atomic_signal_fence(memory_order_seq_cst);
    list_free_block(extent, object.record - extent->records);
    struct slice **with_room = &extent->owner->with_room[extent->size_class];
    if (extent->used + 1 == extent->capacity) {
        slice_list_push(with_room, extent);
    } else if (!extent->used && (extent->previous || extent->next)) {
        slice_list_remove(with_room, extent);
        slices_give(extent);
    }
}

void slabs_leave_room(void *address)
{
    struct slice *extent = slice_of(address);
    if (!extent->block_size && extent->length > 1)
        slices_extend(extent, extent->length + extent->length / 2);
}

bool slabs_resize(void *address, size_t size, struct object *object)
{
    struct slice *extent = slice_of(address);
    if (extent->block_size) {
        if (size > SLABS_MAX_SMALL || class_of(size) != extent->size_class)
            return false;
        object->record->size = size;
    } else {
        const bool overflows = slices_for(size) > extent->length;
        if (size < extent->large_size / 2 ||
            (overflows && !slices_extend(extent, slices_for(size))))
            return false;
        if (overflows)
            slabs_leave_room(address);
        extent->large_size = size;
        extent->like_mapping |= size >= SMALLEST_MAPPING;
    }
    object->size = size;
    return true;
}

static void recover_slab(struct slabs *slabs, struct slice *slab)
{
    slab->used = slab->started;
    slab->first_free = NO_BLOCK;
    slab->marks_lost = true;
    for (uint32_t block = 0; block < slab->started; block++) {
        if (!slab->records[block].tally)
            list_free_block(slab, block);
    }
    if (slab->used < slab->capacity)
        slice_list_push(&slabs->with_room[slab->size_class], slab);
}

void slabs_recover(struct slabs *slabs)
{
    *slabs = (struct slabs){0};
    for (struct slice *slice = recorded.slices; slice < slices_end(); slice++)
        if (slice->owner == slabs && slice->block_size)
            recover_slab(slabs, slice);
}

static void visit_block(struct slice *slab, uint32_t block, object_visitor *visit, void *argument)
{
    struct record *record = &slab->records[block];
    cell *cells = cells_of(slice_memory(slab) + (size_t)block * slab->block_size);
    if (record->tally)
        visit((struct object){record, cells, record->size}, argument);
}

/* Most of a large program's memory is untouched in any one epoch, so this runs over the cells
 * alone. */
static void visit_touched(struct slice *slab, object_visitor *visit, void *argument)
{
    const cell *cells = cells_of(slice_memory(slab));
    const size_t per_block = slab->block_size / CELL_SPAN;
    const size_t end = slab->started * per_block;
    for (size_t at = 0; at < end;) {
        if (at + 4 <= end && !(cells[at] | cells[at + 1] | cells[at + 2] | cells[at + 3])) {
            at += 4;
            continue;
        }
        if (!cells[at++])
            continue;
        const uint32_t block = block_at(slab, (at - 1) * CELL_SPAN);
        visit_block(slab, block, visit, argument);
        at = (block + 1) * per_block;
    }
}

static void visit_extent(struct slice *extent, enum visit_scope scope, object_visitor *visit,
                         void *argument)
{
    if (!extent->block_size) {
        if (extent->large_record.tally)
            visit((struct object){&extent->large_record, cells_of(slice_memory(extent)),
                                  extent->large_size},
                  argument);
    } else if (scope == VISIT_TOUCHED) {
        visit_touched(extent, visit, argument);
    } else {
        for (uint32_t block = 0; block < extent->started; block++)
            visit_block(extent, block, visit, argument);
    }
}

void slabs_visit(const struct slabs *slabs, enum visit_scope scope, object_visitor *visit,
                 void *argument)
{
    for (struct slice *slice = recorded.slices, *end = slices_end(); slice < end; slice++)
        if (slice->owner == slabs)
            visit_extent(slice, scope, visit, argument);
}
