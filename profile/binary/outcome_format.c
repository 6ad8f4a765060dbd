#include "profile/binary/outcome_format.h"

#include <endian.h>

#include "profile/base/hash.h"

uint64_t outcome_key(const struct function *function, const struct call *call)
{
    const uint32_t place[] = {htole32((uint32_t)call->line_offset), htole32(call->column),
                              htole32(call->ordinal), htole32(call->siblings)};
    const uint64_t names =
        hash_text(call->callee, hash_text(function->unit, hash_text(function->name, 0)));
    const uint64_t key = hash_bytes(place, sizeof place, names);
    return key ? key : 1;
}
