/* Writes one file of the raw format so that it appears whole or not at all. Safe in a signal
 * handler; there is one such file at a time. */
#ifndef CALLSITE_RECORDER_RAW_FILE_H
#define CALLSITE_RECORDER_RAW_FILE_H

#include <stddef.h>
#include <stdint.h>

/* Creates the folders that are missing from `path`, which must last until raw_file_close. An error
 * in any of these is kept for raw_file_close. */
void raw_file_open(const char *path);

void raw_file_text(const char *text);
void raw_file_path(const char *path);

/* Writes `before`, then the number in base 10 or 16 with at least `width` digits. */
void raw_file_number(const char *before, uint64_t value, unsigned base, unsigned width);

/* Adds the closing line and puts the file in place. Returns 0 or an error number. */
int raw_file_close(void);

#define NUMBER_SIZE 24

/* Returns where in `text` the number starts. */
const char *format_number(char text[NUMBER_SIZE], uint64_t value, unsigned base, unsigned width);

#endif
