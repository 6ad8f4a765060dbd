/* Hashes that are the same on every machine. Those of bytes and text are XXH3 with 64 bits. */
#ifndef CALLSITE_PROFILE_BASE_HASH_H
#define CALLSITE_PROFILE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Pass one hash as the seed of the next to combine them. */
uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed);
uint64_t hash_text(const char *text, uint64_t seed);

/* A cheaper hash, for tables. Every bit of the number reaches the low 32 of the result. */
static inline uint64_t hash_number(uint64_t number)
{
    return (number ^ number >> 32) * 0x9e3779b97f4a7c15 >> 32;
}

/* hash_bytes with a seed of 0, for bytes that come in pieces. Release it with free. */
struct checksum *checksum_create(void);
void checksum_add(struct checksum *checksum, const void *bytes, size_t size);
uint64_t checksum_value(const struct checksum *checksum);
uint64_t checksum_length(const struct checksum *checksum);

#endif
