/* A call list holds the calls in one function's source, as they were before any optimization.
 *
 * It is the string of an attribute of the function, so GCC carries it into clones and through LTO,
 * and it is read in place: a header, the calls, the unmatched keys, and then the names.
 *
 * A load list has the same form. Its "calls" are the loads through pointers, and their "callees"
 * are the members that they read.
 */
#ifndef CALLSITE_PLUGIN_FRAMES_CALL_LIST_H
#define CALLSITE_PLUGIN_FRAMES_CALL_LIST_H

#include "plugin/compiler/gcc_compat.h"

#include "plugin/frames/profile_library.h"

/* The space keeps these from being written in a program, and LTO objects hold them, so they must
 * not change. A function with none of them, such as a thunk, is no part of any context. */
#define CALL_LIST_ATTRIBUTE "callsite census"
#define LOAD_LIST_ATTRIBUTE "callsite loads"
/* The profile does not know the function. */
#define UNSEEN_ATTRIBUTE "callsite unseen"
/* The function is a system library's, and its body is here only to be inlined. */
#define LIBRARY_ATTRIBUTE "callsite library"

/* An outcome_key. A call list is aligned only for 32 bits. */
struct __attribute__((packed, aligned(4))) call_key {
    uint64_t value;
};

/* In a preset, beside the bits of the hint word. */
#define PRESET_CARRIES_POLLUTION (1U << 31)

/* What the plan says of one call. Unless it is `seen`, all is 0. */
struct call_plan {
    call_key key; /* 0 unless the call was matched with one in a profile. */
    union {
        uint32_t preset; /* Bits of the hint word. */
        library::prefetch prefetch;
    };
    uint8_t seen;
    uint8_t chosen; /* An enum choice. */
    uint8_t carries_cold;
    uint8_t carries_notcold;
};

/* Calls to one callee at one place, as a macro may make, are one call. */
struct listed_call {
    uint32_t line; /* 0 for a call that has no place, as some cleanups do. */
    uint32_t column;
    uint32_t callee;  /* A name. */
    uint32_t ordinal; /* Among the `siblings` calls to that callee, from 0. */
    uint32_t siblings;
    call_plan plan;
};
static_assert(std::has_unique_object_representations_v<listed_call>,
              "padding would leak into LTO objects");

struct call_list {
    uint32_t name; /* A name is an offset from the start of the list. */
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
    const listed_call *begin() const
    {
        return reinterpret_cast<const listed_call *>(this + 1);
    }

    const listed_call *end() const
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

/* A function has one list. The origin that a constructor's variants share has one of each. */
inline std::vector<const call_list *> call_lists_of(tree function,
                                                    const char *attribute = CALL_LIST_ATTRIBUTE)
{
    std::vector<const call_list *> found;
    for (tree at = DECL_ATTRIBUTES(function); (at = lookup_attribute(attribute, at));
         at = TREE_CHAIN(at))
        found.push_back(
            reinterpret_cast<const call_list *>(TREE_STRING_POINTER(TREE_VALUE(TREE_VALUE(at)))));
    return found;
}

#endif
