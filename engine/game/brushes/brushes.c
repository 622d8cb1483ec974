#include "game/brushes/brushes.h"

#include "game/brushes/surface.h"
#include "game/look.h"
#include "scene/targets/brush.h"

static const float TRIGGER_OPACITY = 0.2F;

/* The faces that share a material. */
typedef struct Patch {
    SkModelMesh mesh;
    SkDrawId draw;
} Patch;

typedef struct BrushItem {
    SkItem item;
    SkBrush brush;
    SkIdList materials;     /* Those that the faces name, each once; none is one of them. */
    Patch *patches;         /* One for each of those, or NULL until it is placed. */
    SkTextureSpaces spaces; /* That the patches were made for. */
    bool has_unlocked_face;
} BrushItem;

typedef struct Brushes {
    SkModelMaterial grid;
} Brushes;

static const SkBrushNode *node_of(SkWorld *world, const BrushItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_brush_target);
}

static void drop_patches(SkWorld *world, BrushItem *item)
{
    for (size_t i = 0; item->patches && i < item->materials.count; i++) {
        sk_world_remove_draw(world, &item->patches[i].draw);
        sk_mesh_release(&item->patches[i].mesh);
    }
    free(item->patches);
    item->patches = NULL;
}

static void release(SkWorld *world, void *data)
{
    BrushItem *item = data;
    drop_patches(world, item);
    SK_RELEASE(&item->materials);
    sk_brush_release(&item->brush);
}

static bool refresh(SkWorld *world, void *data)
{
    BrushItem *item = data;
    release(world, item);
    item->item.uses = node_of(world, item)->material;
    item->has_unlocked_face = false;
    sk_brush_read(node_of(world, item), &item->brush, NULL);
    for (size_t i = 0; i < item->brush.faces.count; i++) {
        const SkFaceLook *look = &item->brush.faces.items[i].look;
        item->has_unlocked_face |= !look->is_locked;
        size_t known = 0;
        while (known < item->materials.count &&
               !sk_id_equal(item->materials.items[known], look->material))
            known++;
        if (known == item->materials.count)
            SK_PUSH(&item->materials, look->material);
    }
    return true;
}

static const SkIdList *also_uses(const void *data)
{
    return &((const BrushItem *)data)->materials;
}

static void release_state(void *state)
{
    sk_image_destroy(((Brushes *)state)->grid.maps[SK_MAP_BASE_COLOR].image);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const BrushItem *item = data;
    const SkScene *scene = sk_world_scene(world);
    SkBrush brush;
    SkError err;
    if (!item->brush.faces.count && !sk_brush_read(node_of(world, item), &brush, &err))
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, item->item.id, NULL),
                      "the brush '%s' is left out: %s", sk_scene_name(scene, item->item.id),
                      err.message);
}

static const SkModelMaterial *metre_grid(SkWorld *world)
{
    Brushes *brushes = sk_world_state(world, &sk_brush_system);
    if (!brushes->grid.maps[SK_MAP_BASE_COLOR].image)
        brushes->grid = sk_material_metre_grid();
    return &brushes->grid;
}

static bool is_flattened(mat4s matrix)
{
    return !isnormal(glms_mat4_det(matrix));
}

static void update_patches(SkWorld *world, BrushItem *item, mat4s matrix)
{
    SkTextureSpaces spaces = {
        .world = item->has_unlocked_face && !is_flattened(matrix) ? matrix : glms_mat4_identity()};
    bool is_stale = !item->patches;
    for (int axis = 0; axis < 3; axis++) {
        float scale = glms_vec3_norm(glms_vec3(matrix.col[axis]));
        spaces.scale.raw[axis] = scale;
        is_stale |= fabsf(scale - item->spaces.scale.raw[axis]) > 1e-5F * scale;
    }
    for (int i = 0; i < 4; i++)
        is_stale |= !glms_vec4_eqv(spaces.world.col[i], item->spaces.world.col[i]);
    if (!is_stale)
        return;
    drop_patches(world, item);
    item->spaces = spaces;
    item->patches = SK_NEW(Patch, item->materials.count);
    for (size_t i = 0; i < item->materials.count; i++)
        sk_mesh_init_brush(&item->patches[i].mesh, &item->brush, item->materials.items[i], &spaces);
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    BrushItem *item = data;
    const SkBrushNode *node = node_of(world, item);
    mat4s matrix = sk_world_matrix(world, item->item.id);
    update_patches(world, item, matrix);
    for (size_t i = 0; i < item->materials.count; i++) {
        SkDraw draw = {
            .world = matrix,
            .tint = glms_vec4_one(),
            .mesh = &item->patches[i].mesh,
            .material = sk_world_material(world, item->materials.items[i]),
            .bounds = sk_bounds_transformed(item->patches[i].mesh.bounds, matrix),
            .flags = sk_world_draw_flags(world, item->item.id) |
                     (node->casts_shadow ? 0 : SK_DRAW_NO_SHADOW),
            .owner = item->item.id.index,
        };
        if (!draw.material)
            draw.material = sk_world_material(world, node->material);
        if (!draw.material) {
            draw.material = metre_grid(world);
            draw.tint = glms_vec4(sk_color_to_linear(node->color), 1);
        }
        if (node->is_trigger && !node->is_dummy) {
            draw.tint.w = TRIGGER_OPACITY;
            draw.flags |= sk_world_preview(world).simulates ? SK_DRAW_HIDDEN : SK_DRAW_NO_SHADOW;
        }
        sk_world_put_draw(world, &item->patches[i].draw, &draw);
    }
}

static SkBounds bounds(SkWorld *world, void *data)
{
    const BrushItem *item = data;
    mat4s matrix = sk_world_matrix(world, item->item.id);
    SkBounds around = sk_bounds_empty();
    for (size_t i = 0; i < item->brush.points.count; i++)
        around =
            sk_bounds_with_point(around, glms_mat4_mulv3(matrix, item->brush.points.items[i], 1));
    return around;
}

const SkBrush *sk_world_brush(SkWorld *world, SkId id)
{
    sk_world_settle(world);
    const BrushItem *item = sk_world_item(world, &sk_brush_system, id);
    return item && item->brush.faces.count ? &item->brush : NULL;
}

const SkFace *sk_world_brush_face(SkWorld *world, SkId id, SkRay ray, float *distance)
{
    const SkBrush *brush = sk_world_brush(world, id);
    if (!brush || is_flattened(sk_world_matrix(world, id)))
        return NULL;
    mat4s inverse = glms_mat4_inv(sk_world_matrix(world, id));
    ray.origin = glms_mat4_mulv3(inverse, ray.origin, 1);
    ray.direction = glms_mat4_mulv3(inverse, ray.direction, 0);
    return sk_brush_cast_ray(brush, ray, distance);
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    SkId id = ((const SkItem *)data)->id;
    float distance;
    const SkFace *face = sk_world_brush_face(world, id, ray, &distance);
    if (!face || distance >= hit->distance)
        return false;
    hit->distance = distance;
    hit->normal = sk_face_transformed(*face, sk_world_matrix(world, id)).normal;
    return true;
}

const SkSystem sk_brush_system = {
    .target = &sk_brush_target,
    .item_size = sizeof(BrushItem),
    .state_size = sizeof(Brushes),
    .refresh = refresh,
    .release = release,
    .release_state = release_state,
    .check = check,
    .also_uses = also_uses,
    .place = place,
    .bounds = bounds,
    .cast_ray = cast_ray,
};
