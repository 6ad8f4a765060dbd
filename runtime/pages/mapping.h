/* An object that glibc would give a mapping of its own has one here too. mremap resizes it without
 * copying, and free returns it to the system with whatever advice the program gave it. */
#ifndef CALLSITE_MAPPING_H
#define CALLSITE_MAPPING_H

#include "runtime/pages/evidence.h"

/* Whether an object of this size should have a mapping. */
bool mapping_suits(size_t size);

/* Tells of a freed object that mapping_suits had accepted, at that size. */
void mapping_note_free(size_t size);

/* Takes note of a call to mallopt that glibc has accepted. */
void mapping_obey(int parameter, int value);

/* Zeroed and at least page-aligned, or NULL. */
void *mapping_allocate(const struct request *request);

/* The same for a polluting object, which gets coloured pages as far as they can be had. */
void *mapping_allocate_coloured(const struct request *request);
bool mapping_is_polluting(const void *object);

/* 0 if the object is not a mapping. */
size_t mapping_size(void *object);

/* NULL if there is no memory; the object then stays. */
void *mapping_resize(void *object, size_t size);

/* False if the object is not a mapping. Both this and mapping_size stop the program for a pointer
 * that is just past a mapping's start, or to one that is gone. */
bool mapping_free(void *object);

/* A number that stays with a mapping, and is 0 at first. The visitor may take no lock. */
void mapping_set_holder(void *object, uint32_t holder);
void mapping_visit(void visit(uint32_t holder, size_t length, void *context), void *context);

struct mapping_usage {
    size_t count, peak_count;
    size_t live, peak;              /* Bytes, */
    size_t coloured, coloured_peak; /* and the coloured ones among them. */
};

struct mapping_usage mapping_usage(void);

#endif
