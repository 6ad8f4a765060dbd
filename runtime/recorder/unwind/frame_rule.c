#include "runtime/recorder/unwind/frame_rule.h"

#include <dwarf.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* DWARF's numbers for the two registers. */
#if defined(__x86_64__)
enum { STACK_POINTER = 7, FRAME_POINTER = 6 };
#elif defined(__aarch64__)
enum { STACK_POINTER = 31, FRAME_POINTER = 29 };
#else
enum { STACK_POINTER = -1, FRAME_POINTER = -2 };
#endif

enum { MAX_REMEMBERED = 8 };

/* Runs one function's call frame instructions up to the address in question. */
struct interpreter {
    const uint8_t *at;
    uintptr_t location;
    uint64_t code_factor;
    int64_t data_factor;
    int64_t return_column;
    uint8_t address_encoding;
    bool augmented;
    struct frame_rule rule;
    struct frame_rule initial;
    struct frame_rule remembered[MAX_REMEMBERED];
    unsigned remembered_count;
};

#define READ(type, at) (*(type *)read_bytes(at, &(type){0}, sizeof(type)))

static void *read_bytes(const uint8_t **at, void *value, size_t size)
{
    memcpy(value, *at, size);
    *at += size;
    return value;
}

static int64_t read_leb128(const uint8_t **at, bool is_signed)
{
    uint64_t value = 0;
    unsigned shift = 0;
    uint8_t byte = 0;
    do {
        byte = *(*at)++;
        value |= (uint64_t)(byte & 0x7f) << (shift & 63);
        shift += 7;
    } while (byte & 0x80);
    if (is_signed && shift < 64 && (byte & 0x40))
        value |= ~(uint64_t)0 << shift;
    return (int64_t)value;
}

/* Reads a number in a pointer encoding, without adding the encoding's base. */
static uint64_t read_encoded(const uint8_t **at, uint8_t encoding)
{
    switch (encoding & 7) {
    case DW_EH_PE_uleb128:
        return read_leb128(at, encoding & DW_EH_PE_signed);
    case DW_EH_PE_udata2:
        return READ(uint16_t, at);
    case DW_EH_PE_udata4:
        return READ(uint32_t, at);
    case DW_EH_PE_udata8:
        return READ(uint64_t, at);
    default:
        return READ(uintptr_t, at);
    }
}

/* Finds the description of the last function that starts at or before `address`. */
static const uint8_t *search_index(const uint8_t *index, uintptr_t address, uintptr_t *start)
{
    if (!index || index[0] != 1 || index[2] != DW_EH_PE_udata4 ||
        index[3] != (DW_EH_PE_datarel | DW_EH_PE_sdata4))
        return NULL;
    const uint8_t *at = index + 4;
    read_encoded(&at, index[1]);
    size_t high = READ(uint32_t, &at);
    const struct {
        int32_t start;
        int32_t description;
    } *rows = (const void *)at;
    size_t low = 0;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if ((uintptr_t)(index + rows[middle].start) <= address)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low)
        return NULL;
    *start = (uintptr_t)(index + rows[low - 1].start);
    return index + rows[low - 1].description;
}

/* Reads a common information entry up to its instructions. A signal frame's is refused. */
static bool read_common_entry(struct interpreter *state)
{
    const uint8_t **at = &state->at;
    *at += sizeof(uint32_t);
    const uint8_t version = *(*at)++;
    const char *augmentation = (const char *)*at;
    *at += strlen(augmentation) + 1;
    state->code_factor = read_leb128(at, false);
    state->data_factor = read_leb128(at, true);
    state->return_column = version == 1 ? *(*at)++ : read_leb128(at, false);
    state->augmented = augmentation[0] == 'z';
    if (version > 3 || !state->augmented)
        return version <= 3 && !augmentation[0];

    const size_t size = read_leb128(at, false);
    const uint8_t *data = *at;
    *at += size;
    while (*++augmentation) {
        if (*augmentation == 'R') {
            state->address_encoding = *data++;
        } else if (*augmentation == 'P') {
            const uint8_t encoding = *data++;
            read_encoded(&data, encoding);
        } else if (*augmentation == 'L') {
            data++;
        } else if (*augmentation != 'B') {
            return false;
        }
    }
    return true;
}

/* An offset of 0 says that the register is not on the stack. */
static void save_register(struct interpreter *state, int64_t column, int64_t factored_offset)
{
    if (column == state->return_column)
        state->rule.return_address = factored_offset * state->data_factor;
    else if (column == FRAME_POINTER)
        state->rule.frame_pointer = factored_offset * state->data_factor;
}

static void restore_register(struct interpreter *state, int64_t column)
{
    if (column == state->return_column)
        state->rule.return_address = state->initial.return_address;
    else if (column == FRAME_POINTER)
        state->rule.frame_pointer = state->initial.frame_pointer;
}

static enum frame_base read_base(const uint8_t **at)
{
    const int64_t column = read_leb128(at, false);
    if (column == STACK_POINTER)
        return BASE_STACK_POINTER;
    return column == FRAME_POINTER ? BASE_FRAME_POINTER : BASE_NONE;
}

/* Knows the one expression that GCC emits, for a function that realigns its stack. */
static void read_top_expression(struct interpreter *state)
{
    const size_t size = read_leb128(&state->at, false);
    const uint8_t *code = state->at;
    state->at += size;
    state->rule.base = BASE_NONE;
    if (size < 3 || *code++ != DW_OP_breg0 + FRAME_POINTER)
        return;
    state->rule.top = read_leb128(&code, true);
    if (code + 1 == state->at && *code == DW_OP_deref)
        state->rule.base = BASE_REALIGNED;
}

/* Executes an instruction whose first operand is a register other than the base. */
static void describe_register(struct interpreter *state, uint8_t operation)
{
    const int64_t column = read_leb128(&state->at, false);
    if (operation == DW_CFA_restore_extended) {
        restore_register(state, column);
        return;
    }
    int64_t operand = 0;
    if (operation != DW_CFA_undefined && operation != DW_CFA_same_value)
        operand = read_leb128(&state->at, operation == DW_CFA_offset_extended_sf);
    if (operation == DW_CFA_expression || operation == DW_CFA_val_expression)
        state->at += operand;
    const bool on_stack =
        operation == DW_CFA_offset_extended || operation == DW_CFA_offset_extended_sf;
    save_register(state, column, on_stack ? operand : 0);
}

/* Executes an instruction that has no operand in its first byte. Returns false if it cannot. */
static bool execute_extended(struct interpreter *state, uint8_t operation)
{
    const uint8_t **at = &state->at;
    switch (operation) {
    case DW_CFA_nop:
    case DW_CFA_GNU_window_save: /* On AArch64 this says that the return address is signed. */
        return true;
    case DW_CFA_advance_loc1:
        state->location += READ(uint8_t, at) * state->code_factor;
        return true;
    case DW_CFA_advance_loc2:
        state->location += READ(uint16_t, at) * state->code_factor;
        return true;
    case DW_CFA_advance_loc4:
        state->location += READ(uint32_t, at) * state->code_factor;
        return true;
    case DW_CFA_def_cfa:
        state->rule.base = read_base(at);
        state->rule.top = read_leb128(at, false);
        return true;
    case DW_CFA_def_cfa_register:
        state->rule.base = read_base(at);
        return true;
    case DW_CFA_def_cfa_offset:
        state->rule.top = read_leb128(at, false);
        return true;
    case DW_CFA_def_cfa_expression:
        read_top_expression(state);
        return true;
    case DW_CFA_GNU_args_size:
        read_leb128(at, false);
        return true;
    case DW_CFA_remember_state:
        if (state->remembered_count == MAX_REMEMBERED)
            return false;
        state->remembered[state->remembered_count++] = state->rule;
        return true;
    case DW_CFA_restore_state:
        if (!state->remembered_count)
            return false;
        state->rule = state->remembered[--state->remembered_count];
        return true;
    case DW_CFA_offset_extended:
    case DW_CFA_offset_extended_sf:
    case DW_CFA_restore_extended:
    case DW_CFA_undefined:
    case DW_CFA_same_value:
    case DW_CFA_register:
    case DW_CFA_expression:
    case DW_CFA_val_expression:
        describe_register(state, operation);
        return true;
    default:
        return false;
    }
}

static bool execute(struct interpreter *state, const uint8_t *end, uintptr_t address)
{
    while (state->at < end && state->location <= address) {
        const uint8_t operation = *state->at++;
        const uint8_t operand = operation & 0x3f;
        if (operation - operand == DW_CFA_advance_loc)
            state->location += operand * state->code_factor;
        else if (operation - operand == DW_CFA_offset)
            save_register(state, operand, read_leb128(&state->at, false));
        else if (operation - operand == DW_CFA_restore)
            restore_register(state, operand);
        else if (!execute_extended(state, operation))
            return false;
    }
    return true;
}

/* Starts on an entry of either kind. Returns its end, or NULL if it is in the 64-bit format. */
static const uint8_t *open_entry(const uint8_t **at)
{
    const uint32_t length = READ(uint32_t, at);
    return length == UINT32_MAX ? NULL : *at + length;
}

struct frame_rule frame_rule_find(const void *unwind_index, uintptr_t return_address)
{
    const struct frame_rule none = {BASE_NONE, 0, 0, 0};
    /* A call that never returns may be the last instruction of its function. */
    const uintptr_t address = return_address - 1;
    struct interpreter state = {0};
    const uint8_t *description = search_index(unwind_index, address, &state.location);
    const uint8_t *end = description ? open_entry(&description) : NULL;
    if (!end)
        return none;

    state.at = description;
    state.at -= READ(uint32_t, &description);
    const uint8_t *common_end = open_entry(&state.at);
    if (!common_end || !read_common_entry(&state))
        return none;
    read_encoded(&description, state.address_encoding);
    if (address - state.location >= read_encoded(&description, state.address_encoding) ||
        !execute(&state, common_end, address))
        return none;

    state.initial = state.rule;
    const size_t skipped = state.augmented ? read_leb128(&description, false) : 0;
    state.at = description + skipped;
    return execute(&state, end, address) && state.rule.return_address < 0 ? state.rule : none;
}
