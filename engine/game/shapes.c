#include "game/shapes.h"

#include "anim/affine.h"
#include "game/look.h"
#include "scene/targets/shape.h"

_Static_assert((int)SK_SHAPE_CYLINDER == (int)SK_PRIMITIVE_CYLINDER, "they share an order");

enum {
    CAPSULE_FORMS = 64
};

static const float TRIGGER_OPACITY = 0.2F;

typedef struct ShapeItem {
    SkItem item;
    vec3s color; /* Linear. */
    SkDrawId draw;
} ShapeItem;

/* A capsule's caps stay round however long it is, so each proportion has a mesh of its own. */
typedef struct Shapes {
    SkModelMesh capsules[CAPSULE_FORMS];
} Shapes;

static const SkShape *shape_of(SkWorld *world, const ShapeItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_shape_target);
}

static const SkModelMesh *mesh_of(SkWorld *world, const SkShape *shape)
{
    if (shape->type != SK_SHAPE_CAPSULE)
        return sk_assets_primitive(sk_world_assets(world), (SkPrimitive)shape->type);
    vec3s size = glms_vec3_abs(shape->node.scale);
    float radius = fmaxf(size.x, size.y);
    float cap_height = radius < size.z ? radius / size.z : 1;
    int form = (int)fmaxf(1, roundf(cap_height * CAPSULE_FORMS));
    Shapes *shapes = sk_world_state(world, &sk_shape_system);
    SkModelMesh *mesh = &shapes->capsules[form - 1];
    if (!mesh->vertex_count)
        sk_mesh_init_capsule(mesh, (float)form / CAPSULE_FORMS);
    return mesh;
}

static SkBounds bounds_under(const mat4s *matrix)
{
    static const SkBounds unit = {{{-1, -1, -1}}, {{1, 1, 1}}};
    return sk_affine_bounds(&unit, matrix);
}

static bool refresh(SkWorld *world, void *data)
{
    ShapeItem *item = data;
    const SkShape *shape = shape_of(world, item);
    item->item.uses = shape->material;
    item->color = sk_color_to_linear(shape->color);
    return true;
}

static void release(SkWorld *world, void *data)
{
    sk_world_remove_draw(world, &((ShapeItem *)data)->draw);
}

static void release_state(void *state)
{
    for (int i = 0; i < CAPSULE_FORMS; i++)
        sk_mesh_release(&((Shapes *)state)->capsules[i]);
}

static bool is_trigger(const SkShape *shape)
{
    return shape->is_trigger && !shape->is_dummy;
}

static void place(SkWorld *world, void *data, SkDrawList *list)
{
    (void)list;
    ShapeItem *item = data;
    SkDraw draw = {
        .world = sk_world_matrix(world, item->item.id),
        .mesh = mesh_of(world, shape_of(world, item)),
        .material = sk_world_material(world, item->item.uses),
        .flags = sk_world_draw_flags(world, item->item.id) |
                 (shape_of(world, item)->casts_shadow ? 0 : SK_DRAW_NO_SHADOW),
        .owner = item->item.id.index,
    };
    draw.tint = draw.material ? glms_vec4_one() : glms_vec4(item->color, 1);
    if (is_trigger(shape_of(world, item))) {
        draw.tint.w = TRIGGER_OPACITY;
        draw.flags |= sk_world_preview(world).simulates ? SK_DRAW_HIDDEN : SK_DRAW_NO_SHADOW;
    }
    draw.bounds = bounds_under(&draw.world);
    sk_world_put_draw(world, &item->draw, &draw);
}

static SkBounds bounds(SkWorld *world, void *data)
{
    mat4s matrix = sk_world_matrix(world, ((SkItem *)data)->id);
    return bounds_under(&matrix);
}

static bool cast_ray(SkWorld *world, void *data, SkRay ray, SkHit *hit)
{
    const ShapeItem *item = data;
    mat4s matrix = sk_world_matrix(world, item->item.id);
    float entry;
    if (!sk_ray_hits_bounds(ray, bounds_under(&matrix), &entry))
        return false;
    const SkModelMesh *mesh = mesh_of(world, shape_of(world, item));
    return sk_mesh_cast_ray(mesh, matrix, ray, &hit->distance, &hit->normal);
}

const SkModelMesh *sk_shape_mesh(SkWorld *world, SkId id)
{
    const SkShape *shape = sk_scene_data(sk_world_scene(world), id, &sk_shape_target);
    return shape ? mesh_of(world, shape) : NULL;
}

const SkSystem sk_shape_system = {
    .target = &sk_shape_target,
    .item_size = sizeof(ShapeItem),
    .state_size = sizeof(Shapes),
    .refresh = refresh,
    .release = release,
    .release_state = release_state,
    .place = place,
    .bounds = bounds,
    .cast_ray = cast_ray,
};
