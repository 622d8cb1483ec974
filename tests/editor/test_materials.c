#include "editor/model/materials.h"
#include "editor/model/prefabs.h"
#include "scene/targets/material.h"
#include "tests/editor/desk.h"

static float roughness_of(const Desk *desk, const char *name)
{
    desk_select(desk, name);
    const SkMaterialObject *material = sk_scene_data(
        ed_scene(desk->editor), ed_selected_material(desk->editor), &sk_material_target);
    ck_assert_ptr_nonnull(material);
    return material->roughness;
}

TEST(a_shared_material_carries_a_change_from_one_scene_to_another)
{
    Desk *desk = desk_open(
        "add('material', 'brick', {roughness = 0.25}) add('shape', 'wall', {material = brick})");
    EdEditor *editor = desk->editor;
    const char *file = test_path("game/brick.lua");
    const char *before = desk_export(desk);
    SkError err = {0};
    desk_select(desk, "wall");
    ck_assert_msg(ed_share_material(editor, ed_selected_material(editor), file, &err), "%s",
                  err.message);
    ck_assert_ptr_null(strstr(desk_export(desk), "roughness"));
    ed_undo(editor);
    ck_assert_str_eq(desk_export(desk), before);
    ed_redo(editor);
    ck_assert_float_eq(roughness_of(desk, "wall"), 0.25F);
    ck_assert(ed_save(editor));

    ck_assert(
        ed_open(editor, desk_write_scene("game/scenes/other.lua", "add('shape', 'tower', {})")));
    desk_select(desk, "tower");
    ck_assert_msg(ed_use_shared_material(editor, file, &err), "%s", err.message);
    desk_type(desk, "roughness", "0.5");
    ck_assert(ed_apply_prefab(editor, ed_primary(editor), &err));
    ck_assert_float_eq(roughness_of(desk, "tower"), 0.5F);
    ck_assert(ed_save(editor));

    ck_assert(ed_open(editor, test_path("game/scenes/main.lua")));
    ck_assert_float_eq(roughness_of(desk, "wall"), 0.5F);
    desk_close(desk);
}

TEST(a_file_with_no_material_is_refused)
{
    Desk *desk = desk_open("add('shape', 'wall', {})");
    const char *before = desk_export(desk);
    const char *file = desk_write_scene("game/prefabs/post.lua", "add('shape', 'post', {})");
    SkError err = {0};
    ck_assert(!ed_use_shared_material(desk->editor, file, &err));
    ck_assert_str_eq(err.message, "'post.lua' holds no material");
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST_EACH(each_effect_preset_makes_particles, 7)
{
    static const char *const presets[] = {"fire", "smoke", "sparks", "dust",
                                          "rain", "magic", "trail"};
    Desk *desk = desk_open("");
    SkError err = {0};
    SkId id = ed_add(desk->editor, presets[_i], NULL, &err);
    ck_assert_msg(!sk_id_is_none(id), "%s", err.message);
    ck_assert_ptr_nonnull(strstr(desk_export(desk), "_over_life"));
    sk_world_seek(ed_world(desk->editor), 20, NULL, NULL);
    ck_assert_uint_gt(sk_world_particle_count(ed_world(desk->editor), id), 0);
    desk_close(desk);
}
