/* A census lists the calls in one function's source, as they were before any optimisation.
 *
 * It is the string of an attribute of the function, so GCC carries it into clones and through LTO,
 * and it is read in place: a header, the calls, the unmatched keys, and then the names.
 */
#ifndef CALLSITE_CALL_LIST_H
#define CALLSITE_CALL_LIST_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/profile_library.h"

/* The space keeps these from being written in a program. A function with none of them, such as a
 * thunk, is no part of any context. */
#define CENSUS_ATTRIBUTE "callsite census"
/* The profile does not know the function. */
#define UNSEEN_ATTRIBUTE "callsite unseen"
/* The function is a system library's, and its body is here only to be inlined. */
#define LIBRARY_ATTRIBUTE "callsite library"

/* An outcome_key, split because a census is aligned only for 32 bits. */
struct call_key {
    uint32_t low;
    uint32_t high;

    uint64_t value() const
    {
        return low | uint64_t(high) << 32;
    }
};

/* What the plan says of one call. It has no padding, which would leak into LTO objects. */
struct call_guidance {
    call_key key;    /* 0 unless the call was matched with one in a profile. */
    uint32_t preset; /* Bits of the hint word. */
    uint8_t seen;
    uint8_t chosen; /* An enum choice. */
    uint8_t carries_cold;
    uint8_t carries_notcold;
};

/* Calls to one callee at one place, as a macro may make, are one call. */
struct census_call {
    uint32_t line; /* 0 for a call that has no place, as some cleanups do. */
    uint32_t column;
    uint32_t callee; /* A name. */
    uint32_t ordinal;
    uint32_t siblings;
    call_guidance guidance;
};

struct census {
    uint32_t name; /* A name is an offset from the start of the census. */
    uint32_t unit;
    uint32_t file;
    uint32_t line;
    uint32_t call_count;
    uint32_t unmatched_count;

    const char *text(uint32_t offset) const
    {
        return reinterpret_cast<const char *>(this) + offset;
    }

    /* The calls, in order of line and column. */
    const census_call *begin() const
    {
        return reinterpret_cast<const census_call *>(this + 1);
    }

    const census_call *end() const
    {
        return begin() + call_count;
    }

    /* Planned calls that the source no longer has. */
    const call_key *unmatched() const
    {
        return reinterpret_cast<const call_key *>(end());
    }
};

inline int32_t line_offset(uint32_t line, uint32_t function_line)
{
    return line ? int32_t(line - function_line) : 0;
}

/* A function has one census. The origin that a constructor's variants share has one of each. */
std::vector<const census *> censuses_of(tree function);

#endif
