/* Turns the return addresses of raw profiles into frames, and adds their contexts to a profile. */
#ifndef CALLSITE_PROFILE_BINARY_SYMBOLIZER_H
#define CALLSITE_PROFILE_BINARY_SYMBOLIZER_H

#include "profile/binary/modules.h"

struct symbolizer_options {
    const char *const *folders; /* Where else to look for binaries. Ends with NULL. */
    warning_handler *warn;
    bool uncached; /* Look each address up every time, to measure what the cache is worth. */
};

struct symbolizer *symbolizer_create(struct profile *profile,
                                     const struct symbolizer_options *options);
void symbolizer_destroy(struct symbolizer *symbolizer);

/* Adds the run `weight` times. On failure the profile is as it was. */
bool symbolizer_add(struct symbolizer *symbolizer, const struct raw_profile *raw, uint64_t weight,
                    struct failure *failure);

/* How often a binary has been asked about an address. */
size_t symbolizer_lookups(const struct symbolizer *symbolizer);

#endif
