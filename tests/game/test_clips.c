/* The scene's own clips: playing, fading, takes, bones and events. */
#include "game/actors/animation.h"
#include "game/actors/events.h"
#include "game/curves/clips.h"
#include "tests/game/playground.h"

/* DOOR rises 6 m in the second that the clip OPEN lasts. */
static Playground *open_door(const char *clip, const char *more)
{
    test_write_rig("rig.gltf", (Rig){.height = 1, .slide = 6});
    return playground_open(test_format(
        "make('actor', 'DOOR', {}) make('actor', 'HERO', {})"
        "make('mesh', 'BODY', {parent = HERO, file = 'rig.gltf'})"
        "make('actor', 'HELD', {parent = BODY}) set('actor', HELD, {bone = 'Hand'})"
        "make('clip', 'OPEN', {%s})"
        "make('curve', 'RISE', {clip = OPEN, drives = {DOOR, 'position', 3}, key = {0, 0}})"
        "set('curve', RISE, {key = {1, 6}}) %s",
        clip, more));
}

static float door_after(Playground *playground, int steps)
{
    playground_step(playground, steps);
    return playground_position(playground, "DOOR").z;
}

TEST(a_clip_stops_holds_or_loops_at_its_end)
{
    static const struct {
        const char *end;
        float late;
    } cases[] = {{"stop", 0}, {"hold", 6}, {"loop", 1.5F}};
    for (size_t i = 0; i < SK_COUNT(cases); i++) {
        Playground *playground =
            open_door(test_format("plays_at_start = true, ['end'] = '%s'", cases[i].end), "");
        ck_assert_float_eq_tol(door_after(playground, 30), 3, 1e-4);
        ck_assert_float_eq_tol(door_after(playground, 45), cases[i].late, 1e-4);
        sk_world_seek(playground->world, 10, NULL, NULL);
        ck_assert_float_eq_tol(door_after(playground, 0), 1, 1e-4);
        playground_close(playground);
    }
}

TEST(an_actor_plays_its_clip_by_name_and_hears_of_its_end)
{
    Playground *playground = open_door("actor = DOOR, name = 'Open'", "");
    SkWorld *world = playground->world;
    SkId door = playground_id(playground, "DOOR");
    ck_assert_float_eq(door_after(playground, 20), 0);
    ck_assert(
        !sk_actor_play_clip(world, playground_id(playground, "HERO"), "Open", (SkClipOptions){0}));
    ck_assert(sk_actor_play_clip(world, door, "open", (SkClipOptions){-2, .end = SK_CLIP_HOLDS}));
    ck_assert_float_eq_tol(door_after(playground, 10), 4, 1e-4);
    int endings = 0;
    for (int i = 0; i < 40; i++) {
        playground_step(playground, 1);
        size_t count;
        const SkEvent *events = sk_events(world, &count);
        for (size_t at = 0; at < count; at++)
            endings +=
                events[at].kind == SK_EVENT_CLIP_ENDED && sk_id_equal(events[at].actor, door);
    }
    ck_assert_int_eq(endings, 1);
    playground_close(playground);
}

TEST(a_clip_fades_in_and_out_of_the_authored_value)
{
    Playground *playground = open_door("fade = 0.5", "set('actor', DOOR, {position = {0, 0, 10}})");
    SkId clip = playground_id(playground, "OPEN");
    ck_assert(sk_clip_play(playground->world, clip, 1, SK_ENDING_HOLD));
    ck_assert_float_eq_tol(door_after(playground, 15), (10 + 1.5F) / 2, 1e-3);
    ck_assert_float_eq_tol(door_after(playground, 60), 6, 1e-4);
    sk_clip_stop(playground->world, clip);
    ck_assert_float_eq_tol(door_after(playground, 15), 8, 1e-3);
    ck_assert_float_eq(door_after(playground, 20), 10);
    playground_close(playground);
}

TEST(takes_trim_and_blend_a_models_clip_and_curves_move_its_bones)
{
    Playground *playground = open_door(
        "plays_at_start = true, length = 9, take = {1, BODY, 'Slide', 0.5, 0.9, 0.2}",
        "make('curve', 'LIFT', {clip = OPEN, drives = {BODY, 'position', 2, 'Hand'}, key = {0, 0}})"
        "set('curve', LIFT, {key = {2, 2}})");
    static const struct {
        uint64_t step;
        float x;
    } moments[] = {{30, 0}, {66, 0.5F * 3.6F}, {78, 4.8F}, {90, 0}};
    for (size_t i = 0; i < SK_COUNT(moments); i++) {
        sk_world_seek(playground->world, moments[i].step, NULL, NULL);
        ck_assert_near(playground_position(playground, "HELD"), moments[i].x, 0,
                       1 + (float)moments[i].step / 60, 1e-3);
    }
    ck_assert_str_eq(playground_warnings(playground), "");
    playground_edit(playground, "set('clip', OPEN, {take = {0, BODY, 'Slid'}})"
                                "set('curve', LIFT, {drives = {BODY, 'scale', 1, 'Hnd'}})");
    ck_assert_ptr_nonnull(strstr(playground_warnings(playground), "did you mean 'Slide'"));
    ck_assert_ptr_nonnull(strstr(playground_warnings(playground), "did you mean 'Hand'"));
    playground_close(playground);
}

TEST(events_fall_due_once_in_each_round)
{
    Playground *playground =
        open_door("plays_at_start = true, ['end'] = 'loop', actor = HERO, call = {0, 'begin'}",
                  "make('emitter', 'SPARKS', {emitting_rate = 0, lifetime = 9})"
                  "set('clip', OPEN, {burst = {0.3, SPARKS, 7}})");
    SkId sparks = playground_id(playground, "SPARKS");
    size_t calls = 0;
    for (size_t step = 1; step <= 150; step++) {
        playground_step(playground, 1);
        size_t count;
        const SkClipCall *due = sk_clip_calls(playground->world, &count);
        ck_assert(count == 0 || sk_id_equal(due->actor, playground_id(playground, "HERO")));
        calls += count;
        ck_assert_uint_eq(sk_world_particle_count(playground->world, sparks), (step + 42) / 60 * 7);
    }
    ck_assert_uint_eq(calls, 3);
    playground_close(playground);
}

TEST(cuts_choose_the_camera_until_the_clip_ends)
{
    Playground *playground =
        open_door("plays_at_start = true",
                  "make('camera', 'GAME', {is_active = true}) make('camera', 'WIDE', {})"
                  "make('camera', 'CLOSE', {})"
                  "set('clip', OPEN, {cut = {0.5, CLOSE}}) set('clip', OPEN, {cut = {0, WIDE}})");
    static const struct {
        uint64_t step;
        const char *camera;
    } shots[] = {{0, "WIDE"}, {29, "WIDE"}, {30, "CLOSE"}, {62, "GAME"}, {5, "WIDE"}};
    for (size_t i = 0; i < SK_COUNT(shots); i++) {
        sk_world_seek(playground->world, shots[i].step, NULL, NULL);
        ck_assert_str_eq(sk_scene_key(playground->scene, sk_world_active_camera(playground->world)),
                         shots[i].camera);
    }
    playground_edit(playground, "assert(not pcall(set, 'clip', OPEN, {cut = {1, DOOR}}))");
    playground_close(playground);
}
