/* A library whose objects have SIZE bytes. FRAME sets the size of its stack frame. */
#include <stdlib.h>

#ifndef SIZE
#define SIZE 40
#define FRAME 8
#endif

long *make_object(void)
{
    volatile unsigned char frame[FRAME];
    frame[0] = 1;
    long *object = malloc(SIZE);
    *(volatile long *)object = frame[0];
    return object;
}
