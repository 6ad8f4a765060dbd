#include "profile/binary/outcomes.h"

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/binary/elf_file.h"

/* The offsets of the numbers in a triple, and its size. */
enum { KEY_LOW = 0, KEY_HIGH = 4, OUTCOMES = 8, TRIPLE = 12 };

/* `table` finds the frames by their `keys`. */
static bool read_notes(const struct section *notes, struct hash_table *table, const uint64_t *keys,
                       unsigned *outcomes)
{
    /* The name says that the section holds notes, whatever type its header gives. */
    if (notes->data)
        notes->data->d_type = ELF_T_NHDR;
    for (size_t offset = 0; offset < notes->size;) {
        struct note note;
        if (!note_next(notes, &offset, OUTCOMES_NOTE_NAME, &note) ||
            note.type != OUTCOMES_NOTE_TYPE || note.size % TRIPLE)
            return false;
        for (size_t at = note.start; at < note.start + note.size; at += TRIPLE) {
            const uint64_t high = section_number(notes, at + KEY_HIGH);
            const uint64_t key = high << 32 | section_number(notes, at + KEY_LOW);
            for (struct hash_probe probe = hash_probe(table, key); hash_next(&probe);)
                if (keys[probe.index] == key)
                    outcomes[probe.index] |= section_number(notes, at + OUTCOMES);
        }
    }
    return true;
}

bool outcomes_read(Elf *elf, const char *path, const struct profile *profile, unsigned *outcomes,
                   bool *recorded, struct failure *failure)
{
    AUTO_FREE uint64_t *keys = allocate(profile->frame_count, sizeof *keys);
    struct hash_table table = {0};
    for (size_t i = 0; i < profile->frame_count; i++) {
        const struct function *function = &profile->functions[profile->frames[i].function];
        keys[i] = outcome_key(function, &profile->frames[i].call);
        const struct hash_probe probe = hash_probe(&table, keys[i]);
        if (function->rebuilt)
            hash_insert(&probe, i);
    }
    struct section notes;
    const bool whole = section_read(elf, section_named(elf, OUTCOMES_SECTION), &notes) &&
                       read_notes(&notes, &table, keys, outcomes);
    *recorded = notes.size > 0;
    hash_clear(&table);
    return whole ||
           failure_set(failure, path, 0, "its record of planned calls is damaged; build it again");
}
