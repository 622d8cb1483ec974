#include "asset/cache.h"
#include "asset/quake/level_load.h"
#include "core/random.h"
#include "render/cull/culler.h"
#include "render/cull/mask.h"
#include "render/cull/tree.h"
#include "tests/render/studio.h"
#include "tests/support/between.h"

#include <math.h>

static vec3s within(SkRandom *random, float least, float most)
{
    vec3s point;
    for (int i = 0; i < 3; i++)
        point.raw[i] = between(random, least, most);
    return point;
}

static void put(SkDraw *draw, mat4s world)
{
    draw->world = world;
    draw->bounds = sk_bounds_transformed(draw->mesh->bounds, world);
}

static bool looks_the_same_unculled(Studio *studio)
{
    static uint8_t whole[STUDIO_SIZE][STUDIO_SIZE][4];
    studio->pass.no_cull = true;
    studio_shoot(studio);
    memcpy(whole, studio->pixels, sizeof whole);
    studio->pass.no_cull = false;
    studio_shoot(studio);
    return memcmp(whole, studio->pixels, sizeof whole) == 0;
}

/* Fails unless the pass looks the same with and without culling. Returns how many draws were in the
 * frustum, and culled all the same. */
static size_t shoot_both_ways(Studio *studio)
{
    if (!looks_the_same_unculled(studio)) {
        /* Where two faces cross, a pixel may have one depth in both, and then goes by the order of
         * drawing. Finer depths break such a tie, and bring back nothing that was culled. */
        SkView *view = &studio->pass.view;
        view->far_plane = 100;
        view->near_plane = view->is_orthographic ? -100 : 1.5F * view->near_plane;
        ck_assert_msg(looks_the_same_unculled(studio), "culling changed the picture");
    }
    SkDrawIds ids = {0};
    SkCullScreen screen = sk_cull_screen(&studio->pass.view, STUDIO_SIZE, STUDIO_SIZE);
    sk_culler_find_in_frustum(studio->list.culler, &studio->list, &screen.frustum, &ids);
    size_t hidden = ids.count - sk_renderer_stats(studio->renderer).draws_shown;
    SK_RELEASE(&ids);
    return hidden;
}

static mat4s random_place(SkRandom *random)
{
    vec3s size = within(random, 0.1F, 0.6F);
    if (sk_random_below(random, 4) == 0)
        size = glms_vec3_mul(within(random, 1, 6), XYZ(1, 0.05F, 1));
    size.x *= sk_random_below(random, 5) == 0 ? -1 : 1;
    vec3s position = within(random, -15, 15);
    return sk_transform_matrix(
        (SkTransform){sk_rotation_from_degrees(within(random, 0, 360)), position, size});
}

TEST_EACH(culling_never_changes_the_picture, 4)
{
    SkRandom random = {(uint64_t)_i + 1};
    Studio *studio = studio_create();
    SkError err;
    if (_i == 3)
        ck_assert(sk_renderer_set_path(studio->renderer, SK_PATH_FIXED, &err));
    studio_add_sun(studio, 1, 30);
    studio->list.atmosphere.horizon = grey(0.3F);
    SkModelMaterial materials[3] = {sk_material_default(), sk_material_default(),
                                    sk_material_default()};
    materials[1].is_double_sided = true;
    materials[2].alpha_mode = SK_ALPHA_MASK;
    materials[2].maps[SK_MAP_BASE_COLOR] =
        studio_map(studio, 2, 1, (const uint8_t[]){255, 255, 255, 255, 0, 0, 0, 0});
    /* A box with most of its faces missing, which can be seen through from behind. */
    SkModelMesh open = studio->meshes[SK_PRIMITIVE_BOX];
    open.serial += 1000;
    open.index_count = open.lods[0].index_count = 21;
    for (int i = 0; i < 500; i++) {
        uint32_t shape = sk_random_below(&random, 3 * SK_PRIMITIVE_COUNT);
        vec4s tint = glms_vec4(within(&random, 0.1F, 1), i % 9 ? 1 : 0.5F);
        SkDraw *draw =
            studio_add(studio, shape < SK_PRIMITIVE_COUNT ? shape : 0, grey(0), grey(1), tint);
        draw->mesh = i % 7 ? draw->mesh : &open;
        draw->material = &materials[sk_random_below(&random, 5) % 3];
        put(draw, random_place(&random));
    }
    size_t hidden = 0;
    for (int round = 0; round < 30; round++) {
        vec3s eye = within(&random, -18, 18);
        vec3s at = within(&random, -5, 5);
        studio->pass.view = round % 5 ? sk_view_look_at(eye, at, between(&random, 20, 110))
                                      : sk_view_orthographic(eye, at, between(&random, 5, 30));
        for (int i = 0; i < 10; i++) {
            SkDraw *draw = sk_draw_list_edit(&studio->list, 1 + sk_random_below(&random, 500));
            put(draw, random_place(&random));
            draw->flags = i ? 0 : SK_DRAW_HIDDEN;
        }
        hidden += shoot_both_ways(studio);
    }
    ck_assert_uint_gt(hidden, 300);
    studio_destroy(studio);
}

TEST(a_wall_hides_what_is_behind_it_unless_a_slit_shows_it)
{
    Studio *studio = studio_create();
    studio_add_sun(studio, 1, 30);
    studio->pass.view = sk_view_look_at(XYZ(0.01F, 0, 10), grey(0), 60);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(-2, 0, 0), XYZ(2, 4, 0.1F), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2, 0, 0), XYZ(2, 4, 0.1F), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -10), grey(1), RGBA(1, 0, 0, 1));
    ck_assert_uint_eq(shoot_both_ways(studio), 1);
    SkDraw *wall = sk_draw_list_edit(&studio->list, 2);
    put(wall, glms_mat4_mul(glms_translate_make(XYZ(0.1F, 0, 0)), wall->world));
    ck_assert_uint_eq(shoot_both_ways(studio), 0);
    studio_destroy(studio);
}

TEST(a_long_wall_hides_things_that_are_nearer_than_its_far_end)
{
    Studio *studio = studio_create();
    studio->pass.view = sk_view_look_at(XYZ(0, 0, 1), XYZ(0, 1, 1), 90);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(1, 0, 1), XYZ(0.1F, 500, 5), WHITE);
    studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(6, 12, 1), grey(1), WHITE);
    ck_assert_uint_eq(shoot_both_ways(studio), 1);
    studio_destroy(studio);
}

/* A software card is spared the faces of small meshes that are turned away. */
TEST(closed_boxes_look_the_same_without_their_backs)
{
    SkRandom random = {3};
    Studio *studio = studio_create();
    studio->pass.shading = SK_SHADING_UNLIT;
    SkModelMaterial material = sk_material_default();
    for (int i = 0; i < 200; i++) {
        SkDraw *draw = studio_add(studio, SK_PRIMITIVE_BOX, grey(0), grey(1),
                                  glms_vec4(within(&random, 0.2F, 1), 1));
        draw->material = &material;
        put(draw, random_place(&random));
    }
    for (int round = 0; round < 6; round++) {
        vec3s eye = glms_vec3_scale_as(within(&random, -1, 1), 36);
        studio->pass.view =
            round % 2 ? sk_view_look_at(eye, grey(0), 60) : sk_view_orthographic(eye, grey(0), 30);
        material.is_double_sided = true;
        studio_shoot(studio);
        const uint8_t *whole =
            memcpy(test_buffer(sizeof studio->pixels), studio->pixels, sizeof studio->pixels);
        material.is_double_sided = false;
        studio_shoot(studio);
        ck_assert_int_gt(studio_count(studio, 0), 1000);
        ck_assert(memcmp(whole, studio->pixels, sizeof studio->pixels) == 0);
    }
    studio_destroy(studio);
}

static void check_tree(const SkTree *tree, const SkDrawList *list)
{
    size_t shown = 0;
    for (SkDrawId id = 1; id < list->draws.count; id++) {
        const SkDraw *draw = &list->draws.items[id];
        uint32_t node = tree->leaves.items[id];
        ck_assert((node != 0) == sk_draw_is_shown(draw));
        shown += node != 0;
        for (; node; node = tree->nodes.items[node].parent) {
            SkBounds held = tree->nodes.items[node].bounds;
            SkBounds joined = sk_bounds_union(held, draw->bounds);
            if (!glms_vec3_eqv(joined.min, held.min) || !glms_vec3_eqv(joined.max, held.max))
                ck_abort_msg("node %u does not hold draw %u", node, id);
        }
    }
    ck_assert_uint_eq(tree->nodes.items[tree->root].draw_count, shown);
}

TEST(the_tree_follows_edits_and_stays_shallow)
{
    SkRandom random = {5};
    SkModelMesh box;
    sk_mesh_init_primitive(&box, SK_PRIMITIVE_BOX);
    SkDrawList list;
    sk_draw_list_init(&list);
    SkTree tree = {0};
    /* One at a time in a row, which is the worst order. */
    for (int i = 0; i < 2000; i++) {
        SkDraw draw = {.mesh = &box};
        put(&draw, glms_translate_make(XYZ(3.0F * (float)i, 0, 0)));
        sk_draw_list_add(&list, &draw);
        sk_tree_update(&tree, &list);
        sk_draw_list_forget_changes(&list);
    }
    ck_assert_uint_lt(tree.nodes.items[tree.root].height, 24);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < (round % 7 == 6 ? 1500 : 40); i++) {
            SkDrawId id = 1 + sk_random_below(&random, 2000);
            SkDraw draw = {.mesh = &box};
            put(&draw, random_place(&random));
            if (!list.draws.items[id].mesh)
                sk_draw_list_add(&list, &draw);
            else if (i % 3 == 0)
                sk_draw_list_remove(&list, id);
            else
                *sk_draw_list_edit(&list, id) = draw;
        }
        sk_tree_update(&tree, &list);
        sk_draw_list_forget_changes(&list);
        check_tree(&tree, &list);
    }
    sk_tree_release(&tree);
    sk_draw_list_release(&list);
    sk_mesh_release(&box);
}

static bool holds_pixel(const SkMaskPolygon *polygon, int x, int y)
{
    const SkMaskEdge *left = polygon->lefts;
    const SkMaskEdge *right = polygon->rights;
    SkCullRect rect = polygon->rect;
    vec2s centre = {{(float)x + 0.5F, (float)y + 0.5F}};
    return x >= rect.left && x < rect.right && y >= rect.bottom && y < rect.top &&
           centre.x >= left->x + (centre.y - left->y) * left->slope &&
           centre.x < right->x + (centre.y - right->y) * right->slope;
}

static SkCullRect random_rect(SkRandom *random, uint32_t most)
{
    int left = (int)sk_random_below(random, 100 - most);
    int bottom = (int)sk_random_below(random, 100 - most);
    int right = left + 1 + (int)sk_random_below(random, most);
    return (SkCullRect){left, bottom, right, bottom + 1 + (int)sk_random_below(random, most)};
}

static bool holds_rect(const SkMaskPolygon *polygon, SkCullRect rect)
{
    bool holds = true;
    for (int y = rect.bottom; y < rect.top; y++) {
        for (int x = rect.left; x < rect.right; x++)
            holds = holds && holds_pixel(polygon, x, y);
    }
    return holds;
}

TEST_EACH(both_sets_of_kernels_mark_exactly_the_pixels_inside, 2)
{
    const SkMaskKernels *kernels = _i ? sk_mask_kernels() : &sk_mask_kernels_sse2;
    SkRandom random = {9};
    SkMask mask = {0};
    int covered = 0;
    for (int round = 0; round < 100; round++) {
        SkMaskPolygon polygon = {
            .rect = random_rect(&random, 80), .left_count = 1, .right_count = 1};
        polygon.lefts[0] =
            (SkMaskEdge){roundf(between(&random, -20, 80)) / 2, 40.5F, (float)(round % 5 - 2)};
        polygon.rights[0] =
            (SkMaskEdge){between(&random, 30, 120), 30, 0.37F * (float)(round % 7 - 3)};
        sk_mask_reset(&mask, 100, 100);
        kernels->fill(&mask, &polygon);
        int wrong = 0;
        for (int i = 0; i < 100 * 100; i++) {
            SkCullRect pixel = {i % 100, i / 100, i % 100 + 1, i / 100 + 1};
            SkCullRect rect = i % 20 ? pixel : random_rect(&random, 12);
            wrong += kernels->covers(&mask, rect) != holds_rect(&polygon, rect);
            covered += i % 20 == 0 && holds_rect(&polygon, rect);
        }
        ck_assert_int_eq(wrong, 0);
    }
    ck_assert_int_gt(covered, 500);
    SK_RELEASE(&mask.words);
}

static mat4s box_at(vec3s centre, vec3s half_size)
{
    return glms_scale(glms_translate_make(centre), half_size);
}

/* Its material could have holes, so it is no occluder, and only the rooms can hide anything. */
static void add_wall(Studio *studio, const SkModelMaterial *material, vec3s at, vec3s half_size)
{
    vec4s tint = glms_vec4(glms_vec3_scale(glms_vec3_fract(glms_vec3_scale(at, 0.13F)), 0.9F), 1);
    studio_add(studio, SK_PRIMITIVE_BOX, at, half_size, tint)->material = material;
}

/* Four rooms in a row along Y, 8 m square. Doors alternate between left and right, and the first
 * leads outside. The rooms' boxes lie `margin` outside the middles of their walls. */
static void build_house(Studio *studio, const SkModelMaterial *material, float margin)
{
    for (int i = 0; i < 4; i++) {
        float y = 8.0F * (float)i;
        float side = i % 2 ? 1 : -1;
        SK_PUSH(&studio->list.rooms.rooms,
                box_at(XYZ(0, y, 2), glms_vec3_adds(XYZ(4, 4, 2), margin)));
        SK_PUSH(&studio->list.rooms.portals, box_at(XYZ(3 * side, y - 4, 2), XYZ(1, 1, 2)));
        add_wall(studio, material, XYZ(-side, y - 4, 2), XYZ(3, 0.1F, 2));
        for (int j = 0; j < 2; j++) {
            add_wall(studio, material, XYZ(j ? 4 : -4, y, 2),
                     XYZ(0.1F + 0.01F * (float)i, 4, 2.05F));
            add_wall(studio, material, XYZ(0, y, j ? 4 : 0),
                     XYZ(4.05F, 4, 0.1F + 0.01F * (float)i));
        }
        for (int j = -2; j <= 2; j++)
            add_wall(studio, material, XYZ(1.3F * (float)j, y + (float)j, 1),
                     XYZ(0.3F, 0.3F, 0.7F));
    }
    add_wall(studio, material, XYZ(0, 28, 2), XYZ(4, 0.1F, 2));
}

TEST_EACH(rooms_hide_their_contents_and_change_no_picture, 3)
{
    SkRandom random = {(uint64_t)_i + 20};
    Studio *studio = studio_create();
    studio->pass.shading = SK_SHADING_UNLIT;
    SkModelMaterial material = sk_material_default();
    material.alpha_mode = SK_ALPHA_MASK;
    build_house(studio, &material, 0.3F * (float)(_i - 1));
    size_t hidden = 0;
    for (int round = 0; round < 40; round++) {
        vec3s spread = round % 2 ? XYZ(3.7F, 15, 1.7F) : XYZ(12, 26, 8);
        vec3s eye = glms_vec3_muladd(within(&random, -1, 1), spread, XYZ(0, 12, 2));
        vec3s at = glms_vec3_muladd(within(&random, -1, 1), XYZ(4, 16, 2), XYZ(0, 12, 2));
        studio->pass.view = sk_view_look_at(eye, at, 70);
        hidden += shoot_both_ways(studio);
    }
    ck_assert_uint_gt(hidden, 100);
    studio_destroy(studio);
}

TEST(a_level_hides_the_meshes_in_its_other_rooms)
{
    SkError err;
    SkReport report = {0};
    SkMounts *mounts = sk_mounts_create(NULL);
    ck_assert(
        sk_mounts_add(mounts, test_require("/usr/share/games/openarena/baseoa"), &report, &err));
    SkAssets *assets = sk_assets_create(mounts);
    SkAsset *asset = sk_assets_get(assets, &sk_level_kind, NULL, "maps/oa_dm1.bsp");
    const SkLevel *level = sk_asset_data(asset);
    Studio *studio = studio_create();
    SK_PUSH(&studio->list.levels, (SkLevelPlacement){level});
    for (size_t i = 0; i < level->entities.count; i++)
        studio_add(studio, SK_PRIMITIVE_SPHERE, level->entities.items[i].origin, grey(0.1F), WHITE);
    size_t hidden = 0;
    for (size_t i = 0; i < level->spawns.count; i++) {
        vec3s eye = glms_vec3_add(level->spawns.items[i].position, XYZ(0, 0, 0.8F));
        studio->pass.view = sk_view_look_at(eye, sk_bounds_centre(level->bounds), 90);
        hidden += shoot_both_ways(studio);
    }
    ck_assert_uint_gt(hidden, 20);
    studio_destroy(studio);
    sk_asset_drop(asset);
    sk_assets_destroy(assets);
    sk_report_release(&report);
}
