#include "tests/editor/desk.h"

#define TORCH                                                                    \
    "add('mesh', 'body', {file = 'models/cylinder.glb', clip = 'Bend'})\n"       \
    "add('emitter', 'fire', {parent = body, bone = 'tip', random_angle = 30})\n" \
    "add('shape', 'crate')\n"

static void finish_seeking(const Desk *desk)
{
    while (ed_viewport_timeline(desk->viewport)->is_seeking)
        ed_viewport_advance(desk->viewport, 0);
}

static void assert_shows_the_game_at(const Desk *desk, uint64_t step)
{
    finish_seeking(desk);
    SkWorld *shown = ed_world(desk->editor);
    SkWorld *game =
        sk_world_create(ed_scene(desk->editor), &(SkWorldDef){.assets = ed_assets(desk->editor)});
    for (uint64_t i = 0; i < step; i++)
        sk_world_step(game);
    SkId fire = desk_find(desk, "fire");
    ck_assert_uint_eq(sk_world_step_count(shown), step);
    ck_assert_uint_eq(sk_world_particle_count(shown, fire), sk_world_particle_count(game, fire));
    ck_assert_near(sk_world_particle_centre(shown, fire), sk_world_particle_centre(game, fire), 0);
    ck_assert_near(sk_world_transform(shown, fire).position,
                   sk_world_transform(game, fire).position, 0);
    sk_world_destroy(game);
}

TEST(scrubbing_shows_what_the_game_has_backwards_too)
{
    static const uint64_t steps[] = {90, 17, 18, 0, 45};
    Desk *desk = desk_open(TORCH);
    for (size_t i = 0; i < SK_COUNT(steps); i++) {
        ed_timeline_seek(ed_viewport_timeline(desk->viewport), steps[i]);
        assert_shows_the_game_at(desk, steps[i]);
    }
    desk_run(desk, "time.step_back");
    assert_shows_the_game_at(desk, 44);
    desk_close(desk);
}

TEST(an_edit_while_paused_replays_to_the_same_time)
{
    Desk *desk = desk_open(TORCH);
    ed_timeline_seek(ed_viewport_timeline(desk->viewport), 40);
    desk_select(desk, "fire");
    desk_type(desk, "emitting_rate", "200");
    assert_shows_the_game_at(desk, 40);
    desk_close(desk);
}

TEST(slow_motion_and_looping_set_the_pace)
{
    Desk *desk = desk_open(TORCH);
    EdTimeline *timeline = ed_viewport_timeline(desk->viewport);
    ed_timeline_set_length(timeline, 0.25);
    timeline->speed = 0.25F;
    ed_viewport_advance(desk->viewport, 0.19);
    ck_assert_uint_eq(ed_timeline_step(timeline), 3);
    timeline->speed = 1;
    ed_viewport_advance(desk->viewport, 0.25);
    ck_assert_uint_eq(ed_timeline_step(timeline), 3);
    desk_close(desk);
}

TEST(the_viewport_rests_when_nothing_moves)
{
    Desk *desk = desk_open(TORCH);
    ck_assert(ed_viewport_is_animating(desk->viewport));
    desk_run(desk, "time.preview");
    finish_seeking(desk);
    ck_assert(!ed_viewport_is_animating(desk->viewport));
    desk_run(desk, "time.preview");
    ck_assert(ed_viewport_is_animating(desk->viewport));
    desk_select(desk, "body");
    desk_run(desk, "edit.delete");
    ck_assert(!ed_viewport_is_animating(desk->viewport));
    desk_close(desk);
}

TEST(stopping_restores_the_scene_and_offers_the_changes)
{
    Desk *desk = desk_open(TORCH);
    const char *before = desk_export(desk);
    EdPlay *play = ed_viewport_play(desk->viewport);
    desk_run(desk, "play.toggle");
    ed_viewport_advance(desk->viewport, 0.2);
    desk_select(desk, "fire");
    desk_type(desk, "lifetime", "3");
    desk_select(desk, "crate");
    desk_type(desk, "position", "1, 2, 3");
    desk_run(desk, "add.sphere");
    desk_run(desk, "play.toggle");
    ck_assert_str_eq(desk_export(desk), before);
    ck_assert(!ed_is_modified(desk->editor));

    ck_assert_uint_eq(play->changes.count, 3);
    for (size_t i = 0; i < play->changes.count; i++)
        play->changes.items[i].is_chosen = !sk_equal(play->changes.items[i].key, "crate");
    ck_assert(ed_play_keep(play, NULL));
    ck_assert_str_eq(desk_value(desk, "fire", "lifetime"), "3");
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "0, 0, 0");
    ck_assert(desk_has(desk, "Sphere"));
    ck_assert_uint_eq(desk_steps(desk), 1);
    desk_close(desk);
}

TEST(play_alone_changes_nothing)
{
    Desk *desk = desk_open(TORCH);
    desk_run(desk, "play.toggle");
    ed_viewport_advance(desk->viewport, 0.2);
    desk_run(desk, "time.pause");
    uint64_t paused_at = sk_world_step_count(ed_world(desk->editor));
    desk_run(desk, "time.step");
    ck_assert_uint_eq(sk_world_step_count(ed_world(desk->editor)), paused_at + 1);
    desk_run(desk, "play.toggle");
    ck_assert_uint_eq(ed_viewport_play(desk->viewport)->changes.count, 0);
    desk_close(desk);
}
