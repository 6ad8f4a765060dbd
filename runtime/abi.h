/* What rebuilt code and the runtime agree on. Compiled programs depend on every value and
 * sequence here, so none may change: a changed contract gets a new name or a new bit.
 *
 * Rebuilt code names the runtime's functions weakly and calls one only if its address is not
 * null. None of them throws. The plugin's slots start at 0, and are pointer-sized unless
 * HINT_LIST_SLOT says more.
 */
#ifndef CALLSITE_ABI_H
#define CALLSITE_ABI_H

#include <stdint.h>

#include "callsite.h"

/* The hint word. HINT_PUBLIC is what <callsite.h> offers. */
#define HINT_HOTNESS 0xffUL
#define HINT_LIFETIME (CALLSITE_SHORT_LIVED | CALLSITE_LONG_LIVED)
#define HINT_PUBLIC (HINT_HOTNESS | HINT_LIFETIME | CALLSITE_POLLUTING)
/* The plugin made this call: it passes `callee`, and makes the original call on NULL. */
#define HINT_REWRITTEN (1UL << 10)
/* Every call passes the same size. */
#define HINT_CONSTANT_SIZE (1UL << 11)
/* The site serves many contexts, so the context word decides for it. */
#define HINT_FOLLOWS_CONTEXT (1UL << 12)
/* The site runs once or on an unlikely path, so it is not worth watching. */
#define HINT_RARE (1UL << 13)
/* The lifetime is the compiler's guess, which the online profiler may overrule. */
#define HINT_GUESSED (1UL << 14)
/* The site's objects are usually enlarged by realloc. */
#define HINT_GROWS (1UL << 15)
/* The base-2 logarithm of the bytes that the site kept alive in training; 0 if unknown. */
#define HINT_VOLUME_SHIFT 16
#define HINT_VOLUME (0x3fUL << HINT_VOLUME_SHIFT)
/* The slot is followed by a list slot. */
#define HINT_LIST_SLOT (1UL << 22)
/* With CALLSITE_POLLUTING: the objects are passed through in order of address. */
#define HINT_STREAMED (1UL << 24)
#define HINT_POLLUTION (CALLSITE_POLLUTING | HINT_STREAMED)

/* A thread's list of free blocks of one size, all in one stretch of memory. A block starts at
 * `memory + offset` exactly if `offset * scale < bound`, modulo 2^64. That one test tells an empty
 * list, a forged link, and a pointer that is foreign, misaligned or inside a block. */
struct free_list {
    uint64_t head; /* The first block's offset. */
    uint64_t scale;
    uint64_t bound;
    char *memory;
    uint64_t key; /* Random. */
};

struct free_block {
    uint64_t link;  /* The key plus the next block's offset. */
    uint64_t stamp; /* The key. */
};

/* Leads inline code, on x86-64 with 64-bit pointers, to the calling thread's list. `tls[x]` is the
 * word at that offset from the thread pointer. The slot and that word are read anew each time. A
 * row is an array of lists, indexed by (size + 15) / 16 for sizes up to ABI_ROW_MAX_SIZE. Larger
 * sizes, and alignments above ABI_GRANULE, always make the call.
 *
 * Allocation:
 *
 *     thread = slot.thread;                          if (!thread) goto call;
 *     list = tls[thread] + slot.list;
 *     with HINT_FOLLOWS_CONTEXT, or without HINT_CONSTANT_SIZE:
 *         list += ABI_LIST_SIZE * ((size + 15) / 16);
 *     if (list->head * list->scale >= list->bound) goto call;
 *     object = list->memory + list->head;
 *     list->head = object->link - list->key;  object->stamp = 0;
 *
 * Release of an object whose size is probably a known constant. The size only picks the list:
 * being one of its blocks is what makes the push right.
 *
 *     thread = slot.thread;
 *     if (thread) {
 *         list = tls[thread] + slot.list;  offset = object - list->memory;
 *         if (offset * list->scale < list->bound && object->stamp != list->key) {
 *             object->link = list->key + list->head;  object->stamp = list->key;
 *             list->head = offset;  goto done;
 *         }
 *     } else callsite_bind_list(&slot, size, callee);
 *     the original call;
 *
 * Older inline code follows unchecked links whenever its slot is negative, so no slot that such
 * code reads may ever be. */
struct list_slot {
    intptr_t thread;
    uintptr_t list;
};
#define ABI_GRANULE 16
#define ABI_ROW_MAX_SIZE 512
#define ABI_LIST_SIZE 64

/* A token that need not be passed to callsite_context_leave, though it may be. */
#define ABI_NO_CONTEXT (~0UL)

/* Training. Each translation unit has one of these, all zero until the recorder fills it in.
 * Before `count` accesses to the object at `address`:
 *
 *     offset = address - unit.start;
 *     if (offset < unit.size) {
 *         cell = &unit.cells[offset >> ABI_CELL_SHIFT];
 *         *cell = (*cell + count) | unit.tick;
 *     }
 *
 * At each turn of a loop, and on entering a function that may recurse. The countdown is a long:
 * on x86-64 it is tls[unit.countdown], and elsewhere unit.countdown is its address.
 *
 *     if (unit.countdown && --countdown < 0) callsite_training_step();
 *
 * On x86-64, after the cell's update for a load that may follow a pointer. So the recorder sees
 * short bursts of loads, spread evenly over the run.
 *
 *     if (countdown < ABI_WATCHED_TURNS && &callsite_training_load)
 * callsite_training_load(address);
 */
struct training_unit {
    unsigned long start;
    unsigned long size;
    unsigned long long *cells;
    unsigned long countdown;
    unsigned long long tick;
    struct training_unit *next; /* The recorder's. */
};
#define ABI_CELL_SHIFT 5
#define ABI_WATCHED_TURNS 128

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* `callee` is the address of the function that the site called before it was rewritten. Each of
 * these returns NULL, having changed nothing, when the runtime declines or has no memory.
 *
 * malloc and the unaligned forms of operator new become malloc_with_data, with `callee` as a
 * fourth argument, which is read only under HINT_REWRITTEN. Every aligned form becomes
 * aligned_alloc_with_data, which declines an alignment that is not a power of two or is smaller
 * than a pointer. Resizing to 0 bytes is declined. */
void *calloc_with_data(size_t count, size_t size, void **slot, unsigned long hint,
                       const void *callee);
void *realloc_with_data(void *object, size_t size, void **slot, unsigned long hint,
                        const void *callee);
void *reallocarray_with_data(void *object, size_t count, size_t size, void **slot,
                             unsigned long hint, const void *callee);
void *aligned_alloc_with_data(size_t alignment, size_t size, void **slot, unsigned long hint,
                              const void *callee);
char *strdup_with_data(const char *text, void **slot, unsigned long hint, const void *callee);
char *strndup_with_data(const char *text, size_t limit, void **slot, unsigned long hint,
                        const void *callee);

/* Leads the slot to a list, which stays empty unless `callee` is the runtime's free or delete. */
void callsite_bind_list(struct list_slot *slot, size_t size, const void *callee);

/* For older inline code: leaves the slot positive, which means the original call from then on. */
void callsite_bind_release(void **slot, size_t size, const void *callee);

/* Sets the context word from the hint's hotness, until the token goes to callsite_context_leave.
 * Meanwhile, the hint's HINT_POLLUTION also holds for every large object. */
unsigned long callsite_context_enter(unsigned long hint);

/* Likewise before a call to an allocation wrapper: what the wrapper allocates, in code that was
 * not rebuilt or at a site that follows the context word, belongs to the site of `slot`. A cold
 * context word stays cold. */
unsigned long callsite_wrapper_enter(void **slot, unsigned long hint);

void callsite_context_leave(unsigned long token);

/* A training unit's first constructor and last destructor call these. */
void callsite_training_attach(struct training_unit *unit);
void callsite_training_detach(struct training_unit *unit);

void callsite_training_step(void);
void callsite_training_load(const void *address);

/* Precedes a call that may end the process image without running its exit handlers. */
void callsite_training_flush(void);

/* Does nothing. Training code of release 1fb1933 calls it after changing a signal's action. */
void callsite_training_rearm(void);

/* Precedes a tail call; `frame` is the caller's canonical frame address, and the arguments take at
 * most `pushed` bytes of stack. Given a word, the caller makes an ordinary call instead, which
 * keeps its frame in sight, and zeroes the word afterwards. */
unsigned long *callsite_training_keep_frame(const void *frame, size_t pushed);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
