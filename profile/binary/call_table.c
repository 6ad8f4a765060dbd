#include "profile/binary/call_table.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/binary/call_table_format.h"
#include "profile/binary/elf_file.h"

#define FIELD_SIZE sizeof(uint32_t)

struct entry {
    uint64_t return_address;
    size_t frame; /* An offset into `frames`. */
};

struct call_table {
    struct section frames;
    struct entry *entries; /* Sorted. */
    size_t entry_count;
    struct inline_frame *stack;
    size_t stack_capacity;
};

static bool holds_record(const struct section *frames, size_t offset, size_t fields)
{
    return offset <= frames->size && frames->size - offset >= fields * FIELD_SIZE;
}

static uint32_t field(const struct section *frames, size_t record, size_t index)
{
    return section_number(frames, record + index * FIELD_SIZE);
}

/* References lead strictly backwards, so no chain of them can loop. */
static bool follow(const struct section *frames, size_t record, size_t index, size_t *target)
{
    const uint32_t distance = field(frames, record, index);
    *target = record - distance;
    return distance > 0 && distance <= record;
}

static bool read_string(const struct section *frames, size_t record, size_t index,
                        const char **text)
{
    size_t start = 0;
    if (!follow(frames, record, index, &start))
        return false;
    *text = frames->bytes + start;
    return memchr(*text, '\0', record - start) != NULL;
}

static bool read_function(const struct section *frames, size_t record, struct function *function)
{
    if (!holds_record(frames, record, FUNCTION_FIELDS))
        return false;
    function->line = field(frames, record, FUNCTION_LINE);
    function->rebuilt = true;
    return read_string(frames, record, FUNCTION_NAME, &function->name) && *function->name &&
           read_string(frames, record, FUNCTION_UNIT, &function->unit) &&
           read_string(frames, record, FUNCTION_FILE, &function->file);
}

static bool read_frame(const struct section *frames, size_t record, struct inline_frame *frame)
{
    frame->call.line_offset = (int32_t)field(frames, record, FRAME_LINE_OFFSET);
    frame->call.column = field(frames, record, FRAME_COLUMN);
    frame->call.ordinal = field(frames, record, FRAME_ORDINAL);
    frame->call.siblings = field(frames, record, FRAME_SIBLINGS);
    size_t function = 0;
    return read_string(frames, record, FRAME_CALLEE, &frame->call.callee) &&
           follow(frames, record, FRAME_FUNCTION, &function) &&
           read_function(frames, function, &frame->function);
}

/* Leaves the stack that starts at `record` in the table. Returns false if it is damaged. */
static bool read_stack(struct call_table *table, size_t record, size_t *depth)
{
    const struct section *frames = &table->frames;
    for (*depth = 0; holds_record(frames, record, FRAME_FIELDS); ++*depth) {
        if (!field(frames, record, FRAME_FUNCTION))
            return true;
        RESERVE(table->stack, table->stack_capacity, *depth + 1);
        if (!read_frame(frames, record, &table->stack[*depth]) ||
            !follow(frames, record, FRAME_OUTER, &record))
            break;
    }
    return false;
}

static int compare_entries(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    if (a->return_address != b->return_address)
        return a->return_address < b->return_address ? -1 : 1;
    return COMPARE(a->frame, b->frame);
}

static int compare_address(const void *address, const void *entry)
{
    const uint64_t wanted = *(const uint64_t *)address;
    const uint64_t found = ((const struct entry *)entry)->return_address;
    return COMPARE(wanted, found);
}

static uint64_t address_at(const struct section *entries, size_t offset)
{
    return entries->address + offset + (uint64_t)(int64_t)(int32_t)section_number(entries, offset);
}

static bool read_entries(struct call_table *table, const struct section *entries)
{
    if (entries->size % (2 * FIELD_SIZE))
        return false;
    table->entry_count = entries->size / (2 * FIELD_SIZE);
    table->entries = allocate(table->entry_count, sizeof *table->entries);
    for (size_t i = 0; i < table->entry_count; i++) {
        struct entry *entry = &table->entries[i];
        entry->return_address = address_at(entries, 2 * i * FIELD_SIZE);
        entry->frame = address_at(entries, (2 * i + 1) * FIELD_SIZE) - table->frames.address;
        size_t depth = 0;
        if (!read_stack(table, entry->frame, &depth))
            return false;
    }
    qsort(table->entries, table->entry_count, sizeof *table->entries, compare_entries);
    return true;
}

struct call_table *call_table_open(Elf *elf, const char *path, struct failure *failure)
{
    struct call_table *table = allocate(1, sizeof *table);
    struct section entries;
    if (section_read(elf, section_named(elf, CALL_TABLE_ENTRIES), &entries) &&
        section_read(elf, section_named(elf, CALL_TABLE_FRAMES), &table->frames) &&
        read_entries(table, &entries))
        return table;
    failure_set(failure, path, 0, "its call table is damaged; build it again");
    call_table_close(table);
    return NULL;
}

void call_table_close(struct call_table *table)
{
    if (!table)
        return;
    free(table->entries);
    free(table->stack);
    free(table);
}

size_t call_table_size(const struct call_table *table)
{
    return table->entry_count;
}

bool call_table_find(struct call_table *table, uint64_t return_address,
                     const struct inline_frame **frames, size_t *depth)
{
    const struct entry *entry = bsearch(&return_address, table->entries, table->entry_count,
                                        sizeof *table->entries, compare_address);
    if (!entry)
        return false;
    read_stack(table, entry->frame, depth);
    *frames = table->stack;
    return true;
}
