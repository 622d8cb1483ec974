#include "render/shadow_plan.h"

#include <math.h>

enum {
    BORDER = 5, /* Texels at a tile's edge that only the filter reads. */
    SMALLEST_TILE = 64,
    LARGEST_LAMP_ATLAS = 4096,
    /* Up to this many tiles, room is kept for lamps out of view too, so that no shadow changes its
     * sharpness as they come and go. */
    RESERVED_TILES = 64,
};

/* How far splits lean from equal lengths towards equal ratios. */
#define SPLIT_LEAN 0.85F
/* The part of the shadow distance after which a sun's shadows fade. */
#define FADE_START 0.85F

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

void sk_shadow_plan_release(SkShadowPlan *plan)
{
    SK_RELEASE(&plan->suns.tiles);
    SK_RELEASE(&plan->lamps.tiles);
    SK_RELEASE(&plan->lamp_maps);
}

/* Right, up and ahead, as shaders/lamps.glsl finds them. */
static mat3s axes_along(vec3s ahead)
{
    vec3s pole = fabsf(ahead.z) > 0.9001F ? GLMS_YUP : GLMS_ZUP;
    vec3s right = glms_vec3_normalize(glms_vec3_cross(ahead, pole));
    return (mat3s){.col = {right, glms_vec3_cross(right, ahead), ahead}};
}

/* The least and the most of dot(axis, point) in a box. */
static vec2s span_along(SkBounds bounds, vec3s axis)
{
    float middle = glms_vec3_dot(sk_bounds_centre(bounds), axis);
    float half = 0.5F * glms_vec3_dot(glms_vec3_sub(bounds.max, bounds.min), glms_vec3_abs(axis));
    return (vec2s){{middle - half, middle + half}};
}

/* The depths of the view that get shadows. An orthographic view's eye may be anywhere along it, so
 * there they are those of the scene. */
static vec2s shadowed_depths(const SkShadowRequest *request, float distance)
{
    const SkView *view = request->view;
    if (!view->is_orthographic)
        return (vec2s){{0, distance}};
    vec2s depths = glms_vec2_subs(span_along(request->scene, view->forward),
                                  glms_vec3_dot(view->eye, view->forward));
    float middle = glm_clamp(0, depths.x, depths.y);
    return (vec2s){{fmaxf(depths.x, middle - distance), fminf(depths.y, middle + distance)}};
}

static float split_depth(const SkShadowRequest *request, vec2s depths, int split)
{
    float part = (float)split / (float)request->splits;
    float even = glm_lerp(depths.x, depths.y, part);
    if (request->view->is_orthographic || split == 0)
        return even;
    return glm_lerp(even, depths.y * powf(0.01F, 1 - part), SPLIT_LEAN);
}

/* In steps of a fifth, so that the size of a texel seldom changes with the size of the scene. */
static float rounded_up(float metres)
{
    return exp2f(ceilf(4 * log2f(fmaxf(metres, 1e-3F))) / 4);
}

/* A sphere around the view between two depths: its size does not change as the view turns. */
static vec4s slice_sphere(const SkShadowRequest *request, float start, float end)
{
    const SkView *view = request->view;
    float diagonal = sqrtf(1 + request->aspect * request->aspect);
    float middle = 0.5F * (start + end);
    float radius = 0;
    if (view->is_orthographic) {
        radius = rounded_up(hypotf(end - middle, 0.5F * view->height * diagonal));
    } else {
        float spread = tanf(0.5F * glm_rad(view->fov)) * diagonal;
        middle = fminf(middle * (1 + spread * spread), end);
        radius = hypotf(end - middle, end * spread);
        /* Nothing further than `end` from the eye needs this split. */
        if (radius > end)
            return glms_vec4(view->eye, end);
    }
    return glms_vec4(glms_vec3_muladds(view->forward, middle, view->eye), radius);
}

/* A split of `SunShadow` that holds a square. It moves by whole texels, so that edges keep still.
 */
static vec4s split_around(vec2s centre, float radius, int side)
{
    float texel = 2 * radius / (float)(side - 2 * BORDER);
    return (vec4s){{roundf(centre.x / texel) * texel, roundf(centre.y / texel) * texel,
                    0.5F * texel * (float)side, texel}};
}

static SkShadowTile tile_of_split(const SkSunShadow *map, vec4s split, vec3s direction, int index)
{
    mat4s rows = {.col = {map->to_light[0], map->to_light[1], map->to_light[2], {{0, 0, 0, 1}}}};
    mat4s projection = glms_ortho(split.x - split.z, split.x + split.z, split.y - split.z,
                                  split.y + split.z, 0, -1);
    SkShadowTile tile = {.view_projection = glms_mat4_mul(projection, glms_mat4_transpose(rows)),
                         .direction = direction,
                         .texel = split.w,
                         .index = index};
    tile.casters = sk_frustum_from_matrix(tile.view_projection);
    /* What is nearer the sun than the near plane is flattened onto it. */
    tile.casters.planes[4] = (vec4s){{0, 0, 0, 1}};
    return tile;
}

/* The depths along the light of all that may be asked about. */
static vec2s light_depths(const SkShadowRequest *request, vec3s direction, vec2s view_depths)
{
    vec4s whole = slice_sphere(request, view_depths.x, view_depths.y);
    float middle = glms_vec3_dot(glms_vec3(whole), direction);
    vec2s scene = span_along(request->scene, direction);
    /* The scene's own, where they are few enough, do not change as the view moves. */
    if (scene.y - scene.x > 4 * whole.w)
        scene = (vec2s){{middle - 2 * whole.w, middle + 2 * whole.w}};
    float step = rounded_up(0.125F * (scene.y - scene.x));
    return (vec2s){{(floorf(scene.x / step) - 1) * step, (ceilf(scene.y / step) + 1) * step}};
}

static void plan_sun(SkShadowPlan *plan, const SkShadowRequest *request, int row)
{
    const SkDrawLight *sun = &request->lights->suns.items[row].light;
    mat3s axes = axes_along(sun->direction);
    vec2s depths = shadowed_depths(request, sun->shadow_distance);
    vec2s range = light_depths(request, sun->direction, depths);
    float fade = 1 / ((1 - FADE_START) * sun->shadow_distance);
    SkSunShadow *map = &plan->sun_maps[row];
    *map = (SkSunShadow){
        .to_light = {glms_vec4(axes.col[0], 0), glms_vec4(axes.col[1], 0),
                     glms_vec4_divs(glms_vec4(axes.col[2], -range.x), range.y - range.x)},
        .fade = request->view->is_orthographic ? (vec4s){{0, 1, 0, 0}}
                                               : (vec4s){{-fade, fade * sun->shadow_distance}},
    };

    vec2s across = span_along(request->scene, axes.col[0]);
    vec2s along = span_along(request->scene, axes.col[1]);
    vec2s scene_centre = {{0.5F * (across.x + across.y), 0.5F * (along.x + along.y)}};
    float scene_radius = rounded_up(0.5F * fmaxf(across.y - across.x, along.y - along.x));
    bool holds_scene = false;
    for (int i = 0; i < request->splits; i++) {
        /* One of no size holds nothing. */
        map->splits[i] = (vec4s){{0, 0, 0, 1}};
        if (holds_scene)
            continue;
        vec4s sphere = slice_sphere(request, split_depth(request, depths, i),
                                    split_depth(request, depths, i + 1));
        vec2s centre = {{glms_vec3_dot(glms_vec3(sphere), axes.col[0]),
                         glms_vec3_dot(glms_vec3(sphere), axes.col[1])}};
        /* A split about as large as the scene holds all of it instead, and is the last. */
        holds_scene = scene_radius <= 1.25F * sphere.w;
        map->splits[i] = holds_scene ? split_around(scene_centre, scene_radius, plan->suns.side)
                                     : split_around(centre, sphere.w, plan->suns.side);
        SK_PUSH(&plan->suns.tiles,
                tile_of_split(map, map->splits[i], sun->direction, row * request->splits + i));
        SK_LAST(&plan->suns.tiles).holds_scene = holds_scene;
    }
}

static void plan_suns(SkShadowPlan *plan, const SkShadowRequest *request)
{
    SkShadowAtlas *atlas = &plan->suns;
    atlas->columns = request->splits;
    atlas->rows = (int)request->lights->shadowed_suns;
    atlas->side = request->size;
    while (atlas->side * larger(atlas->columns, atlas->rows) > request->largest_atlas)
        atlas->side /= 2;
    for (int row = 0; row < atlas->rows; row++)
        plan_sun(plan, request, row);
}

/* A box around what one of a lamp's tiles covers, with room for the lift off a surface. */
static SkBounds bounds_of_face(const SkDrawLight *lamp, mat3s axes, float scale)
{
    SkBounds bounds = {lamp->position, lamp->position};
    for (int i = 0; i < 4; i++) {
        vec3s corner = {{(i & 1 ? 1.0F : -1.0F) / scale, (i & 2 ? 1.0F : -1.0F) / scale, 1}};
        bounds = sk_bounds_with_point(
            bounds, glms_vec3_muladds(glms_mat3_mulv(axes, corner), lamp->range, lamp->position));
    }
    return bounds;
}

/* It takes the tiles from `first` on. */
static void plan_lamp(SkShadowPlan *plan, const SkShadowRequest *request, const SkViewLight *seen,
                      int first)
{
    const SkDrawLight *lamp = &seen->light;
    int faces = sk_lamp_shadow_faces(lamp);
    float scale = (float)(plan->lamps.side - 2 * BORDER) / (float)plan->lamps.side;
    if (faces == 1)
        scale /= tanf(glm_rad(fmaxf(lamp->outer_angle, 0.1F)));
    float near_plane = fminf(0.05F, 0.01F * lamp->range);
    SK_PUSH(&plan->lamp_maps,
            (vec4s){{(float)first, seen->shadow, faces == 1 ? scale : -scale, near_plane}});

    mat4s projection = glms_perspective(2 * atanf(1 / scale), 1, near_plane, lamp->range);
    for (int face = 0; face < faces; face++) {
        vec3s ahead = faces == 1 ? lamp->direction : GLMS_VEC3_ZERO;
        if (faces > 1)
            ahead.raw[face / 2] = face % 2 ? -1.0F : 1.0F;
        mat3s axes = axes_along(ahead);
        if (request->frustum &&
            !sk_frustum_meets_bounds(request->frustum, bounds_of_face(lamp, axes, scale)))
            continue;
        mat4s matrix = glms_mat4_mul(projection, glms_look(lamp->position, ahead, axes.col[1]));
        SK_PUSH(&plan->lamps.tiles, (SkShadowTile){matrix, sk_frustum_from_matrix(matrix), ahead, 0,
                                                   first + face, false});
    }
}

/* The more tiles there are, the smaller each is. */
static void plan_lamps(SkShadowPlan *plan, const SkShadowRequest *request)
{
    const SkLights *lights = request->lights;
    int wanted = 0;
    for (size_t i = 0; i < lights->shadowed_lamps; i++)
        wanted += sk_lamp_shadow_faces(&lights->lamps.items[i].light);
    wanted = larger(wanted, smaller((int)lights->most_shadow_faces, RESERVED_TILES));
    SkShadowAtlas *atlas = &plan->lamps;
    atlas->columns = atlas->rows = 0;
    if (wanted == 0)
        return;

    int largest = smaller(request->largest_atlas, LARGEST_LAMP_ATLAS);
    atlas->columns = smaller((int)ceilf(sqrtf((float)wanted)), largest / SMALLEST_TILE);
    atlas->rows = smaller((wanted + atlas->columns - 1) / atlas->columns, atlas->columns);
    atlas->side = larger(request->size / 2, SMALLEST_TILE);
    while (atlas->side * atlas->columns > largest)
        atlas->side /= 2;
    int used = 0;
    for (size_t i = 0; i < lights->shadowed_lamps; i++) {
        int faces = sk_lamp_shadow_faces(&lights->lamps.items[i].light);
        if (used + faces > atlas->columns * atlas->rows)
            break;
        plan_lamp(plan, request, &lights->lamps.items[i], used);
        used += faces;
    }
}

void sk_shadow_plan_fill(SkShadowPlan *plan, const SkShadowRequest *request)
{
    plan->suns.tiles.count = plan->lamps.tiles.count = plan->lamp_maps.count = 0;
    SkShadowRequest sane = *request;
    sane.splits = smaller(larger(request->splits, 1), SK_MAX_SPLITS);
    sane.size = larger(request->size, SMALLEST_TILE);
    if (sk_bounds_is_empty(sane.scene))
        sane.scene = (SkBounds){0};
    plan_suns(plan, &sane);
    plan_lamps(plan, &sane);
}
