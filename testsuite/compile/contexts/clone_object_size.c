/* A clone with one caller would learn `choice`, and get another answer than the original. */
// plugin: use=%S/clone_object_size.profile
// remark: asks for object sizes
// run:
// output: ^size 30$
#include <stdio.h>
#include <stdlib.h>

char small[10], large[30];
void *volatile kept;

__attribute__((noinline)) size_t measure(int choice)
{
    kept = malloc(48);
    return __builtin_object_size(choice ? small : large, 0);
}

__attribute__((noinline)) void busy(void)
{
    measure(0);
}

int main(void)
{
    printf("size %zu\n", measure(1));
    return 0;
}
