/* khugepaged fills every zone that asks for huge pages and has one page in memory. So a zone of
 * that arena is split, which withdraws the advice, before part of it is released. It gets the
 * advice back once it is empty or full again. The caller holds LOCK_PAGES. */
#ifndef CALLSITE_ZONES_H
#define CALLSITE_ZONES_H

#include "runtime/pages/runs.h"

/* False if these free pages lie in a huge page that has fewer than `enough` such bytes. */
bool zone_is_worth_splitting(struct extent pages, size_t enough);

/* The pages lie in one zone. */
void zone_prepare_release(struct extent pages);

/* Follows the taking of memory that was not all dirty. */
void zones_note_use(struct extent run);

#endif
