#ifndef NOTE_H
#define NOTE_H

#ifdef __cplusplus
extern "C" {
#endif

char *note_create(int number);

#ifdef __cplusplus
}
#endif

#endif
