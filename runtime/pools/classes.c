#include "runtime/pools/classes.h"

/* In cache lines. Above 2 KiB each is the largest size that fits a span so many times. */
static const uint8_t wide_lines[WIDE_CLASS_COUNT] = {
    9,  10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24,  26,  28,
    30, 32, 36, 39, 42, 46, 51, 56, 64, 73, 85, 102, 128,
};

size_t class_of(size_t size)
{
    ASSERT(size <= LARGEST_SMALL_SIZE);
    if (size <= ABI_ROW_MAX_SIZE)
        return row_class(size);
    size_t lines = (size + LINE_SIZE - 1) / LINE_SIZE;
    if (lines <= 16)
        return ROW_LENGTH + lines - 9;
    if (lines <= 32)
        return ROW_LENGTH + (lines - 1) / 2;
    size_t wide = lines <= 51 ? 16 : 21;
    while (wide_lines[wide] < lines)
        wide++;
    return ROW_LENGTH + wide;
}

size_t class_size(size_t size_class)
{
    if (size_class >= ROW_LENGTH)
        return wide_lines[size_class - ROW_LENGTH] * (size_t)LINE_SIZE;
    return size_class ? size_class * ABI_GRANULE : ABI_GRANULE;
}
