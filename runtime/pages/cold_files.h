/* The `cold_dir` setting. Each zone of the cold arena is a nameless file of its own, so the kernel
 * frees a file's disk space when the last process unmaps it, and no descriptor is needed.
 *
 * A zone starts as a shared mapping, whose pages the kernel may write out and drop. To freeze it is
 * to put a private mapping of the same file in its place, in one step. From then on the file never
 * changes: its pages can still be dropped, a write makes a copy that stays in RAM, and fork keeps
 * both sides apart. There is no way back, since a running thread's writes cannot be held up, so a
 * frozen zone gets a new file only once it is empty. */
#ifndef CALLSITE_COLD_FILES_H
#define CALLSITE_COLD_FILES_H

#include "runtime/pages/range.h"

/* Set for good before the first file is made. */
extern _Atomic bool cold_files_wanted __attribute__((visibility("hidden")));

/* For an address in the range. */
static inline enum backing backing_at(const void *address)
{
    return relaxed_load(&cold_files_wanted) ? atomic_load(&range_cold_zone(address)->backing)
                                            : BACKING_NONE;
}

/* Whether any of these addresses, which may lie anywhere, is in a zone that has a file. */
bool cold_files_touch(struct extent memory);

/* Whether the setting is given and the last attempt to make a file did not fail. */
bool cold_files_work(void);

/* The size of all of this process's files, holes included. */
size_t cold_files_size(void);

/* For a zone that is all free; the caller holds LOCK_PAGES. The first gives it a new file, and says
 * why if it is the first to fail. The second takes its file away. After either the zone holds
 * zeros, but a failure of the second may leave nothing mapped. */
bool cold_files_attach(struct extent zone);
bool cold_files_drop(struct extent zone);

/* Gives back the RAM of free pages in one zone with a file, and tells whether they now hold zeros,
 * in which case their disk space is gone too. */
bool cold_files_discard(struct extent pages);

/* Precedes the first write to memory that was discarded. If the disk has no room for it any more,
 * its zone is frozen, and needs none. */
void cold_files_reserve(struct extent memory);

/* Freezes the zones that this memory lies in. Protection and locks stay as they are. */
void cold_files_freeze(struct extent memory);

/* The same before the program changes a mapping, at any address. The second tells of that later. */
void cold_files_freeze_for_change(struct extent memory);
bool cold_files_are_altered(struct extent memory);

/* For pages in frozen zones that have been replaced with others, which costs mappings. */
void cold_files_note_detached(struct extent pages);
bool cold_files_is_detached(const char *page);
bool cold_files_have_mappings_to_spare(void);

/* A shared mapping of a zone's file, or NULL. It may be gone by the time it is used. The second
 * takes the pages out of it again, unless it is the zone itself. */
char *cold_files_view(struct extent zone);
void cold_files_empty_view(struct extent zone);

/* Around anything that copies the process; safe in a signal handler. The first freezes every zone,
 * and until the second no file is made. */
void cold_files_begin_fork(void);
void cold_files_end_fork(bool in_child);

#endif
