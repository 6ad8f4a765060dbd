#include <stdio.h>
#include <stdlib.h>

#include "note.h"

char *note_create(int number)
{
    char *note = malloc(32);
    if (note)
        snprintf(note, 32, "note %d", number);
    return note;
}
