#include "core/file.h"
#include "editor/model/assets.h"
#include "editor/model/prefabs.h"
#include "editor/model/project.h"
#include "editor/model/properties.h"
#include "editor/viewport/thumbnails.h"
#include "tests/editor/desk.h"

#define BODY "add('mesh', 'body', {file = 'models/cylinder.glb'})\n"
/* One triangle, with its texture beside it. */
#define TEXTURED_GLTF                                                                             \
    "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [{\"mesh\": " \
    "0}],"                                                                                        \
    " \"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}, \"material\": 0}]}],"    \
    " \"materials\": [{\"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": 0}}}],"       \
    " \"textures\": [{\"source\": 0}], \"images\": [{\"uri\": \"bark.png\"}],"                    \
    " \"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3, \"type\": "      \
    "\"VEC3\","                                                                                   \
    " \"min\": [0, 0, 0], \"max\": [1, 1, 0]}], \"bufferViews\": [{\"buffer\": 0, "               \
    "\"byteLength\": 36}],"                                                                       \
    " \"buffers\": [{\"uri\": \"tree.bin\", \"byteLength\": 36}]}"

static bool exists(const char *name)
{
    return sk_file_info(test_path(name), NULL);
}

static void move(const Desk *desk, const char *from, const char *to)
{
    SkError err = {""};
    ck_assert_msg(ed_move_asset(desk->editor, from, to, &err), "%s", err.message);
    ed_editor_poll(desk->editor);
    ck_assert_str_eq(desk->question, "");
}

static Desk *open_with_tree(void)
{
    static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    Desk *desk = desk_open("");
    desk_copy("projects/lantern/textures/leaves.png", "outside/bark.png");
    test_write_bytes("outside/tree.bin", triangle, sizeof triangle);
    SkError err = {""};
    SkId id =
        ed_place_asset(desk->editor, test_write("outside/tree.gltf", TEXTURED_GLTF), NULL, &err);
    ck_assert_msg(!sk_id_is_none(id), "%s", err.message);
    return desk;
}

TEST(a_model_from_outside_is_copied_in_with_its_textures)
{
    Desk *desk = open_with_tree();
    ck_assert_str_eq(desk_value(desk, desk_selection(desk), "file"), "models/tree/tree.gltf");
    ck_assert(exists("game/models/tree/bark.png") && exists("game/models/tree/tree.bin"));
    desk_close(desk);
}

TEST(a_damaged_model_is_refused_by_name)
{
    Desk *desk = desk_open("");
    SkError err = {""};
    ck_assert(
        sk_id_is_none(ed_place_asset(desk->editor, test_write("broken.glb", "glTF"), NULL, &err)));
    ck_assert_contains(err.message, "broken.glb");
    ck_assert(!exists("game/models/broken.glb") && !ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(moving_a_texture_or_its_model_rewrites_the_gltf)
{
    Desk *desk = open_with_tree();
    move(desk, "models/tree/bark.png", "textures/old bark.png");
    move(desk, "models/tree/tree.gltf", "tree.gltf");
    const char *gltf = test_read(test_path("game/tree.gltf"), NULL);
    ck_assert_contains(gltf, "\"textures/old%20bark.png\"");
    ck_assert_contains(gltf, "\"models/tree/tree.bin\"");
    ck_assert_ptr_null(strstr(desk_log(desk), "warning"));
    desk_close(desk);
}

TEST(renaming_fixes_other_scenes_and_the_history)
{
    Desk *desk = desk_open(BODY);
    const char *other = desk_write_scene("game/scenes/other.lua",
                                         "add('mesh', 'm', {file = '../models/cylinder.glb'})");
    const char *typed = test_write("game/scenes/typed.lua", "local model = 'models/cylinder.glb'");
    test_write("game/models/cylinder.glb.import", "{}");
    desk_select(desk, "body");
    desk_run(desk, "edit.delete");
    move(desk, "models/cylinder.glb", "props/pipe.glb");

    ck_assert(exists("game/props/pipe.glb.import") && !exists("game/models/cylinder.glb"));
    ck_assert_contains(test_read(other, NULL), "\"../props/pipe.glb\"");
    ck_assert_contains(test_read(typed, NULL), "models/cylinder.glb");
    ck_assert_contains(desk_log(desk), "typed.lua: warning:");
    ed_undo(desk->editor);
    ck_assert_str_eq(desk_value(desk, "body", "file"), "props/pipe.glb");
    ck_assert(!ed_is_modified(desk->editor));
    ck_assert_str_eq(test_read(ed_scene_path(desk->editor), NULL), desk_export(desk));
    desk_close(desk);
}

TEST(moving_the_open_scene_s_folder_follows_it)
{
    Desk *desk = desk_open(BODY);
    desk_run(desk, "add.box");
    move(desk, "scenes", "levels/one");
    ck_assert_str_eq(ed_scene_path(desk->editor), test_path("game/levels/one/main.lua"));
    ck_assert_str_eq(ed_project(desk->editor)->start_scene, "levels/one/main.lua");
    desk_close(desk);
    desk = desk_start(test_path("game"));
    ck_assert(desk_has(desk, "Box"));
    desk_close(desk);
}

TEST_EACH(a_move_that_would_lose_a_file_is_refused, 3)
{
    static const char *const moves[][2] = {{"models/cylinder.glb", "scenes/main.lua"},
                                           {"models/cylinder.glb", "../out.glb"},
                                           {"models", "models/inner"}};
    Desk *desk = desk_open(BODY);
    ck_assert(!ed_move_asset(desk->editor, moves[_i][0], moves[_i][1], NULL));
    ck_assert(exists("game/models/cylinder.glb"));
    ck_assert_str_eq(test_read(ed_scene_path(desk->editor), NULL), desk_export(desk));
    desk_close(desk);
}

TEST(a_deleted_asset_goes_to_the_trash_when_asked)
{
    Desk *desk = desk_open(BODY);
    ck_assert(!ed_delete_asset(desk->editor, "models/cylinder.glb", NULL));
    desk->answer = "Delete";
    ck_assert(ed_delete_asset(desk->editor, "models/cylinder.glb", NULL));
    ck_assert(exists("game/.skene/trash/cylinder.glb") && !exists("game/models/cylinder.glb"));
    desk_close(desk);
}

/* Prefabs. */

/* The part of that name, in the instance at an index among the top nodes. */
static SkId part_of(const Desk *desk, int copy, const char *name)
{
    const SkScene *scene = ed_scene(desk->editor);
    SkId root = sk_scene_first_child(scene, SK_NO_ID);
    for (int i = 0; i < copy; i++)
        root = sk_scene_next_sibling(scene, root);
    SkId id = root;
    while (!sk_id_is_none(id) && !sk_equal(sk_scene_name(scene, id), name))
        id = sk_scene_walk(scene, id, root);
    ck_assert(!sk_id_is_none(id));
    return id;
}

static float lifetime_in(const Desk *desk, int copy)
{
    SkId fire = part_of(desk, copy, "fire");
    const SkScene *scene = ed_scene(desk->editor);
    return sk_scene_get(scene, fire,
                        sk_target_find_property(sk_scene_target(scene, fire), "lifetime", NULL))
        .numbers[0];
}

static Desk *open_with_two_torches(void)
{
    Desk *desk =
        desk_open(BODY "add('emitter', 'fire', {parent = body, bone = 'tip', lifetime = 2})");
    desk_select(desk, "body");
    desk->file = test_path("game/prefabs/torch.lua");
    desk_run(desk, "prefab.save");
    desk_run(desk, "edit.duplicate");
    return desk;
}

TEST(overrides_are_marked_reverted_and_applied)
{
    Desk *desk = open_with_two_torches();
    ed_select(desk->editor, part_of(desk, 1, "fire"), ED_SELECT_ONLY);
    desk_type(desk, "lifetime", "5");
    ck_assert(ed_property_state(desk->editor, desk_row(desk, "lifetime")).is_overridden);
    desk_run(desk, "prefab.revert");
    ck_assert_float_eq(lifetime_in(desk, 1), 2);
    ed_undo(desk->editor);
    ed_select(desk->editor, part_of(desk, 1, "fire"), ED_SELECT_ONLY);
    ck_assert_float_eq(lifetime_in(desk, 0), 2);
    desk_run(desk, "prefab.apply");
    ck_assert_float_eq(lifetime_in(desk, 0), 5);
    ck_assert_ptr_null(strstr(desk_export(desk), "lifetime"));
    desk_close(desk);
}

TEST(saving_a_prefab_on_its_stage_updates_all_but_unpacked_copies)
{
    Desk *desk = open_with_two_torches();
    desk_run(desk, "prefab.unpack");
    size_t steps = desk_steps(desk);
    ck_assert(ed_open_prefab(desk->editor, desk->file));
    ck_assert(sk_world_preview(ed_world(desk->editor)).stage_light);
    desk_select(desk, "fire");
    desk_type(desk, "lifetime", "7");
    desk_run(desk, "file.save");
    desk_run(desk, "prefab.close");
    ck_assert_float_eq(lifetime_in(desk, 0), 7);
    ck_assert_float_eq(lifetime_in(desk, 1), 2);
    ck_assert_uint_eq(desk_steps(desk), steps);
    desk_close(desk);
}

TEST(a_picker_lists_the_scene_s_own_first_and_says_which_prefab_holds_the_rest)
{
    desk_write_scene("game/prefabs/door.lua", "add('material', 'paint', {})");
    Desk *desk = desk_open("add('instance', 'back', {prefab = 'prefabs/door.lua'})"
                           "add('material', 'rust', {}) add('shape', 'wall', {})");
    desk_select(desk, "wall");
    EdChoiceList choices = {0};
    ed_property_choices(desk->editor, desk_row(desk, "material"), &choices);
    ck_assert_uint_eq(choices.count, 4);
    ck_assert_str_eq(choices.items[2].label, "rust");
    ck_assert_ptr_null(choices.items[2].detail);
    ck_assert_str_eq(choices.items[3].label, "paint");
    ck_assert_str_eq(choices.items[3].detail, "back");
    ed_choices_release(&choices);
    desk_close(desk);
}

TEST(copies_follow_a_renamed_prefab)
{
    Desk *desk = open_with_two_torches();
    move(desk, "prefabs/torch.lua", "things/brand.lua");
    move(desk, "models/cylinder.glb", "models/pipe.glb");
    ck_assert_contains(desk_export(desk), "things/brand.lua");
    ck_assert_ptr_nonnull(
        sk_world_ridden_bone(ed_world(desk->editor), part_of(desk, 1, "fire")).name);
    desk_close(desk);
}

TEST(an_image_s_thumbnail_keeps_its_shape_and_follows_its_file)
{
    Desk *desk = desk_open("");
    EdThumbnails *thumbnails = ed_thumbnails_create(desk->editor);
    for (int height = 50; height <= 100; height += 50) {
        SkImage *image = sk_image_create(200, height);
        ck_assert(sk_image_save_png(image, test_path("game/wide.png"), NULL));
        sk_image_destroy(image);
        ed_editor_poll(desk->editor);
        ed_thumbnails_recheck(thumbnails);
        ed_thumbnail(thumbnails, "wide.png", 40);
        while (ed_thumbnails_are_busy(thumbnails)) {
            ed_thumbnails_work(thumbnails, NULL);
            sk_assets_finish(ed_assets(desk->editor));
        }
        ck_assert_int_eq(ed_thumbnail(thumbnails, "wide.png", 40)->height, height / 5);
    }
    ed_thumbnails_destroy(thumbnails);
    desk_close(desk);
}
