#include "profile/binary/outcomes.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/binary/section.h"

#define WORD sizeof(uint32_t)
#define TRIPLE (3 * WORD)
#define NAME_ROOM ((sizeof OUTCOMES_NOTE_NAME + WORD - 1) / WORD * WORD)

struct recorded_call {
    uint64_t key;
    unsigned outcomes;
};

struct outcomes {
    bool recorded;
    struct recorded_call *calls;
    size_t count;
    size_t capacity;
    struct hash_table index;
};

static struct recorded_call *find_call(const struct outcomes *outcomes, struct hash_probe *probe,
                                       uint64_t key)
{
    while (hash_next(probe)) {
        if (outcomes->calls[probe->index].key == key)
            return &outcomes->calls[probe->index];
    }
    return NULL;
}

static void add_triple(struct outcomes *outcomes, const struct section *notes, size_t offset)
{
    const uint64_t key = section_word(notes, offset) | (uint64_t)section_word(notes, offset + WORD)
                                                           << 32;
    struct hash_probe probe = hash_probe(&outcomes->index, key);
    struct recorded_call *call = find_call(outcomes, &probe, key);
    if (!call) {
        RESERVE(outcomes->calls, outcomes->capacity, outcomes->count + 1);
        hash_insert(&probe, outcomes->count);
        call = &outcomes->calls[outcomes->count++];
        *call = (struct recorded_call){key, 0};
    }
    call->outcomes |= section_word(notes, offset + 2 * WORD);
}

/* Reads the note at `*offset` and moves past it. */
static bool read_note(struct outcomes *outcomes, const struct section *notes, size_t *offset)
{
    const size_t name = *offset + TRIPLE;
    const size_t body = name + NAME_ROOM;
    if (body > notes->size || section_word(notes, *offset) != sizeof OUTCOMES_NOTE_NAME ||
        section_word(notes, *offset + 2 * WORD) != OUTCOMES_NOTE_TYPE ||
        memcmp(notes->bytes + name, OUTCOMES_NOTE_NAME, sizeof OUTCOMES_NOTE_NAME) != 0)
        return false;
    const size_t size = section_word(notes, *offset + WORD);
    if (size > notes->size - body || size % TRIPLE)
        return false;
    for (*offset = body; *offset < body + size; *offset += TRIPLE)
        add_triple(outcomes, notes, *offset);
    outcomes->recorded = true;
    return true;
}

struct outcomes *outcomes_read(Elf *elf, const char *path, struct failure *failure)
{
    struct outcomes *outcomes = allocate(1, sizeof *outcomes);
    struct section notes;
    bool whole = section_find(elf, OUTCOMES_SECTION, &notes);
    for (size_t offset = 0; whole && offset < notes.size;)
        whole = read_note(outcomes, &notes, &offset);
    if (whole)
        return outcomes;
    failure_set(failure, path, 0, "its record of planned calls is damaged; build it again");
    outcomes_destroy(outcomes);
    return NULL;
}

void outcomes_destroy(struct outcomes *outcomes)
{
    if (!outcomes)
        return;
    hash_clear(&outcomes->index);
    free(outcomes->calls);
    free(outcomes);
}

bool outcomes_recorded(const struct outcomes *outcomes)
{
    return outcomes->recorded;
}

unsigned outcomes_find(const struct outcomes *outcomes, const struct function *function,
                       const struct call *call)
{
    const uint64_t key = outcome_key(function, call);
    struct hash_table index = outcomes->index;
    struct hash_probe probe = hash_probe(&index, key);
    const struct recorded_call *found = find_call(outcomes, &probe, key);
    return found ? found->outcomes : 0;
}
