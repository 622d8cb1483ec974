#include "asset/quake/level.h"
#include "tests/render/studio.h"

#include <math.h>

static const vec2s picture_size = {{STUDIO_SIZE, STUDIO_SIZE}};

/* Its shadows fall towards -X, as far as their casters are high. */
static Studio *studio_under_a_sun(int path)
{
    Studio *studio = studio_create_on(path);
    studio_add_sun(studio, sqrtf(2), 45);
    studio->list.lights.items[0].casts_shadow = true;
    studio->list.lights.items[0].shadow_distance = 120;
    return studio;
}

static void set_quality(Studio *studio, SkQuality quality)
{
    sk_renderer_set_settings(studio->renderer, sk_render_settings(quality));
}

typedef struct Hit {
    float distance; /* Infinite for a miss. */
    vec3s normal;
} Hit;

/* The first of the studio's draws along a ray, each taken as its bounds. */
static Hit trace(const Studio *studio, vec3s origin, vec3s direction)
{
    Hit nearest = {.distance = INFINITY};
    for (size_t i = 1; i < studio->list.draws.count; i++) {
        SkBounds box = studio->list.draws.items[i].bounds;
        Hit entry = {.distance = 0};
        float exit = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float low = (box.min.raw[axis] - origin.raw[axis]) / direction.raw[axis];
            float high = (box.max.raw[axis] - origin.raw[axis]) / direction.raw[axis];
            exit = fminf(exit, fmaxf(low, high));
            if (fminf(low, high) > entry.distance) {
                entry = (Hit){.distance = fminf(low, high)};
                entry.normal.raw[axis] = low < high ? -1.0F : 1.0F;
            }
        }
        if (entry.distance < exit && entry.distance < nearest.distance)
            nearest = entry;
    }
    return nearest;
}

static vec3s traced_light(const Studio *studio, vec3s point, vec3s normal, int *blocked)
{
    vec3s total = grey(0);
    for (size_t i = 0; i < studio->list.lights.count; i++) {
        const SkDrawLight *light = &studio->list.lights.items[i];
        bool is_sun = light->kind == SK_DRAW_LIGHT_SUN;
        float distance = is_sun ? 1e6F : glms_vec3_distance(light->position, point);
        vec3s towards = glms_vec3_normalize(is_sun ? glms_vec3_negate(light->direction)
                                                   : glms_vec3_sub(light->position, point));
        float strength = fmaxf(glms_vec3_dot(normal, towards), 0) *
                         (is_sun ? 1 : sk_lamp_falloff(distance, light->range));
        bool is_outside =
            light->kind == SK_DRAW_LIGHT_SPOT &&
            -glms_vec3_dot(towards, light->direction) < cosf(glm_rad(light->outer_angle));
        if (is_outside || strength <= 0)
            *blocked |= 0x100 << i;
        else if (trace(studio, glms_vec3_muladds(normal, 1e-3F, point), towards).distance <
                 distance)
            *blocked |= 1 << i;
        else
            total = glms_vec3_muladds(light->color, strength, total);
    }
    return total;
}

/* Whether the same lights reach all the surface within `reach` of a point. */
static bool is_clear_of_edges(const Studio *studio, vec3s point, vec3s normal, float reach,
                              int blocked)
{
    vec3s across = XYZ(normal.y, normal.z, normal.x);
    vec3s along = XYZ(normal.z, normal.x, normal.y);
    for (int i = 0; i < 8; i++) {
        float angle = glm_rad(45) * (float)i;
        vec3s beside = glms_vec3_muladds(across, reach * cosf(angle), point);
        int other = 0;
        traced_light(studio, glms_vec3_muladds(along, reach * sinf(angle), beside), normal, &other);
        if (other != blocked)
            return false;
    }
    return true;
}

/* Compares the picture with rays, but for the edges of shadows, which may stray by `slack` times
 * their distance. Acne would darken lit pixels, and a floating shadow would light shaded ones. */
static void assert_matches_rays(Studio *studio, float slack)
{
    studio_shoot(studio);
    int counts[2] = {0};
    int wrong = 0;
    for (int y = 0; y < STUDIO_SIZE; y += 2) {
        for (int x = y / 2 % 2; x < STUDIO_SIZE; x += 2) {
            SkRay ray =
                sk_view_ray(&studio->pass.view, picture_size, (vec2s){{x + 0.5F, y + 0.5F}});
            Hit hit = trace(studio, ray.origin, ray.direction);
            if (isinf(hit.distance))
                continue;
            vec3s point = glms_vec3_muladds(ray.direction, hit.distance, ray.origin);
            int blocked = 0;
            vec3s wanted = traced_light(studio, point, hit.normal, &blocked);
            if (!is_clear_of_edges(studio, point, hit.normal, slack * hit.distance, blocked))
                continue;
            counts[(blocked & 0xFF) != 0]++;
            wrong += glms_vec3_distance(studio_pixel(studio, x, y), wanted) > 0.04F;
        }
    }
    ck_assert_int_gt(counts[0], 300);
    ck_assert_int_gt(counts[1], 60);
    /* A ray and the card may disagree about a pixel on an outline. */
    ck_assert_int_le(wrong, 3);
}

static void add_blocks(Studio *studio)
{
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(60, 60, 1), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(1, 1.5F, 1), XYZ(0.6F, 0.8F, 1), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(-2, -1, 1.2F), XYZ(0.8F, 0.7F, 0.1F), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(1.5F, -2, 0.7F), XYZ(0.3F, 0.6F, 0.7F), WHITE);
    studio->pass.view = sk_view_look_at(XYZ(-2.1F, -6.3F, 6.2F), XYZ(0, 0, 0), 55);
}

TEST_EACH(two_suns_cast_shadows_where_rays_are_blocked, 2 * SK_QUALITY_COUNT)
{
    Studio *studio = studio_under_a_sun(_i);
    set_quality(studio, _i / 2);
    add_blocks(studio);
    SkDrawLight *sun = &studio->list.lights.items[0];
    sun->color = XYZ(1, 0.5F, 0);
    sun->shadow_distance = 30;
    SkDrawLight low = *sun;
    low.color = XYZ(0, 0.5F, 1);
    low.direction = glms_vec3_normalize(XYZ(0.5F, 1, -0.45F));
    SK_PUSH(&studio->list.lights, low);
    assert_matches_rays(studio, _i / 2 == SK_QUALITY_HIGH ? 0.02F : 0.03F);
    studio_destroy(studio);
}

/* A point, a spot, a spot too wide for one view, and a point among too many lamps for a short list.
 */
TEST_EACH(lamps_cast_shadows_where_rays_are_blocked, 2 * 4)
{
    static const float angles[] = {0, 55, 80, 0};
    Studio *studio = studio_create_on(_i);
    add_blocks(studio);
    float angle = angles[_i / 2];
    SkDrawLight lamp = {.kind = angle > 0 ? SK_DRAW_LIGHT_SPOT : SK_DRAW_LIGHT_POINT,
                        .position = XYZ(0.1F, -0.2F, 3),
                        .direction = glms_vec3_normalize(XYZ(-0.2F, 0, -1)),
                        .color = grey(1),
                        .range = 30,
                        .inner_angle = angle,
                        .outer_angle = angle};
    for (int i = 0; _i / 2 == 3 && i < 4; i++)
        SK_PUSH(&studio->list.lights, (SkDrawLight){.kind = SK_DRAW_LIGHT_POINT,
                                                    .position = XYZ(0, 0, 4),
                                                    .color = grey(1),
                                                    .range = 1});
    lamp.casts_shadow = true;
    SK_PUSH(&studio->list.lights, lamp);
    assert_matches_rays(studio, 0.02F);
    studio_destroy(studio);
}

TEST(a_shadow_reaches_100_metres_from_a_caster_out_of_view_and_then_fades)
{
    Studio *studio = studio_under_a_sun(0);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(500, 500, 1), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(400, 0, 400), XYZ(8, 8, 0.1F), WHITE);
    const float distances[] = {100, 111, 125};
    const float wanted[] = {0, 0.5F, 1};
    for (int i = 0; i < 3; i++) {
        vec3s eye = glms_vec3_scale(XYZ(0, -0.6F, 0.8F), distances[i]);
        studio->pass.view = sk_view_look_at(eye, XYZ(0, 0, 0), 40);
        studio_shoot(studio);
        ck_assert_float_eq_tol(studio_color_at(studio, XYZ(0, 0, 0)).x, wanted[i], 0.03F);
        ck_assert_color(studio_color_at(studio, XYZ(-14, 0, 0)), grey(1));
    }
    studio_destroy(studio);
}

TEST(each_of_eight_suns_casts_a_shadow)
{
    Studio *studio = studio_create();
    sk_renderer_set_settings(studio->renderer,
                             (SkRenderSettings){.shadow_splits = 1, .shadow_size = 256});
    studio_add_floor(studio, NULL);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, 3), XYZ(0.5F, 0.5F, 0.1F), WHITE);
    vec3s shadows[8];
    for (int i = 0; i < 8; i++) {
        shadows[i] = XYZ(3 * cosf(glm_rad(45.0F * i)), 3 * sinf(glm_rad(45.0F * i)), 0);
        SK_PUSH(&studio->list.lights,
                (SkDrawLight){.color = grey(sqrtf(2) / 8),
                              .direction = glms_vec3_normalize(XYZ(shadows[i].x, shadows[i].y, -3)),
                              .casts_shadow = true,
                              .shadow_distance = 100});
    }
    studio_shoot(studio);
    for (int i = 0; i < 8; i++)
        ck_assert_color(studio_color_at(studio, shadows[i]), grey(7.0F / 8));
    studio_destroy(studio);
}

TEST(the_debug_view_shows_four_splits_in_order_of_distance)
{
    Studio *studio = studio_under_a_sun(0);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(500, 500, 1), WHITE);
    studio->pass.view = sk_view_look_at(XYZ(0, 0, 2), XYZ(0, 10, 0), 60);
    studio->pass.debug = SK_DEBUG_CASCADES;
    studio_shoot(studio);
    const float distances[] = {4, 15, 40, 90};
    const vec3s colors[] = {XYZ(1, 0.1F, 0.1F), XYZ(0.1F, 1, 0.1F), XYZ(0.1F, 0.1F, 1),
                            XYZ(1, 1, 0.1F)};
    for (int i = 0; i < 4; i++)
        ck_assert_color(studio_color_at(studio, XYZ(0, distances[i], 0)), colors[i]);
    studio_destroy(studio);
}

/* The view slides by whole pixels, which are not whole texels of the shadow. */
TEST_EACH(edges_are_soft_and_keep_still_as_the_view_moves, 2)
{
    Studio *studio = studio_under_a_sun(0);
    sk_renderer_set_settings(
        studio->renderer,
        (SkRenderSettings){.shadow_splits = 1, .shadow_size = 128, .soft_shadows = _i});
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(60, 60, 1), WHITE);
    studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(3, 0, 3), grey(1), WHITE);
    float first[64];
    int greys = 0;
    for (int step = 0; step < 4; step++) {
        studio->pass.view.eye.y = (float)step / 16;
        studio_shoot(studio);
        for (int y = 0; y < 64; y++) {
            float seen = studio_pixel(studio, 64, 32 + y + step).x;
            if (step == 0) {
                first[y] = seen;
                greys += seen > 0.01F && seen < 0.99F;
            }
            ck_assert_float_eq_tol(seen, first[y], 0.02F);
        }
    }
    ck_assert(_i ? greys >= 8 : greys <= 4);
    studio_destroy(studio);
}

TEST(a_shadow_follows_its_caster_its_pose_and_its_holes)
{
    Studio *studio = studio_under_a_sun(0);
    studio_add_floor(studio, NULL);
    SkModelMesh *box = &studio->meshes[SK_PRIMITIVE_BOX];
    box->joints = SK_NEW(SkVertexJoints, box->vertex_count);
    box->weights = SK_NEW(vec4s, box->vertex_count);
    box->joint_count = 1;
    for (uint32_t i = 0; i < box->vertex_count; i++)
        box->weights[i].x = 1;
    mat4s pose = glms_mat4_identity();
    SkModelMaterial material = {.base_color = WHITE, .roughness = 1, .alpha_cutoff = 0.5F};
    SkDraw *draw = studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2, 0, 3), XYZ(1, 1, 0.01F), WHITE);
    draw->joints = &pose;
    draw->joint_count = 1;
    draw->material = &material;
    draw->bounds.max.y = 3;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 0, 0)), grey(0));
    size_t calls = sk_renderer_stats(studio->renderer).draw_calls;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 0, 0)), grey(0));
    ck_assert_uint_lt(sk_renderer_stats(studio->renderer).draw_calls, calls);

    pose = glms_translate_make(XYZ(0, 2, 0));
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 0, 0)), grey(1));
    ck_assert_color(studio_color_at(studio, XYZ(-1, 2, 0)), grey(0));

    material.alpha_mode = SK_ALPHA_MASK;
    uint8_t ring[9][4];
    memset(ring, UINT8_MAX, sizeof ring);
    ring[4][3] = 0;
    material.maps[SK_MAP_BASE_COLOR] = studio_map(studio, 3, 3, (const uint8_t *)ring);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 2, 0)), grey(1));
    ck_assert_color(studio_color_at(studio, XYZ(-1, 2.7F, 0)), grey(0));
    studio_destroy(studio);
}

/* Tiles are drawn again only in part, which must leave no trace of what was there before. */
TEST(after_many_edits_the_picture_is_that_of_a_new_renderer)
{
    uint8_t pictures[2][STUDIO_SIZE][STUDIO_SIZE][4];
    for (int s = 0; s < 2; s++) {
        Studio *studio = studio_under_a_sun(0);
        sk_renderer_set_settings(studio->renderer,
                                 (SkRenderSettings){.shadow_splits = 2, .shadow_size = 250});
        add_blocks(studio);
        SK_PUSH(&studio->list.lights, (SkDrawLight){.kind = SK_DRAW_LIGHT_POINT,
                                                    .position = XYZ(0, 0, 3),
                                                    .color = grey(0.5F),
                                                    .range = 20,
                                                    .casts_shadow = true});
        for (int step = 0; step < 12; step++) {
            if (s == 0)
                studio_shoot(studio);
            SkDraw *draw = sk_draw_list_edit(&studio->list, 2 + step % 3);
            draw->world.m30 += sinf(2.0F * (float)step);
            draw->world.m31 += cosf(5.0F * (float)step);
            draw->bounds = sk_bounds_transformed(draw->mesh->bounds, draw->world);
            draw->flags = step % 5 == 0 ? SK_DRAW_HIDDEN : 0;
        }
        studio_shoot(studio);
        memcpy(pictures[s], studio->pixels, sizeof pictures[s]);
        studio_destroy(studio);
    }
    ck_assert(memcmp(pictures[0], pictures[1], sizeof pictures[0]) == 0);
}

TEST_EACH(glass_and_what_is_told_not_to_cast_no_shadow, 3)
{
    Studio *studio = studio_under_a_sun(0);
    studio_add_floor(studio, NULL);
    const float alphas[] = {1, 0.3F, 0.8F};
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2, 0, 3), XYZ(1, 1, 0.1F), RGBA(1, 1, 1, alphas[_i]))
        ->flags = _i == 0 ? SK_DRAW_NO_SHADOW : 0;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 0, 0)), grey(_i == 2 ? 0.0F : 1.0F));
    studio_destroy(studio);
}

TEST(a_receding_lamp_loses_its_shadow_smoothly)
{
    Studio *studio = studio_create();
    set_quality(studio, SK_QUALITY_HIGH);
    studio_add_floor(studio, NULL);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(1.5F, 0, 2), XYZ(0.5F, 0.5F, 0.1F), WHITE);
    SkDrawLight lamp = {.kind = SK_DRAW_LIGHT_POINT,
                        .position = XYZ(3, 0, 4),
                        .color = grey(1),
                        .range = 20,
                        .casts_shadow = true,
                        .fade_distance = 400};
    SK_PUSH(&studio->list.lights, lamp);
    float before = 0;
    for (int height = 88; height <= 124; height += 2) {
        studio->pass.view = sk_view_look_at(XYZ(0, 0, height), XYZ(0, 0, 0), 4);
        studio_shoot(studio);
        float part = studio_pixel(studio, 64, 64).x / (0.8F * sk_lamp_falloff(5, 20));
        ck_assert(height > 88 || part == 0);
        ck_assert(part > before - 0.02F && part < before + 0.13F);
        before = part;
    }
    ck_assert_float_eq_tol(before, 1, 0.04F);
    studio_destroy(studio);
}

/* A level square that faces up, with no baked light. */
static void add_square(SkLevel *level, vec3s centre, float half)
{
    uint32_t first = (uint32_t)level->vertices.count;
    SkBounds bounds = {glms_vec3_sub(centre, XYZ(half, half, 0)),
                       glms_vec3_add(centre, XYZ(half, half, 0))};
    SK_PUSH(&level->surfaces, (SkLevelSurface){.bounds = bounds,
                                               .vertices = {first, 4},
                                               .indices = {(uint32_t)level->indices.count, 6},
                                               .lightmap = SK_IMAGE_WHITE,
                                               .fog = SK_LEVEL_NONE,
                                               .is_drawn = true});
    for (int i = 0; i < 4; i++)
        SK_PUSH(&level->vertices,
                (SkLevelVertex){.position = sk_bounds_corner(bounds, i), .normal = XYZ(0, 0, 1)});
    for (int i = 0; i < 6; i++)
        SK_PUSH(&level->indices, first + (uint32_t[]){0, 1, 3, 0, 3, 2}[i]);
    level->bounds = sk_bounds_union(level->bounds, bounds);
}

TEST_EACH(a_level_casts_shadows_and_receives_them, 2)
{
    Studio *studio = studio_under_a_sun(_i);
    SkLevel level = {.serial = 1, .bounds = sk_bounds_empty()};
    SK_PUSH(&level.materials, (SkLevelMaterial){.stages = {{.frames = {SK_IMAGE_WHITE},
                                                            .frame_count = 1,
                                                            .source_factor = SK_FACTOR_ONE,
                                                            .writes_depth = true,
                                                            .color_source = SK_TINT_VERTEX,
                                                            .tint = WHITE}},
                                                .stage_count = 1,
                                                .sort = SK_SORT_OPAQUE});
    add_square(&level, XYZ(0, 0, 0), 4);
    add_square(&level, XYZ(2, 2, 3), 1);
    SK_PUSH(&studio->list.levels, (SkLevelPlacement){&level});
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2, -2, 3), XYZ(1, 1, 0.1F), WHITE);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(-1, 3, 0), XYZ(0.5F, 0.8F, 0.1F), WHITE);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 0, 0)), grey(1));
    ck_assert_color(studio_color_at(studio, XYZ(-1, -2, 0)), grey(0)); /* A mesh's, on the level. */
    ck_assert_color(studio_color_at(studio, XYZ(-1, 1.5F, 0)), grey(0)); /* Its own. */
    ck_assert_color(studio_color_at(studio, XYZ(-1, 2.6F, 0)),
                    grey(0)); /* The level's, on a mesh. */
    ck_assert_color(studio_color_at(studio, XYZ(-1, 3.5F, 0)), grey(1));
    studio_destroy(studio);
    SK_RELEASE(&level.materials);
    SK_RELEASE(&level.surfaces);
    SK_RELEASE(&level.vertices);
    SK_RELEASE(&level.indices);
}
