/* The inline path goes round the program's test for null, and joins after it. */
// flags: -O2
// flags: -O2 -g -fcompare-debug
// dump: PHI <.*object_\d+\(\d+\)>
// run:
#include <stdlib.h>

__attribute__((noipa)) static void keep(char *object, int *failures, int failed)
{
    *failures += (object == NULL) + 100 * (failed != (object == NULL));
    free(object);
}

__attribute__((noipa)) static int count_failures(size_t step)
{
    int failures = 0;
    for (size_t i = 1; i <= 1000; i++) {
        char *object = malloc(i % 100 ? 8 : step);
        if (object)
            *object = 1;
        keep(object, &failures, i % 100 == 0);
    }
    return failures;
}

int main(void)
{
    return count_failures(-1) != 10;
}
