#include <stdlib.h>

#include "batch.h"

static void two_sites(struct batch *batch, int i)
{
    batch->idle[i] = malloc(OBJECT_SIZE);
    batch->busy[i] = malloc(OBJECT_SIZE);
}

const struct scenario scenarios[] = {{"two_sites", two_sites}, {NULL, NULL}};
