#include "tests/game/replay.h"

static const char helpers[] =
    "function box(key, low, high)\n"
    "  local middle, half = {}, {}\n"
    "  for i = 1, 3 do middle[i], half[i] = (low[i] + high[i]) / 2, (high[i] - low[i]) / 2 end\n"
    "  make('shape', key, {position = middle, scale = half})\n"
    "end\n";

Replay *replay_open(const char *script, const char *input)
{
    Replay *replay = SK_NEW(Replay, 1);
    const char *fox = test_source_path("projects/lantern/models/fox.glb");
    replay->playground =
        playground_open(test_format("%sFOX_MODEL = [[%s]]\n%s", helpers, fox, script));
    replay->world = replay->playground->world;
    sk_world_set_mode(replay->world, SK_WORLD_PLAYING);
    ck_assert(sk_recording_parse(&replay->feed.recording, test_format("skene-input 1\n%s", input),
                                 "test.input", NULL));
    sk_world_set_input(replay->world, &replay->feed);
    return replay;
}

void replay_close(Replay *replay)
{
    playground_close(replay->playground);
    sk_recording_release(&replay->feed.recording);
    free(replay);
}

void replay_step(Replay *replay, int steps)
{
    for (int step = 0; step < steps; step++) {
        sk_world_step(replay->world);
        size_t count;
        const SkEvent *events = sk_events(replay->world, &count);
        for (size_t i = 0; i < count; i++)
            replay->events[events[i].kind]++;
    }
}

SkId replay_id(Replay *replay, const char *key)
{
    SkId id = sk_scene_find_key(sk_world_scene(replay->world), key);
    ck_assert_msg(!sk_id_is_none(id), "there is no %s", key);
    return id;
}

SkFigure replay_figure(Replay *replay, const char *key)
{
    return sk_actor_figure(replay->world, replay_id(replay, key));
}

float replay_health(Replay *replay, const char *key)
{
    const SkActor *actor =
        sk_scene_data(sk_world_scene(replay->world), replay_id(replay, key), &sk_actor_target);
    return actor->health;
}
