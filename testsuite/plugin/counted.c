/* Which of these two sites is rare, only a run can tell. */
#include <stdlib.h>

static void *volatile object;

__attribute__((noipa)) static void serve(int request)
{
    if (request % 1000 == 0)
        object = calloc(1, 8);
    else
        object = malloc(8);
    free(object);
}

int main(void)
{
    for (int request = 0; request < 5000; request++)
        serve(request);
    return 0;
}
