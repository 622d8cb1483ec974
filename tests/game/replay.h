/* A playground that is played by recorded input. */
#pragma once

#include "game/actors/actors.h"
#include "game/actors/events.h"
#include "game/input/input.h"
#include "tests/game/playground.h"

/* A floor whose top is at 0; and the player, HERO, at the origin. */
#define FLOOR "make('shape', 'FLOOR', {position = {0, 0, -1}, scale = {50, 50, 1}})\n"
#define HERO "make('actor', 'HERO', {AI_index = 'player'})\n"

typedef struct Replay {
    Playground *playground;
    SkWorld *world;
    SkInputFeed feed;
    int events[SK_EVENT_KIND_COUNT]; /* How many of each have been told. */
} Replay;

/* `input` is a recording without its first line. The script also gets
 *     box('KEY', {x0, y0, z0}, {x1, y1, z1})    a static box between two corners
 *     FOX_MODEL                                 the path of the sample fox */
Replay *replay_open(const char *script, const char *input);
void replay_close(Replay *replay);
void replay_step(Replay *replay, int steps);
SkId replay_id(Replay *replay, const char *key);
SkFigure replay_figure(Replay *replay, const char *key);
float replay_health(Replay *replay, const char *key);
