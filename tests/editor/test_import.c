#include "editor/model/model_import.h"
#include "tests/editor/desk.h"
#include "tests/support/rig.h"

static Desk *open_hero(void)
{
    test_write_rig("game/models/hero.gltf", (Rig){.height = 1, .slide = 1});
    test_write_rig("game/clips/Wave.gltf", (Rig){.slide = 2});
    Desk *desk = desk_open("add('mesh', 'Body', {file = 'models/hero.gltf'})");
    desk_select(desk, "Body");
    return desk;
}

static const SkModel *model_after(Desk *desk, EdImportField field, size_t index, const char *text)
{
    SkError err;
    bool ok = ed_set_import_field(desk->editor, field, index, text, &err);
    ck_assert_msg(ok, "%s", err.message);
    sk_assets_finish(ed_assets(desk->editor));
    return ed_selected_model(desk->editor);
}

TEST(a_setting_is_saved_beside_the_model_and_applies_at_once)
{
    Desk *desk = open_hero();
    ck_assert_float_eq_tol(model_after(desk, ED_IMPORT_SCALE, 0, "1,5*2")->bounds.max.z, 6, 1e-4F);
    ck_assert(!ed_set_import_field(desk->editor, ED_IMPORT_SCALE, 0, "0", NULL));
    ck_assert_contains(test_read(test_path("game/models/hero.gltf.import"), NULL), "3");
    desk_close(desk);
}

TEST(clips_are_added_cut_and_removed)
{
    Desk *desk = open_hero();
    const SkModel *model = model_after(desk, ED_IMPORT_CLIP_FILE, 0, "clips/Wave.gltf");
    ck_assert_uint_ne(sk_model_find_clip(model, "Wave"), SK_NO_INDEX);
    model_after(desk, ED_IMPORT_CUT_NAME, 0, "Tail");
    model = model_after(desk, ED_IMPORT_CUT_START, 0, "0.75");
    ck_assert_float_eq(model->clips[sk_model_find_clip(model, "Tail")].duration, 0.25F);
    ck_assert(!ed_set_import_field(desk->editor, ED_IMPORT_CUT_END, 0, "0.5", NULL));
    model_after(desk, ED_IMPORT_CUT_NAME, 0, NULL);
    ck_assert_uint_eq(model_after(desk, ED_IMPORT_CLIP_FILE, 0, NULL)->clip_count, 1);
    desk_close(desk);
}

TEST(a_models_lights_and_cameras_become_nodes_in_one_step)
{
    test_write(
        "game/models/set.gltf",
        "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0, 1]}], \"nodes\": ["
        "{\"name\": \"Bulb\", \"translation\": [0, 3, 0],"
        " \"extensions\": {\"KHR_lights_punctual\": {\"light\": 0}}},"
        "{\"name\": \"Eye\", \"camera\": 0}],"
        "\"cameras\": [{\"type\": \"perspective\", \"perspective\": {\"yfov\": 1, \"znear\": 1}}],"
        "\"extensions\": {\"KHR_lights_punctual\": {\"lights\": [{\"type\": \"point\"}]}}}");
    Desk *desk = desk_open("add('mesh', 'Set', {file = 'models/set.gltf'})");
    desk_select(desk, "Set");
    ck_assert(ed_add_model_fittings(desk->editor, NULL));
    ck_assert_uint_eq(desk_steps(desk), 1);
    ck_assert_str_eq(desk_value(desk, "Bulb", "type"), "point");
    ck_assert_near(desk_world_position(desk, "Bulb"), VEC3(0, 0, 3), 1e-5F);
    SkView view = sk_world_camera_view(ed_world(desk->editor), desk_find(desk, "Eye"));
    ck_assert_near(view.forward, VEC3(0, 1, 0), 1e-5F);
    ck_assert_near(view.up, VEC3(0, 0, 1), 1e-5F);
    desk_close(desk);
}
