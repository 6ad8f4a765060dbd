/* When the zones of the cold arena get and lose their files, and where new cold data goes once some
 * are frozen. Without the `cold_dir` setting these do nothing. */
#ifndef CALLSITE_COLD_ARENA_H
#define CALLSITE_COLD_ARENA_H

#include "runtime/pages/cold_files.h"

/* The caller of these holds LOCK_PAGES. The first is range_extend for this arena. The second
 * precedes the taking of a run, and the third follows its return. */
struct extent cold_arena_extend(size_t size);
void cold_arena_prepare(struct extent run);
void cold_arena_tidy(struct extent run);

/* Data that is written to a frozen zone cannot leave RAM. So its free runs are left alone, at a
 * cost in disk space, as long as this holds for the most that has been cold. */
bool cold_arena_spares_frozen_runs(size_t peak);

/* Whether to take a new span rather than refill a frozen one, which gives that time to empty. Each
 * yes costs a span of RAM, and the second call pays one back. `live` bytes are cold. */
bool cold_arena_spares_frozen_span(size_t live, size_t peak);
void cold_arena_note_emptied_span(void);

#endif
