/* What rebuilt code and the runtime agree on. Compiled programs depend on every value and
 * sequence here, so none may change: a changed contract gets a new name or a new bit.
 *
 * Rebuilt code names the runtime's functions weakly and calls one only if its address is not
 * null. None of them throws. The plugin's slots are pointer-sized and start at 0.
 */
#ifndef CALLSITE_ABI_H
#define CALLSITE_ABI_H

#include "callsite.h"

/* The hint word. Bits 0 to 9 are public, in <callsite.h>. */
#define HINT_HOTNESS 0xffUL
#define HINT_LIFETIME (CALLSITE_SHORT_LIVED | CALLSITE_LONG_LIVED)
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

/* Allocation, inline, on x86-64 with 64-bit pointers. A negative slot is an offset from the
 * thread pointer; `tls[x]` is a volatile pointer-sized access at that offset. A row is an array
 * of list heads, indexed by (size + 15) / 16 for sizes up to ABI_ROW_MAX_SIZE. Larger sizes,
 * and alignments above ABI_GRANULE, always make the call.
 *
 *     list = slot;                                   if (list >= 0) goto call;
 *     with HINT_FOLLOWS_CONTEXT:                     list += tls[list + ABI_CONTEXT_WORD];
 *     with that bit, or without HINT_CONSTANT_SIZE:  list += 8 * ((size + 15) / 16);
 *     object = tls[list];                            if (!object) goto call;
 *     tls[list] = *(void *volatile *)object;
 *
 * Release, inline, of an object whose size is probably a known constant. The size only picks
 * the list: lying in the same window as its head is what makes the push right.
 *
 *     list = slot;
 *     if (list < 0) {
 *         head = tls[list];
 *         if ((object ^ head) - 1 < ABI_RELEASE_WINDOW - 1) {
 *             *(void *volatile *)object = head;  tls[list] = object;  goto done;
 *         }
 *     } else if (list == 0) callsite_bind_release(&slot, size, callee);
 *     the original call;
 */
#define ABI_GRANULE 16
#define ABI_ROW_MAX_SIZE 512
#define ABI_CONTEXT_WORD (-8)
#define ABI_RELEASE_WINDOW 32768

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

/* Leaves a release slot nonzero: negative if `callee` is the runtime's own free or delete. */
void callsite_bind_release(void **slot, size_t size, const void *callee);

/* Sets the context word from the hint's hotness, until the token goes to callsite_context_leave. */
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
