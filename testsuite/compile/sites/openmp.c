// flags: -O2 -fopenmp
// remark: rewrote malloc inline
// run:
#include <stdlib.h>

int main(void)
{
    static long *objects[4000];
#pragma omp parallel for num_threads(3)
    for (int i = 0; i < 4000; i++) {
        objects[i] = malloc(sizeof(long));
        *objects[i] = i;
    }
    long sum = 0;
    for (int i = 0; i < 4000; i++) {
        sum += *objects[i];
        free(objects[i]);
    }
    return sum != 3999 * 2000;
}
