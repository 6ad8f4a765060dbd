/* Sizes are judged by powers of two. A verdict holds for a while, and then the next few blocks are
 * samples for a new one. So a program that changes its ways wastes a few MiB, or one large block.
 */
#include "runtime/pages/evidence.h"

/* Several, so that blocks of two kinds which take turns are both seen. */
#define MOST_SAMPLES 4
#define ENOUGH_SAMPLED MIB

/* Verdicts that agree are further and further apart, up to this. */
#define LONGEST_REST (4 * MIB)

/* A sample is looked at in so many places, of which seven in eight must hold more than zeros. */
#define MOST_PLACES 16
#define SMALLEST_STRETCH (2 * KIB)
#define WORDS_PER_PLACE 8
#define WORD_STRIDE 9

#define FIRST_ORDER 12
#define ORDER_COUNT 20

static struct record {
    struct extent samples[MOST_SAMPLES];
    size_t sample_count;
    size_t last_rest, rest; /* The bytes that go by unsampled. */
    enum { UNJUDGED, FILLED, SPARSE } verdict;
} records[ORDER_COUNT];

static struct record *record_of(size_t block_size)
{
    size_t order = (size_t)(63 - __builtin_clzl(block_size | (size_t)1 << FIRST_ORDER));
    return &records[least(order - FIRST_ORDER, ORDER_COUNT - 1)];
}

static bool has_contents_at(const char *place)
{
    const uint32_t *word = (const uint32_t *)((uintptr_t)place & ~(sizeof *word - 1));
    for (size_t i = 0; i < WORDS_PER_PLACE; i++) {
        if (kernel_sees_nonzero(word + i * WORD_STRIDE))
            return true;
    }
    return false;
}

/* mincore would be exact, but common sandboxes kill a process for it. */
bool evidence_is_filled(struct extent memory)
{
    size_t places = least(memory.size / SMALLEST_STRETCH, MOST_PLACES), empty = 0;
    for (size_t place = places; place-- > 0 && empty <= places / 8;) {
        /* An odd part of its stretch, so that no stride of the program's matches. */
        size_t stretch = memory.size / places;
        empty += !has_contents_at(memory.start + place * stretch + stretch / 31 * (3 + place));
    }
    return places && empty <= places / 8;
}

static size_t sampled_bytes(const struct record *record)
{
    size_t bytes = 0;
    for (size_t i = 0; i < record->sample_count; i++)
        bytes += record->samples[i].size;
    return bytes;
}

static void judge(struct record *record)
{
    bool filled = true;
    for (size_t i = 0; i < record->sample_count && filled; i++)
        filled = evidence_is_filled(record->samples[i]);
    size_t rest = record->verdict == (filled ? FILLED : SPARSE)
                      ? 2 * record->last_rest + sampled_bytes(record)
                      : 0;
    record->rest = record->last_rest = least(rest, LONGEST_REST);
    record->verdict = filled ? FILLED : SPARSE;
    record->sample_count = 0;
}

static bool has_enough_samples(const struct record *record)
{
    return record->sample_count == MOST_SAMPLES || sampled_bytes(record) >= ENOUGH_SAMPLED;
}

static bool is_trusted(const struct request *request)
{
    static bool trusts_container = true;
    if (request->traits & TRAIT_VOUCHED)
        return true;
    if ((request->traits & TRAIT_IN_ORDER) && request->size >= 2 * EVIDENCE_OUTGROWN &&
        trusts_container) {
        trusts_container = false;
        return true;
    }
    if (request->block_size < 2 * HUGE_PAGE_SIZE)
        return false;
    struct record *half = record_of(request->block_size / 2);
    if (half->sample_count)
        judge(half);
    return half->verdict == FILLED;
}

bool evidence_favours(const struct request *request)
{
    struct record *record = record_of(request->block_size);
    if (has_enough_samples(record))
        judge(record);
    return record->verdict == FILLED ||
           (record->verdict == UNJUDGED && !record->sample_count && is_trusted(request));
}

void evidence_sample(size_t block_size, struct extent memory)
{
    struct record *record = record_of(block_size);
    if (record->rest >= memory.size)
        record->rest -= memory.size;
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
