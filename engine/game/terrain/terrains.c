#include "game/terrain/terrains.h"

#include "game/world_state.h"
#include "terrain/chunks.h"

_Static_assert((int)SK_TERRAIN_LAYERS == (int)SK_GROUND_LAYERS, "each layer is drawn");

enum {
    FINEST_NEW_LAYER_MAP = 1025 /* All of it goes to the card again as it is painted. */
};

/* The draws point into it, so it does not move with its item. */
typedef struct Land {
    SkGroundMap heights, weights;
    SkAssetLink textures[SK_GROUND_LAYERS];
    SkChunkTree tree;
    uint64_t followed; /* The heights' revision that the tree has. */

    SkImage *white;
    SkImage weight_image; /* A view of `weights`. */
    SkLayers layers;
    SkModelMaterial material;

    SkDraw common; /* All that its draws share. */
    bool has_moved;
    SkDrawIds draws;            /* One for each of the tree's chosen chunks. */
    SK_ARRAY(uint64_t) serials; /* Of their meshes. */
} Land;

typedef struct TerrainItem {
    SkItem item;
    Land *land;
} TerrainItem;

static const SkTerrain *terrain_of(SkWorld *world, const TerrainItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_terrain_target);
}

static void keep_draws(SkWorld *world, Land *land, size_t count)
{
    for (size_t i = count; i < land->draws.count; i++)
        sk_world_remove_draw(world, &land->draws.items[i]);
    SK_RESIZE(&land->draws, count);
    SK_RESIZE(&land->serials, count);
}

static void refresh_ground(SkWorld *world, const TerrainItem *item)
{
    const SkTerrain *terrain = terrain_of(world, item);
    Land *land = item->land;
    SkBufferShape blank = {(uint32_t)terrain->resolution, (uint32_t)terrain->resolution,
                           SK_SAMPLES_HEIGHT,
                           (uint32_t)lroundf(terrain->blank_height * UINT16_MAX)};
    const SkField *field = &land->heights.field;
    if (sk_ground_map_update(&land->heights, world, terrain->heightmap, blank) ||
        !glms_vec3_eqv(terrain->size, land->tree.ground.size)) {
        keep_draws(world, land, 0);
        sk_chunks_release(&land->tree);
        sk_chunks_init(&land->tree, &(SkGround){field->samples, terrain->size});
    } else {
        sk_chunks_update(&land->tree, sk_field_changes(field, land->followed));
    }
    land->followed = field->revision;
}

static void refresh_weights(SkWorld *world, Land *land, const char *path)
{
    const SkSamples *heights = &land->heights.field.samples;
    SkBufferShape blank = {(uint32_t)sk_int_clamp(heights->width, 2, FINEST_NEW_LAYER_MAP),
                           (uint32_t)sk_int_clamp(heights->height, 2, FINEST_NEW_LAYER_MAP),
                           SK_SAMPLES_WEIGHTS, 0};
    sk_ground_map_update(&land->weights, world, path, blank);
    const SkField *field = &land->weights.field;
    land->weight_image = (SkImage){.serial = field->revision,
                                   .dimensions = 2,
                                   .width = field->samples.width,
                                   .height = field->samples.height,
                                   .depth = 1,
                                   .pixels = field->samples.bytes};
    /* The outer samples lie on the terrain's very edge. */
    vec2s texel = {{1 / (float)field->samples.width, 1 / (float)field->samples.height}};
    land->layers.weights = (SkTextureMap){.image = &land->weight_image,
                                          .wrap_u = SK_WRAP_CLAMP,
                                          .wrap_v = SK_WRAP_CLAMP,
                                          .tiling = {{1 - texel.x, 1 - texel.y}},
                                          .offset = glms_vec2_scale(texel, 0.5F)};
}

static Land *create_land(void)
{
    Land *land = SK_NEW(Land, 1);
    land->white = sk_image_create(1, 1);
    memset(land->white->pixels, UINT8_MAX, sk_image_byte_count(land->white));
    land->material = sk_material_default();
    land->material.roughness = 1;
    land->material.layers = &land->layers;
    return land;
}

static bool refresh(SkWorld *world, void *data)
{
    TerrainItem *item = data;
    const SkTerrain *terrain = terrain_of(world, item);
    item->land = item->land ? item->land : create_land();
    Land *land = item->land;
    refresh_ground(world, item);
    refresh_weights(world, land, terrain->layer_map);
    for (int i = 0; i < SK_GROUND_LAYERS; i++) {
        const SkTerrainLayer *layer = &terrain->layers[i];
        sk_asset_link_update(&land->textures[i], world, &sk_image_kind, layer->texture);
        const SkImage *image = sk_asset_link_data(&land->textures[i]);
        land->layers.maps[i] = (SkTextureMap){
            .image = image ? image : land->white,
            .tiling = {{terrain->size.x / layer->tile, terrain->size.y / layer->tile}}};
        land->layers.colors[i] = glms_vec4(sk_color_to_linear(layer->color), 1);
    }
    sk_world_queue_news(world, item->item.id.index); /* For its props. */
    return true;
}

static void release(SkWorld *world, void *data)
{
    Land *land = ((TerrainItem *)data)->land;
    if (!land)
        return;
    keep_draws(world, land, 0);
    SK_RELEASE(&land->draws);
    SK_RELEASE(&land->serials);
    sk_chunks_release(&land->tree);
    sk_ground_map_release(&land->heights);
    sk_ground_map_release(&land->weights);
    for (int i = 0; i < SK_GROUND_LAYERS; i++)
        sk_asset_link_release(&land->textures[i]);
    sk_image_destroy(land->white);
    free(land);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    static const char *const texture_rows[SK_GROUND_LAYERS] = {"layer1_texture", "layer2_texture",
                                                               "layer3_texture", "layer4_texture"};
    const TerrainItem *item = data;
    sk_ground_map_report(&item->land->heights, world, item->item.id, "heightmap", report);
    sk_ground_map_report(&item->land->weights, world, item->item.id, "layer_map", report);
    for (int i = 0; i < SK_GROUND_LAYERS; i++)
        sk_asset_link_report(&item->land->textures[i], world, item->item.id, texture_rows[i],
                             report);
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    const TerrainItem *item = data;
    item->land->has_moved = true;
    item->land->common = (SkDraw){
        .world = sk_world_matrix(world, item->item.id),
        .tint = {{1, 1, 1, 1}},
        .material = &item->land->material,
        .flags = sk_world_draw_flags(world, item->item.id) |
                 (terrain_of(world, item)->casts_shadow ? 0 : SK_DRAW_NO_SHADOW),
        .owner = item->item.id.index,
    };
}

typedef struct Sight {
    const SkView *view;
    float height;
    mat4s matrix;
    float scale; /* The matrix's largest. */
} Sight;

/* By distance and not depth, so that turning the view changes no chunk. */
static float detail_of(void *user, SkBounds bounds)
{
    const Sight *sight = user;
    const SkView *view = sight->view;
    bounds = sk_bounds_transformed(bounds, sight->matrix);
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(view->eye, bounds.min), bounds.max);
    float distance = fmaxf(glms_vec3_distance(nearest, view->eye), 1e-3F);
    vec3s ahead = glms_vec3_muladds(view->forward, distance, view->eye);
    return sight->scale / fmaxf(sk_view_pixel_size(view, sight->height, ahead), 1e-20F);
}

static void refine_land(SkWorld *world, Land *land, Sight sight)
{
    if (land->common.flags & SK_DRAW_HIDDEN) {
        keep_draws(world, land, 0);
        return;
    }
    sight.matrix = land->common.world;
    sight.scale = glms_vec3_max(glms_decompose_scalev(sight.matrix));
    sk_chunks_choose(&land->tree, detail_of, &sight);
    keep_draws(world, land, land->tree.chosen.count);
    for (size_t i = 0; i < land->draws.count; i++) {
        SkDraw draw = land->common;
        draw.mesh = &land->tree.chosen.items[i]->mesh;
        if (draw.mesh->serial == land->serials.items[i] && !land->has_moved)
            continue;
        land->serials.items[i] = draw.mesh->serial;
        draw.bounds = sk_bounds_transformed(draw.mesh->bounds, draw.world);
        sk_world_put_draw(world, &land->draws.items[i], &draw);
    }
    land->has_moved = false;
}

static void refine(void *world, const SkView *view, float height)
{
    size_t count;
    const TerrainItem *items = sk_world_items(world, &sk_terrain_system, &count);
    for (size_t i = 0; i < count; i++) {
        if (items[i].land && items[i].land->common.material)
            refine_land(world, items[i].land, (Sight){.view = view, .height = height});
    }
}

static void collect(SkWorld *world, SkDrawList *list)
{
    list->refine = refine;
    list->refine_user = world;
}

static SkBounds bounds(SkWorld *world, void *data)
{
    const TerrainItem *item = data;
    return sk_bounds_transformed(sk_chunks_bounds(&item->land->tree),
                                 sk_world_matrix(world, item->item.id));
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    const TerrainItem *item = data;
    mat4s matrix = sk_world_matrix(world, item->item.id);
    if (!isnormal(glms_mat4_det(matrix)))
        return false;
    mat4s inverse = glms_mat4_inv(matrix);
    SkRay local = {glms_mat4_mulv3(inverse, ray.origin, 1),
                   glms_mat4_mulv3(inverse, ray.direction, 0)};
    vec3s normal;
    if (!sk_chunks_cast_ray(&item->land->tree, local, &hit->distance, &normal))
        return false;
    normal = glms_vec3_divs(normal, copysignf(normal.z, -glms_vec3_dot(normal, local.direction)));
    hit->normal = glms_vec3_normalize(glms_mat4_mulv3(glms_mat4_transpose(inverse), normal, 0));
    return true;
}

const SkSystem sk_terrain_system = {
    .target = &sk_terrain_target,
    .item_size = sizeof(TerrainItem),
    .uses_assets = true,
    .refresh = refresh,
    .release = release,
    .check = check,
    .place = place,
    .collect = collect,
    .bounds = bounds,
    .cast_ray = cast_ray,
};

void sk_terrains_follow_patch(SkWorld *world)
{
    static const SkSystem *const systems[] = {&sk_terrain_system, &sk_scatter_system};
    world->is_list_current = false;
    for (size_t i = 0; i < SK_COUNT(systems); i++) {
        size_t count;
        const char *items = sk_world_items(world, systems[i], &count);
        for (size_t at = 0; at < count; at++) {
            const SkItem *item = (const SkItem *)(items + at * systems[i]->item_size);
            sk_world_queue_refresh(world, sk_world_entry(world, item->id));
        }
    }
}

static const Land *land_of(SkWorld *world, SkId id)
{
    sk_world_request_assets(world);
    const TerrainItem *item = sk_world_item(world, &sk_terrain_system, id);
    return item ? item->land : NULL;
}

const SkGround *sk_world_ground(SkWorld *world, SkId terrain)
{
    const Land *land = land_of(world, terrain);
    return land ? &land->tree.ground : NULL;
}

const SkGroundMap *sk_world_heightmap(SkWorld *world, SkId terrain)
{
    const Land *land = land_of(world, terrain);
    return land ? &land->heights : NULL;
}

const SkGroundMap *sk_world_layer_map(SkWorld *world, SkId terrain)
{
    const Land *land = land_of(world, terrain);
    return land ? &land->weights : NULL;
}
