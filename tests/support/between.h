/* For seeded tests. */
#pragma once

#include "core/random.h"

static inline float between(SkRandom *random, float low, float high)
{
    return low + (high - low) * sk_random_float(random);
}
