/* Describes addresses in code that was not rebuilt, from DWARF or else from ELF symbols. */
#ifndef CALLSITE_PROFILE_BINARY_DEBUG_INFO_H
#define CALLSITE_PROFILE_BINARY_DEBUG_INFO_H

#include "profile/binary/binary_finder.h"
#include "profile/binary/call_table.h"

/* `debug_file` may be one that was not found. Both must outlive the result. */
struct debug_info *debug_info_open(const struct binary *binary, const struct binary *debug_file);
void debug_info_close(struct debug_info *info);

/* Returns the depth of a return address's inline stack, or 0 if nothing is known. The frames are
 * innermost first and have no unit. They are valid until the next call. */
size_t debug_info_find(struct debug_info *info, uint64_t return_address,
                       const struct inline_frame **frames);

#endif
