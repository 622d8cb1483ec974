#include "editor/model/scripts.h"
#include "tests/editor/desk.h"

static const SkProperty *panel_row(const Desk *desk, const char *name)
{
    EdRowList rows = {0};
    ed_property_rows(desk->editor, &rows);
    const SkProperty *found = NULL;
    for (size_t i = 0; i < rows.count; i++)
        found = sk_equal(rows.items[i]->name, name) ? rows.items[i] : found;
    SK_RELEASE(&rows);
    return found;
}

TEST(a_new_script_has_a_variable_that_is_edited_exported_and_undone)
{
    Desk *desk = desk_open("add('actor', 'Door', {}) add('actor', 'Gate', {})");
    desk_select(desk, "Door");
    SkError err;
    ck_assert(!ed_new_script(desk->editor, "../door", &err));
    ck_assert_msg(ed_new_script(desk->editor, "door & co", &err), "%s", err.message);
    ck_assert(!ed_new_script(desk->editor, "Door & Co.lua", &err));
    ck_assert_contains(err.message, "already");
    ck_assert_contains(test_read(test_path("game/scripts/door & co.lua"), NULL),
                       "function onStart");
    ck_assert(ed_write_script_definitions(desk->editor, &err));
    ck_assert_contains(test_read(test_path("game/.luals/skene.lua"), NULL), "function skSpawn(");

    const char *before = desk_export(desk);
    const SkProperty *speed = panel_row(desk, "speed");
    ck_assert_ptr_nonnull(speed);
    ck_assert_float_eq(ed_property_state(desk->editor, speed).value.numbers[0], 90);
    ck_assert(ed_property_type(desk->editor, speed, ED_ALL_COMPONENTS, "*=2", &err));
    ck_assert_contains(desk_export(desk), "skParameter(\"actor\", \"variable\", \"speed\", 180)\n");
    ck_assert(ed_property_reset(desk->editor, speed, &err));
    ck_assert_str_eq(desk_export(desk), before);
    ed_undo(desk->editor);
    ck_assert_float_eq(ed_property_state(desk->editor, speed).value.numbers[0], 180);
    desk_select(desk, "Door Gate");
    ck_assert_ptr_null(panel_row(desk, "speed"));
    desk_close(desk);
}

TEST(a_variable_in_a_prefab_is_kept_on_its_instance)
{
    test_write("game/scripts/a.lua",
               "skVariable('mate') skVariable('word', 'hi') skVariable('n', 1, {max = 5})");
    desk_write_scene("game/prefabs/door.lua", "add('actor', 'Leaf', {script = 'scripts/a.lua'})");
    Desk *desk = desk_open(
        "add('instance', 'Door', {prefab = 'prefabs/door.lua'}) add('light', 'Lamp', {})");
    desk_select(desk, "Leaf");
    SkError err;
    ck_assert(!ed_property_type(desk->editor, panel_row(desk, "n"), ED_ALL_COMPONENTS, "6", &err));
    ck_assert(ed_property_type(desk->editor, panel_row(desk, "word"), ED_ALL_COMPONENTS, "", &err));
    ck_assert(ed_property_set(desk->editor, panel_row(desk, "mate"), ED_ALL_COMPONENTS,
                              (SkValue){.object = desk_find(desk, "Lamp")}, &err));
    ck_assert_contains(desk_export(desk), "skParameter(\"instance\", \"variable\", ");
    ck_assert_contains(desk_export(desk), ".word\", \"\")\n");
    EdPropertyState state = ed_property_state(desk->editor, panel_row(desk, "mate"));
    ck_assert(state.is_overridden && sk_id_equal(state.value.object, desk_find(desk, "Lamp")));
    desk_close(desk);
}

TEST(the_script_row_warns_of_a_syntax_error)
{
    test_write("game/scripts/a.lua", "\nlocal = 1");
    Desk *desk = desk_open("add('actor', 'Door', {script = 'scripts/a.lua'})");
    desk_select(desk, "Door");
    SkError warning;
    ck_assert(ed_property_warning(desk->editor, panel_row(desk, "script"), &warning));
    ck_assert_contains(warning.message, "line 2: ");
    desk_close(desk);
}

TEST(a_wire_offers_the_clips_that_it_could_play)
{
    Desk *desk = desk_open("add('actor', 'Door', {}) add('clip', 'intro', {})\n"
                           "add('clip', 'open', {actor = skFind('Door')})\n"
                           "add('wire', 'Wire', {action = 'play_clip', target = skFind('Door')})");
    desk_select(desk, "Wire");
    EdChoiceList choices = {0};
    ed_property_choices(desk->editor, panel_row(desk, "clip"), &choices);
    ck_assert_uint_eq(choices.count, 3);
    ck_assert_str_eq(choices.items[0].label, "None");
    ed_choices_release(&choices);
    desk_close(desk);
}

TEST(play_mode_goes_on_to_another_scene_and_comes_back_unchanged)
{
    test_write("game/scripts/a.lua", "skWait(.1) skChangeScene('scenes/next.lua')");
    desk_write_scene("game/scenes/next.lua", "add('light', 'Beacon', {})");
    Desk *desk =
        desk_open("add('actor', 'Door', {script = 'scripts/a.lua'}) add('shape', 'Box', {})");
    desk_select(desk, "Door Box");
    const char *before = desk_export(desk);
    ck_assert(ed_run_action(desk->editor, "play.toggle"));
    SkWorld *world = ed_world(desk->editor);
    sk_world_seek(world, 20, NULL, NULL);
    ck_assert(!sk_id_is_none(sk_scene_find_name(sk_world_scene(world), "Beacon")));
    ck_assert(ed_run_action(desk->editor, "edit.delete"));
    sk_world_step(world);
    ck_assert(ed_run_action(desk->editor, "play.toggle"));
    ck_assert_str_eq(desk_export(desk), before);
    ck_assert(sk_id_is_none(sk_scene_find_name(sk_world_scene(world), "Beacon")));
    desk_close(desk);
}

TEST(the_mouse_copes_with_what_a_simulated_script_spawns_and_deletes)
{
    test_write("game/scripts/a.lua",
               "skSpawn(skFind('Box'), 0, 0, 0) skDelete(skFind('Box')) skDelete(self)");
    Desk *desk =
        desk_open("add('actor', 'Door', {script = 'scripts/a.lua'}) add('shape', 'Box', {})");
    const char *before = desk_export(desk);
    desk_select(desk, "Door Box");
    desk_run(desk, "time.simulate");
    SkWorld *world = ed_world(desk->editor);
    sk_world_seek(world, 5, NULL, NULL);
    ck_assert(!sk_scene_has(sk_world_scene(world), desk_find(desk, "Box")));
    desk_click(desk, desk_pixel_of(desk, VEC3(0.6F, -0.6F, 1)), 0);
    desk_drag(desk, VEC2(5, 100), VEC2(700, 590), 0);
    sk_world_seek(world, 0, NULL, NULL);
    ck_assert(sk_scene_has(sk_world_scene(world), desk_find(desk, "Box")));
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}
