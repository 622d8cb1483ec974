/* Random numbers that belong to a place. */
#pragma once

#include <stdint.h>

/* In [0, 1). */
static inline float sk_noise_at(int x, int y, uint32_t seed)
{
    uint32_t bits = (uint32_t)x * 0x9E3779B1U ^ (uint32_t)y * 0x85EBCA77U ^ seed * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}
