/* The translation units of training code that are loaded. Each holds a copy of what its inline
 * code needs, which is kept current here. */
#ifndef CALLSITE_RECORDER_UNITS_H
#define CALLSITE_RECORDER_UNITS_H

#include <stddef.h>
#include <stdint.h>

#include "runtime/abi.h"

/* A cell describes CELL_SPAN bytes of one object. Its low half counts accesses, and its high half
 * has a bit for each tick of the epoch in which there was one. */
typedef unsigned long long cell;
#define CELL_SPAN ((size_t)1 << ABI_CELL_SHIFT)
#define CELL_TICK_SHIFT 32

void units_attach(struct training_unit *unit, uintptr_t countdown);
void units_detach(struct training_unit *unit);

/* Only the size may change once a unit is attached. */
void units_set_range(uintptr_t start, size_t size, cell *cells);
void units_set_tick(unsigned tick);

/* In a forked child. The list is always whole; the caller sets the range and the tick again. */
void units_recover(void);

#endif
