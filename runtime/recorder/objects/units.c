#include "runtime/recorder/objects/units.h"

#include "runtime/recorder/base/owned_lock.h"

static struct owned_lock lock;

/* What every unit holds. Its `next` is the first of them. */
static struct training_unit model;

void units_attach(struct training_unit *unit, uintptr_t countdown)
{
    lock_take(&lock);
    *unit = model;
    unit->countdown = countdown;
    atomic_signal_fence(memory_order_seq_cst);
    model.next = unit;
    lock_release(&lock);
}

void units_detach(struct training_unit *unit)
{
    lock_take(&lock);
    struct training_unit *before = &model;
    while (before->next && before->next != unit)
        before = before->next;
    if (before->next)
        before->next = unit->next;
    lock_release(&lock);
}

void units_set_range(uintptr_t start, size_t size, cell *cells)
{
    lock_take(&lock);
    model.start = start;
    model.cells = cells;
    for (struct training_unit *unit = &model; unit; unit = unit->next)
        unit->size = size;
    lock_release(&lock);
}

void units_set_tick(unsigned tick)
{
    lock_take(&lock);
    for (struct training_unit *unit = &model; unit; unit = unit->next)
        unit->tick = (cell)1 << (CELL_TICK_SHIFT + tick);
    lock_release(&lock);
}

void units_recover(void)
{
    lock_release(&lock);
}
