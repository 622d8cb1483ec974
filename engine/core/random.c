#include "core/random.h"

uint64_t sk_hash(const void *bytes, size_t length)
{
    const unsigned char *byte = bytes;
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ byte[i]) * 0x100000001B3U;
    return hash;
}

uint64_t sk_random_next(SkRandom *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

float sk_random_float(SkRandom *random)
{
    return (float)(sk_random_next(random) >> 40) * 0x1p-24F;
}

uint32_t sk_random_below(SkRandom *random, uint32_t bound)
{
    return (uint32_t)((sk_random_next(random) >> 32) * bound >> 32);
}
