/* Makes pages of cold files behave as anonymous ones. All of these take whole pages that the caller
 * owns, and fail only if the system refuses. */
#ifndef CALLSITE_COLD_PAGES_H
#define CALLSITE_COLD_PAGES_H

#include "runtime/pages/range.h"

/* Pages that the kernel has just dropped show their file's bytes again. This makes them zeros, and
 * keeps their protection, locks and advice. Pages in no cold file are left alone. */
bool cold_pages_clear(struct extent pages);

/* Turns those that are in cold files into anonymous memory, and keeps all of that and their bytes.
 */
bool cold_pages_detach(struct extent pages);

/* For cold pages, which then are as if they were newly mapped. */
bool cold_pages_renew(struct extent pages);

#endif
