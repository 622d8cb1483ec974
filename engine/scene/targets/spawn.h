#pragma once

#include "scene/target.h"

typedef struct SkSpawnPoint {
    SkNode node;
    const char *team;
    float checkpoint_radius;
    bool is_start;
} SkSpawnPoint;

extern const SkTarget sk_spawn_target;
