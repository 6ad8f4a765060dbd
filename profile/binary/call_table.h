/* The call table: what a training build records of each call that it makes, so that a return
 * address gives its inline stack without debug information. */
#ifndef CALLSITE_PROFILE_BINARY_CALL_TABLE_H
#define CALLSITE_PROFILE_BINARY_CALL_TABLE_H

#include <libelf.h>

#include "profile/base/failure.h"
#include "profile/model/profile.h"

struct call_table;

struct inline_frame {
    struct function function;
    struct call call;
};

/* Reads and checks the whole table; `path` names the file in messages. A file without a table
 * gives an empty one, and a damaged table gives NULL. `elf` must outlive the result. */
struct call_table *call_table_open(Elf *elf, const char *path, struct failure *failure);
void call_table_close(struct call_table *table);

/* The number of call instructions in the table. */
size_t call_table_size(const struct call_table *table);

/* Finds a return address, as the ELF file numbers it. Returns false for code that was not rebuilt.
 * Otherwise `frames` is the inline stack, innermost first, valid until the next call; its strings
 * last as long as the table. `depth` is 0 for a call that the source does not make, as in a thunk:
 * such an address adds nothing to a context. */
bool call_table_find(struct call_table *table, uint64_t return_address,
                     const struct inline_frame **frames, size_t *depth);

#endif
