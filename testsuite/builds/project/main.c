#include <stdio.h>
#include <stdlib.h>

#include "note.h"

int main(void)
{
    char *note = note_create(7);
    puts(note);
    free(note);
    return 0;
}
