/* Stands in for an allocator, and is compiled without the plugin. */
#include "probe.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stdio.h>

int probe(const char *label)
{
    void *returns[64];
    const int depth = backtrace(returns, 64);
    printf("%s", label);
    for (int i = 1; i < depth; i++) {
        Dl_info symbol;
        struct link_map *module = NULL;
        if (dladdr1(returns[i], &symbol, (void **)&module, RTLD_DL_LINKMAP) && !*module->l_name)
            printf(" %lx", (unsigned long)returns[i] - module->l_addr);
    }
    return putchar('\n');
}

/* Like the recorder, this has training code keep the frames that tail calls would hide. */
unsigned long *callsite_training_keep_frame(const void *frame, size_t pushed)
{
    static unsigned long word;
    (void)frame;
    (void)pushed;
    return &word;
}
