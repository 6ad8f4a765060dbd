/* The batch from which pages of known colours are being taken. What one object leaves of it serves
 * the next. The caller of these holds LOCK_COLOURS. */
#ifndef CALLSITE_STOCK_H
#define CALLSITE_STOCK_H

#include "runtime/colours/palette.h"

/* A page of that colour, which the caller may move away; or NULL if the batch has no more. */
char *stock_take(size_t colour);

/* Replaces the batch. False if there is no memory, or the kernel keeps offering rejected pages. */
bool stock_renew(void);

/* Frees the batches that were kept so that the kernel would offer others. */
void stock_release_rejects(void);

/* Frees the batch, for good. */
void stock_end(void);

#endif
