#include "runtime/colours/batch.h"

#include "runtime/os/kernel.h"
#include "runtime/os/settings.h"

char *batch_map(size_t size)
{
    char *memory = kernel_map_aligned(size, HUGE_PAGE_SIZE);
    if (!memory)
        return NULL;
    /* A huge page is quick to get, and is never made of the pages that were just rejected. */
    kernel_use_huge_pages(memory, size, settings()->huge_pages);
    /* In splitting one, the kernel would drop each page that is all zero. */
    for (size_t offset = 0; offset < size; offset += COLOUR_PAGE)
        memory[offset] = 1;
    /* This advice splits it, so that a page which is kept does not hold on to the rest. */
    for (size_t offset = 0; offset < size; offset += HUGE_PAGE_SIZE)
        kernel_advise(memory + offset, COLOUR_PAGE, MADV_COLD);
    kernel_use_huge_pages(memory, size, false);
    return memory;
}
