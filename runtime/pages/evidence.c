/* Sizes are judged by powers of two. Filled samples earn credit, which blocks in huge pages spend,
 * and then it is time for new samples. So a program that changes its ways wastes about as much as
 * it had filled before, and never more than one credit. */
#include "runtime/pages/evidence.h"

/* Several, so that blocks of two kinds which take turns are both seen. */
#define MOST_SAMPLES 4
#define ENOUGH_SAMPLED MIB

#define MOST_CREDIT (16 * MIB)
#define MOST_BLOCKS_ON_CREDIT 8

/* After a bad verdict, this much goes by unsampled. */
#define REST (2 * MIB)

#define FIRST_ORDER 12
#define ORDER_COUNT 20

static struct record {
    struct extent samples[MOST_SAMPLES];
    size_t sample_count;
    size_t granted; /* By the last verdict; 0 if that was bad. */
    size_t credit;
    size_t rest;
    bool is_judged;
} records[ORDER_COUNT];

static struct record *record_of(size_t block_size)
{
    size_t order = (size_t)(63 - __builtin_clzl(block_size | (size_t)1 << FIRST_ORDER));
    return &records[least(order - FIRST_ORDER, ORDER_COUNT - 1)];
}

bool evidence_is_filled(struct extent memory)
{
    size_t page = kernel_page_size();
    char *start = (char *)((uintptr_t)memory.start & ~(page - 1));
    size_t left = (size_t)(memory.start + memory.size - start) / page;
    size_t holes = 0, allowed = left / 8;
    unsigned char resident[256];
    for (size_t count; left && holes <= allowed; left -= count, start += count * page) {
        count = least(left, sizeof resident);
        if (!kernel_find_resident(start, count * page, resident))
            return false;
        for (size_t i = 0; i < count; i++)
            holes += !(resident[i] & 1);
    }
    return holes <= allowed;
}

static size_t sampled_bytes(const struct record *record)
{
    size_t bytes = 0;
    for (size_t i = 0; i < record->sample_count; i++)
        bytes += record->samples[i].size;
    return bytes;
}

static void grant(struct record *record, size_t bytes)
{
    record->granted = record->credit = bytes;
    record->sample_count = 0;
    record->is_judged = true;
}

static void judge(struct record *record)
{
    bool filled = true;
    for (size_t i = 0; i < record->sample_count && filled; i++)
        filled = evidence_is_filled(record->samples[i]);
    size_t bytes = sampled_bytes(record);
    size_t limit = most(MOST_CREDIT, MOST_BLOCKS_ON_CREDIT * bytes);
    grant(record, filled ? least(2 * record->granted + bytes, limit) : 0);
    record->rest = filled || bytes >= REST ? 0 : REST;
}

static bool has_enough_samples(const struct record *record)
{
    return record->sample_count == MOST_SAMPLES || sampled_bytes(record) >= ENOUGH_SAMPLED;
}

static bool is_trusted(const struct request *request)
{
    if ((request->traits & TRAIT_VOUCHED) ||
        ((request->traits & TRAIT_IN_ORDER) && request->size >= 2 * EVIDENCE_OUTGROWN))
        return true;
    if (request->block_size < 2 * HUGE_PAGE_SIZE)
        return false;
    struct record *half = record_of(request->block_size / 2);
    if (half->sample_count)
        judge(half);
    return half->granted;
}

bool evidence_favours(const struct request *request)
{
    struct record *record = record_of(request->block_size);
    if (has_enough_samples(record))
        judge(record);
    if (!record->is_judged && is_trusted(request))
        grant(record, request->size);
    bool has_credit = record->credit;
    record->credit -= least(record->credit, request->size);
    return has_credit;
}

void evidence_sample(size_t block_size, struct extent memory)
{
    struct record *record = record_of(block_size);
    if (record->rest)
        record->rest -= least(record->rest, memory.size);
    else if (!has_enough_samples(record))
        record->samples[record->sample_count++] = memory;
}

void evidence_note_unmapping(size_t block_size, const void *start)
{
    struct record *record = record_of(block_size);
    for (size_t i = 0; i < record->sample_count; i++) {
        if (record->samples[i].start == start)
            judge(record);
    }
}
