#include "scene/targets/spawn.h"

static const SkProperty properties[] = {
    {.name = "is_start",
     .label = "Start",
     .group = "Spawn point",
     .type = SK_TYPE_BOOL,
     .offset = offsetof(SkSpawnPoint, is_start),
     .initial.flags = {true},
     .help = "The player begins at the first of these. A scene with no player gets a default "
             "character there."},
    {.name = "team",
     .label = "Team",
     .group = "Spawn point",
     .type = SK_TYPE_TEXT,
     .offset = offsetof(SkSpawnPoint, team),
     .help = "It serves only a player of this team. If empty, any."},
    {.name = "checkpoint_radius",
     .label = "Checkpoint radius",
     .group = "Spawn point",
     .unit = "m",
     .type = SK_TYPE_FLOAT,
     .offset = offsetof(SkSpawnPoint, checkpoint_radius),
     .initial.numbers = {2},
     .max = 10000,
     .help = "A player who has come this near comes back here after dying."},
};

const SkTarget sk_spawn_target = {
    .name = "spawn",
    .label = "Spawn point",
    .help = "Where the player's feet begin, and come back after a death, facing local +Y.",
    .size = sizeof(SkSpawnPoint),
    .is_node = true,
    .properties = properties,
    .property_count = SK_COUNT(properties),
};
