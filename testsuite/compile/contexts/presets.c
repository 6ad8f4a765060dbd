/* Counts in the profile become presets, for the contexts that were seen. */
// plugin: use=%S/presets.profile
// remark: presets\.c:13:.*hint notcold,short-lived
// remark: presets\.c:14:.*hint (not|)(cold|hot),long-lived.*grows
// remark: presets\.c:15:.*hint notcold$
#include <stdlib.h>

void keep(void *object);

/* The profile lacks the third call. */
void run(size_t size)
{
    keep(malloc(size));
    keep(calloc(size, 1));
    keep(valloc(size));
}
