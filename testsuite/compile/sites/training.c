// plugin: generate
// remark: rewrote malloc as a call
// remark: no inline path for malloc: this is a training build
// no-asm: callsite_wrapper_enter|callsite_bind_list
#include <stdlib.h>

void keep(void *object);
void *wrapper(size_t size) __attribute__((malloc));

void use(void)
{
    void *object = malloc(8);
    keep(object);
    free(object);
    keep(wrapper(8));
}
