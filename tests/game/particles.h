/* Reading the emitters of a playground. */
#pragma once

#include "tests/game/playground.h"

static inline size_t count_of(Playground *playground, const char *key)
{
    return sk_world_particle_count(playground->world, playground_id(playground, key));
}

static inline vec3s centre_of(Playground *playground, const char *key)
{
    return sk_world_particle_centre(playground->world, playground_id(playground, key));
}

static inline const SkParticleBatch *only_batch(Playground *playground)
{
    const SkDrawList *list = sk_world_draw_list(playground->world);
    ck_assert_uint_eq(list->particles.count, 1);
    return &list->particles.items[0];
}
