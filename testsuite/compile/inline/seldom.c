/* With a profile, only the sites that ran often get an inline path. */
// requires: x86_64
// plugin: use=%S/seldom.profile
// remark: seldom\.c:14:.*rewrote malloc inline
// remark: seldom\.c:15:.*no inline path for calloc: it seldom ran in training
// remark: seldom\.c:20:.*no inline path for malloc: it seldom ran in training
#include <stdlib.h>

void keep(void *object);

/* The profile knows this function, and not the next. */
void run(void)
{
    keep(malloc(32));
    keep(calloc(1, 32));
}

void unseen(void)
{
    keep(malloc(32));
}
