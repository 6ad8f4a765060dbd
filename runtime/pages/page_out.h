/* Moving cold memory out of RAM: to its files, or else to swap. Nothing here changes what memory
 * holds, so it does no harm if that is freed or unmapped meanwhile. */
#ifndef CALLSITE_PAGE_OUT_H
#define CALLSITE_PAGE_OUT_H

#include "runtime/pages/range.h"

/* Applies the `cold_advice` setting, which is given, to cold memory that has been filled. */
void page_out_filled(struct extent memory);

void page_out_all(void);

struct file_residency {
    size_t cached;    /* The files' pages that are in RAM, whether they are mapped or not. */
    size_t paged_out; /* Spans and large objects in files, as far as they are not in RAM. */
};

struct file_residency page_out_measure(void);

#endif
