/* The memory of a live process, added up by placement from /proc/PID/smaps. */
#ifndef CALLSITE_TOOL_PROCESS_FOOTPRINT_H
#define CALLSITE_TOOL_PROCESS_FOOTPRINT_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum area_kind {
    AREA_COLD,      /* The cold placement. */
    AREA_COLOURED,  /* The coloured placement. */
    AREA_REGION,    /* The regions of one name. */
    AREA_ANONYMOUS, /* The ordinary heap is among it. */
    AREA_OTHER,     /* Files, the main stack and the kernel's pages. */
};

struct usage {
    uint64_t size; /* Without address space that is only reserved. */
    uint64_t resident;
    uint64_t anonymous; /* The resident part that is in no file. */
    uint64_t swapped;
    uint64_t touched;
};

struct area {
    enum area_kind kind;
    char *name; /* "" unless the runtime named it. */
    struct usage usage;
};

struct footprint {
    struct area *areas; /* Sorted by kind and name. */
    size_t count;
    struct usage total;
    bool has_runtime;
};

/* These return false and set errno on failure; ESRCH means that there is no such process. */
bool footprint_read(pid_t process, struct footprint *footprint);
bool footprint_forget_touches(pid_t process);

struct usage footprint_cold(const struct footprint *footprint);

void footprint_release(struct footprint *footprint);

#endif
