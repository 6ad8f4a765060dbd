/* The layout of the call table, which the plugin writes and call_table.c reads.
 *
 * It lies in two read-only sections, which survive strip and need no dynamic relocation. Fields
 * have 32 bits, in the file's byte order, and are not aligned. A changed format gets new names.
 *
 * CALL_TABLE_ENTRIES holds two fields for each call instruction, in no order: the return address,
 * and the address of its innermost frame. Each is given as a signed distance from the field itself.
 *
 * CALL_TABLE_FRAMES holds strings and records of fields. A record refers to something
 * earlier in the section by its distance back from the record's start. A frame whose function is
 * 0 ends a stack and is no part of it.
 */
#ifndef CALLSITE_PROFILE_BINARY_CALL_TABLE_FORMAT_H
#define CALLSITE_PROFILE_BINARY_CALL_TABLE_FORMAT_H

#define CALL_TABLE_ENTRIES ".callsite.calls"
#define CALL_TABLE_FRAMES ".callsite.frames"

/* The fields of a frame's record. The first three are references. */
enum frame_field {
    FRAME_FUNCTION,
    FRAME_OUTER, /* The call that this one's function was inlined into. */
    FRAME_CALLEE,
    FRAME_LINE_OFFSET,
    FRAME_COLUMN,
    FRAME_ORDINAL,
    FRAME_SIBLINGS,
    FRAME_FIELDS
};

/* The fields of a function's record. The first three are references to strings. */
enum function_field { FUNCTION_NAME, FUNCTION_UNIT, FUNCTION_FILE, FUNCTION_LINE, FUNCTION_FIELDS };

#endif
