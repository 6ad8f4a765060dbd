#include "plugin/compiler/gcc_compat.h"

#include "plugin/rewrite/pointer_flow.h"
#include "plugin/rewrite/releases.h"
#include "plugin/rewrite/site.h"
#include "runtime/abi.h"

namespace
{

uint64_t size_from_origins(tree object)
{
    std::vector<gcall *> origins;
    if (!find_origins(object, &origins))
        return 0;
    uint64_t agreed = 0;
    for (gcall *origin : origins) {
        const allocator *callee = allocator_called(origin);
        uint64_t size = 0;
        if (!callee || !constant_size(origin, *callee, &size) || (agreed && size != agreed))
            return 0;
        agreed = size;
    }
    return agreed;
}

} // namespace

uint64_t probable_release_size(gcall *call, const allocator &callee)
{
    tree object = gimple_call_arg(call, 0);
    if (callee.kind == ALLOCATOR_ALIGNED_DELETE || TREE_CODE(object) != SSA_NAME)
        return 0;
    uint64_t size = 0;
    if (!constant_size(call, callee, &size))
        size = size_from_origins(object);
    return size <= ABI_ROW_MAX_SIZE ? size : 0;
}
