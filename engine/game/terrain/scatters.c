/* A scatter divides its terrain into plots, each with one spot and one throw of the dice. A prop
 * stands there if the density map beats the throw, so painting more never moves those there are. */
#include "game/terrain/terrains.h"

#include "core/random.h"
#include "terrain/noise.h"

enum {
    MOST_PLOTS_A_SIDE = 512,
    NEW_MAP_SIDE = 513,
};

/* The random numbers that a plot has. */
typedef enum Die {
    DIE_X,
    DIE_Y,
    DIE_PRESENCE,
    DIE_HEADING,
    DIE_SCALE,
    DIE_COUNT,
} Die;

/* All that the props depend on, other than the samples of the two maps. */
typedef struct Layout {
    mat4s matrix; /* The terrain's. */
    vec3s size;
    float spacing, max_slope, lean;
    vec2s scale_range;
    uint32_t seed, flags;
    int across, down; /* Plots. */
} Layout;

typedef struct ScatterItem {
    SkItem item;
    SkAssetLink model;
    SkPose pose; /* Zeroed while there is no model. */
    SkGroundMap densities;
    Layout layout;
    uint64_t followed_heights, followed_densities;
    SK_ARRAY(SkDrawId *) props; /* By plot: NULL, or a draw for each part of the model. */
    size_t prop_count;
} ScatterItem;

static const SkScatter *scatter_of(SkWorld *world, const ScatterItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_scatter_target);
}

/* The model may be gone, so the draws end with a 0. */
static void remove_prop(SkWorld *world, ScatterItem *item, size_t plot)
{
    SkDrawId *draws = item->props.items[plot];
    if (!draws)
        return;
    for (SkDrawId *draw = draws; *draw; draw++)
        sk_world_remove_draw(world, draw);
    free(draws);
    item->props.items[plot] = NULL;
    item->prop_count--;
}

static void clear(SkWorld *world, ScatterItem *item)
{
    for (size_t plot = 0; plot < item->props.count; plot++)
        remove_prop(world, item, plot);
    SK_RELEASE(&item->props);
}

static bool refresh(SkWorld *world, void *data)
{
    ScatterItem *item = data;
    const SkScatter *scatter = scatter_of(world, item);
    if (sk_asset_link_update(&item->model, world, &sk_model_kind, scatter->file)) {
        clear(world, item);
        sk_pose_release(&item->pose);
        item->pose = (SkPose){0};
        if (sk_asset_link_data(&item->model))
            sk_pose_init(&item->pose, sk_asset_link_data(&item->model));
    }
    sk_ground_map_update(&item->densities, world, scatter->density_map,
                         (SkBufferShape){NEW_MAP_SIDE, NEW_MAP_SIDE, SK_SAMPLES_DENSITY, 0});
    return true;
}

static void release(SkWorld *world, void *data)
{
    ScatterItem *item = data;
    clear(world, item);
    sk_pose_release(&item->pose);
    sk_asset_link_release(&item->model);
    sk_ground_map_release(&item->densities);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const ScatterItem *item = data;
    const SkScene *scene = sk_world_scene(world);
    SkId id = item->item.id;
    sk_asset_link_report(&item->model, world, id, "file", report);
    sk_ground_map_report(&item->densities, world, id, "density_map", report);
    const SkTerrain *terrain = sk_scene_data(scene, sk_scene_parent(scene, id), &sk_terrain_target);
    float least = terrain ? fmaxf(terrain->size.x, terrain->size.y) / MOST_PLOTS_A_SIDE : 0;
    if (!terrain)
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%s' scatters nothing, as its parent is no terrain",
                      sk_scene_name(scene, id));
    else if (scatter_of(world, item)->spacing < least)
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%s' has its props further apart than its spacing, as at most %d fit along "
                      "a terrain",
                      sk_scene_name(scene, id), MOST_PLOTS_A_SIDE);
}

static float roll(const Layout *layout, int x, int y, Die die)
{
    return sk_noise_at(x, y, layout->seed * DIE_COUNT + die);
}

/* False if the plot is bare. */
static bool find_prop(const ScatterItem *item, const SkGround *ground, int x, int y, mat4s *matrix)
{
    const Layout *layout = &item->layout;
    const SkSamples *densities = &item->densities.field.samples;
    vec2s place = {{((float)x + roll(layout, x, y, DIE_X)) / (float)layout->across,
                    ((float)y + roll(layout, x, y, DIE_Y)) / (float)layout->down}};
    uint8_t density =
        *sk_sample_at(densities, (int)lroundf(place.x * (float)(densities->width - 1)),
                      (int)lroundf(place.y * (float)(densities->height - 1)));
    if ((float)density <= roll(layout, x, y, DIE_PRESENCE) * UINT8_MAX)
        return false;
    vec3s normal;
    SkTransform at = {.position = sk_ground_surface(ground, place, &normal)};
    if (normal.z < cosf(glm_rad(layout->max_slope)))
        return false;
    vec3s up = glms_vec3_normalize(glms_vec3_lerp(GLMS_ZUP, normal, layout->lean));
    at.rotation =
        glms_quat_mul(glms_quat_from_vecs(GLMS_ZUP, up),
                      glms_quatv(2 * GLM_PIf * roll(layout, x, y, DIE_HEADING), GLMS_ZUP));
    at.scale = glms_vec3_broadcast(
        glm_lerp(layout->scale_range.x, layout->scale_range.y, roll(layout, x, y, DIE_SCALE)));
    *matrix = glms_mat4_mul(layout->matrix, sk_transform_matrix(at));
    return true;
}

static void put_prop(SkWorld *world, ScatterItem *item, size_t plot, mat4s matrix)
{
    const SkModel *model = item->pose.model;
    if (!item->props.items[plot]) {
        item->props.items[plot] = SK_NEW(SkDrawId, model->part_count + 1);
        item->prop_count++;
    }
    for (uint32_t i = 0; i < model->part_count; i++) {
        const SkModelMesh *mesh = &model->meshes[model->parts[i].mesh];
        const SkPosedPart *part = &item->pose.parts[i];
        SkDraw draw = {
            .world = part->matrix ? glms_mat4_mul(matrix, *part->matrix) : matrix,
            .tint = {{1, 1, 1, 1}},
            .mesh = mesh,
            .material = &model->materials[mesh->material],
            .joints = part->joints,
            .morph_weights = part->weights,
            .bounds = sk_bounds_transformed(part->bounds, matrix),
            .joint_count = part->joint_count,
            .flags = item->layout.flags,
            .owner = item->item.id.index,
        };
        sk_world_put_draw(world, &item->props.items[plot][i], &draw);
    }
}

/* The plot of a sample, moved by `offset`. */
static int plot_of(int sample, int samples, int plots, int offset)
{
    return sk_int_clamp(sample * plots / (samples - 1) + offset, 0, plots);
}

/* Places the props again wherever a field has changed after that revision. */
static void follow(SkWorld *world, ScatterItem *item, const SkGround *ground, const SkField *field,
                   uint64_t revision)
{
    SkArea area = sk_field_changes(field, revision);
    if (sk_area_is_empty(area))
        return;
    const Layout *layout = &item->layout;
    const SkSamples *samples = &field->samples;
    SkArea plots = {plot_of(area.left - 2, samples->width, layout->across, 0),
                    plot_of(area.top - 2, samples->height, layout->down, 0),
                    plot_of(area.right + 1, samples->width, layout->across, 1),
                    plot_of(area.bottom + 1, samples->height, layout->down, 1)};
    for (int y = plots.top; y < plots.bottom; y++) {
        for (int x = plots.left; x < plots.right; x++) {
            size_t plot = (size_t)y * (size_t)layout->across + (size_t)x;
            mat4s matrix;
            if (find_prop(item, ground, x, y, &matrix))
                put_prop(world, item, plot, matrix);
            else
                remove_prop(world, item, plot);
        }
    }
}

static int plots_along(float metres, float spacing)
{
    return (int)glm_clamp(roundf(metres / spacing), 1, MOST_PLOTS_A_SIDE);
}

static Layout layout_of(SkWorld *world, const ScatterItem *item, const SkGround *ground)
{
    const SkScatter *scatter = scatter_of(world, item);
    /* Two scatters with one seed must not stand on the same spots. */
    const char *key = sk_scene_key(sk_world_scene(world), item->item.id);
    return (Layout){
        .matrix = sk_world_matrix(world, item->item.uses),
        .size = ground->size,
        .spacing = scatter->spacing,
        .max_slope = scatter->max_slope,
        .lean = scatter->lean,
        .scale_range = scatter->scale_range,
        .seed = (uint32_t)sk_hash(key, strlen(key)) + (uint32_t)scatter->seed,
        .flags = (sk_world_draw_flags(world, item->item.id) & SK_DRAW_HIDDEN) |
                 (scatter->casts_shadow ? 0 : SK_DRAW_NO_SHADOW),
        .across = plots_along(ground->size.x, scatter->spacing),
        .down = plots_along(ground->size.y, scatter->spacing),
    };
}

static bool is_same_layout(const Layout *a, const Layout *b)
{
    for (int i = 0; i < 4; i++) {
        if (!glms_vec4_eqv(a->matrix.col[i], b->matrix.col[i]))
            return false;
    }
    return glms_vec3_eqv(a->size, b->size) && a->spacing == b->spacing &&
           a->max_slope == b->max_slope && a->lean == b->lean &&
           a->scale_range.x == b->scale_range.x && a->scale_range.y == b->scale_range.y &&
           a->seed == b->seed && a->flags == b->flags;
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    ScatterItem *item = data;
    SkId parent = sk_scene_parent(sk_world_scene(world), item->item.id);
    const SkGround *ground = sk_world_ground(world, parent);
    if (!ground || !sk_id_equal(parent, item->item.uses))
        clear(world, item);
    item->item.uses = parent;
    if (!ground || !item->pose.model)
        return;
    const SkField *heights = &sk_world_heightmap(world, parent)->field;
    Layout layout = layout_of(world, item, ground);
    if (!item->props.count || !is_same_layout(&layout, &item->layout)) {
        clear(world, item);
        item->layout = layout;
        SK_RESIZE(&item->props, (size_t)layout.across * (size_t)layout.down);
        follow(world, item, ground, heights, 0);
    } else {
        follow(world, item, ground, heights, item->followed_heights);
        follow(world, item, ground, &item->densities.field, item->followed_densities);
    }
    item->followed_heights = heights->revision;
    item->followed_densities = item->densities.field.revision;
}

const SkSystem sk_scatter_system = {
    .target = &sk_scatter_target,
    .item_size = sizeof(ScatterItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
    .place = place,
};

const SkGroundMap *sk_world_density_map(SkWorld *world, SkId scatter)
{
    sk_world_request_assets(world);
    const ScatterItem *item = sk_world_item(world, &sk_scatter_system, scatter);
    return item ? &item->densities : NULL;
}

size_t sk_world_prop_count(SkWorld *world, SkId scatter)
{
    sk_world_draw_list(world);
    const ScatterItem *item = sk_world_item(world, &sk_scatter_system, scatter);
    return item ? item->prop_count : 0;
}
