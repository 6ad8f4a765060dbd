// remark: rewrote malloc as a call, hint constant-size,rare$
// remark: rewrote calloc .*, hint constant-size$
// remark: rewrote realloc .*, hint constant-size$
#include <stdlib.h>

int keep(void *object);
void *next(void);

int main(int count, char **words)
{
    keep(malloc(8));
    while (keep(calloc(1, 8))) {
    }
    /* A loop with two entries is not among GCC's loops. */
    if (count > 1)
        goto inside;
    do {
        keep(words);
    inside:
        keep(next());
    } while (keep(realloc(next(), 8)));
    return 0;
}
