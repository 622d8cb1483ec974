/* A scene with a console, and a world that follows it, as in the editor. */
#pragma once

#include "game/world.h"
#include "script/console.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

typedef struct Playground {
    SkAssets *assets;
    SkJobs *jobs;
    SkPoses start_poses;
    SkScene *scene;
    SkHistory *history;
    SkConsole *console;
    SkWorld *world;
} Playground;

/* Scripts and entries also get these, which take a parameter's values as one value or a table:
 *     make('emitter', 'FIRE', {parent = FOX, position = {0, 0, 1}})
 *     set('emitter', FIRE, {lifetime = 2}) */
Playground *playground_open(const char *script);
Playground *playground_open_with_threads(const char *script, int threads);
void playground_close(Playground *playground);

void playground_edit(Playground *playground, const char *entry);
void playground_step(Playground *playground, int steps);
SkId playground_id(Playground *playground, const char *key);
vec3s playground_position(Playground *playground, const char *key);
/* The world's warnings, a line each. */
const char *playground_warnings(Playground *playground);
/* What has been printed and reported since the last call, a line each. */
const char *playground_told(SkWorld *world);
const char *playground_export(Playground *playground);

#define ck_assert_near(actual, x_, y_, z_, tolerance)                                          \
    do {                                                                                       \
        vec3s got_ = (actual), wanted_ = {{(x_), (y_), (z_)}};                                 \
        ck_assert_msg(glms_vec3_distance(got_, wanted_) <= (tolerance),                        \
                      "got (%g, %g, %g), not (%g, %g, %g)", got_.x, got_.y, got_.z, wanted_.x, \
                      wanted_.y, wanted_.z);                                                   \
    } while (0)
