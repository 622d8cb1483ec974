/* Hashes and random numbers that are the same on every platform. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* FNV-1a. Journals store it, so it never changes. */
uint64_t sk_hash(const void *bytes, size_t length);

/* SplitMix64. Any state is a valid seed. */
typedef struct SkRandom {
    uint64_t state;
} SkRandom;

uint64_t sk_random_next(SkRandom *random);
/* In [0, 1). */
float sk_random_float(SkRandom *random);
/* In [0, bound). */
uint32_t sk_random_below(SkRandom *random, uint32_t bound);
