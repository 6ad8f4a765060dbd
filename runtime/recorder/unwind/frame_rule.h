/* How to step out of a frame, read once per return address from its module's .eh_frame.
 *
 * The unwinding libraries do not fit inside malloc. libgcc's takes microseconds a stack and a
 * lock under which it allocates; libunwind keeps a pipe open; neither hands out its rules.
 */
#ifndef CALLSITE_RECORDER_FRAME_RULE_H
#define CALLSITE_RECORDER_FRAME_RULE_H

#include <stdint.h>

/* What a frame's top, which is its caller's stack pointer, is found from. */
enum frame_base {
    BASE_NONE, /* The stack ends here, or cannot be followed. */
    BASE_STACK_POINTER,
    BASE_FRAME_POINTER,
    BASE_REALIGNED, /* The top is stored at an offset from the frame pointer, and the caller's
                       frame pointer at the frame pointer itself. */
};

struct frame_rule {
    enum frame_base base;
    int32_t top;            /* From the base. */
    int32_t return_address; /* From the top. */
    int32_t frame_pointer;  /* From the top; 0 if the caller's is still in its register. */
};

/* `unwind_index` is the .eh_frame_hdr of the module that holds `return_address`, or NULL. */
struct frame_rule frame_rule_find(const void *unwind_index, uintptr_t return_address);

#endif
