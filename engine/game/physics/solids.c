/* The forms in which shapes and meshes collide. A new kind of part adds its own here and in
 * sk_part_of. */
#include "game/physics/simulation.h"

#include "game/levels.h"
#include "game/physics/ground_solids.h"
#include "scene/targets/brush.h"
#include "scene/targets/import.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

uint64_t sk_solid_serial(SkWorld *world, SkId id)
{
    const SkLevel *level = sk_world_level(world, id);
    if (level)
        return level->serial;
    const SkGroundMap *heights = sk_world_heightmap(world, id);
    if (heights)
        return heights->field.revision;
    const SkModel *model = sk_world_model(world, id);
    return model && model->part_count ? model->meshes[0].serial : 0;
}

SkModelSolids *sk_model_solids(SkWorld *world, SkId mesh)
{
    SkSimulation *simulation = sk_world_state(world, &sk_body_system);
    const SkModel *model = sk_world_model(world, mesh);
    uint64_t serial = sk_solid_serial(world, mesh);
    if (!model || !serial)
        return NULL;
    for (size_t i = 0; i < simulation->models.count; i++) {
        if (simulation->models.items[i]->serial == serial)
            return simulation->models.items[i];
    }
    SkModelSolids *solids = SK_NEW(SkModelSolids, 1);
    solids->serial = serial;
    solids->rest = SK_NEW(SkTransform, model->node_count);
    SkPose rest;
    sk_pose_init(&rest, model);
    for (uint32_t i = 0; i < model->node_count; i++)
        solids->rest[i] = sk_transform_from_matrix(rest.matrices[i]);
    for (uint32_t i = 0; i < model->part_count; i++) {
        const SkModelMesh *part = &model->meshes[model->parts[i].mesh];
        const mat4s *matrix = rest.parts[i].matrix;
        vec3s *skinned = matrix ? NULL : sk_pose_part_vertices(&rest, i, glms_mat4_identity());
        sk_triangles_add(&solids->surface, matrix ? part->positions : skinned, part->vertex_count,
                         part->indices, part->lods[0].index_count,
                         matrix ? *matrix : glms_mat4_identity());
        free(skinned);
    }
    sk_pose_release(&rest);
    SK_PUSH(&simulation->models, solids);
    return solids;
}

void sk_model_solids_destroy(SkModelSolids *solids)
{
    free(solids->rest);
    sk_triangles_release(&solids->surface);
    sk_triangles_release(&solids->hull);
    sk_hulls_release(&solids->hulls);
    sk_collider_release(solids->surface_collider);
    SK_RELEASE(&solids->capsules);
    free(solids);
}

/* A mesh's hull, the hulls that stand in for it, or its very triangles. */
typedef struct Forms {
    const SkTriangles *items;
    size_t count;
    SkModelSolids *concave; /* Set for the last. */
} Forms;

static Forms forms_of_mesh(SkWorld *world, SkId id, bool is_dynamic)
{
    const SkMeshNode *mesh = sk_scene_data(sk_world_scene(world), id, &sk_mesh_target);
    if (!mesh || (mesh->collision != SK_COLLISION_CONVEX && mesh->collision != SK_COLLISION_EXACT))
        return (Forms){0};
    SkModelSolids *solids = sk_model_solids(world, id);
    if (!solids || !solids->surface.indices.count)
        return (Forms){0};
    if (mesh->collision == SK_COLLISION_CONVEX) {
        if (!solids->hull.points.count)
            solids->hull =
                sk_hull_of_points(solids->surface.points.items, solids->surface.points.count);
        return (Forms){&solids->hull, solids->hull.points.count > 0, NULL};
    }
    if (!is_dynamic)
        return (Forms){&solids->surface, 1, solids};
    if (!solids->hulls.count)
        solids->hulls = sk_hulls_of_surface(&solids->surface);
    return (Forms){solids->hulls.items, solids->hulls.count, NULL};
}

/* A round shape that fills the box from -1 to 1, as a solid of revolution. */
static void add_round_shape(const SkShape *shape, vec3s size, mat4s matrix, SkTriangles *triangles)
{
    enum {
        SIDES = 16,
        MOST_RINGS = 8
    };
    float cap = shape->type == SK_SHAPE_SPHERE ? 1 : fminf(fmaxf(size.x, size.y) / size.z, 1);
    int half = shape->type == SK_SHAPE_CYLINDER ? 1 : MOST_RINGS / 2;
    vec3s points[MOST_RINGS * SIDES + 2] = {{{0, 0, -1}}, {{0, 0, 1}}};
    uint32_t indices[MOST_RINGS * SIDES * 6];
    uint32_t count = 2;
    size_t index_count = 0;
    for (int ring = 0; ring < 2 * half; ring++) {
        float latitude =
            GLM_PI_2f * (float)(ring < half ? half - 1 - ring : ring - half) / (float)half;
        float z = shape->type == SK_SHAPE_CYLINDER ? 1 : 1 - cap + cap * sinf(latitude);
        for (int side = 0; side < SIDES; side++, count++) {
            float angle = 2 * GLM_PIf * (float)side / SIDES;
            points[count] = (vec3s){
                {cosf(angle) * cosf(latitude), sinf(angle) * cosf(latitude), ring < half ? -z : z}};
            uint32_t next = count - (uint32_t)side + (uint32_t)(side + 1) % SIDES;
            const uint32_t band[] = {count,
                                     ring ? count - SIDES : 0,
                                     next, //
                                     next,
                                     count - SIDES,
                                     next - SIDES, //
                                     count,
                                     next,
                                     1};
            size_t used = ring == 0 ? 3 : ring < 2 * half - 1 ? 6 : 9;
            memcpy(&indices[index_count], band, used * sizeof band[0]);
            index_count += used;
        }
    }
    sk_triangles_add(triangles, points, count, indices, index_count, matrix);
}

static void add_shape(const SkShape *shape, vec3s size, mat4s matrix, SkTriangles *triangles)
{
    static const vec3s corners[] = {{{-1, -1, -1}}, {{1, -1, -1}}, {{-1, 1, -1}}, {{1, 1, -1}},
                                    {{-1, -1, 1}},  {{1, -1, 1}},  {{-1, 1, 1}},  {{1, 1, 1}}};
    static const uint32_t faces[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    if (shape->type == SK_SHAPE_BOX)
        sk_triangles_add(triangles, corners, SK_COUNT(corners), faces, SK_COUNT(faces), matrix);
    else
        add_round_shape(shape, size, matrix, triangles);
}

static bool is_about(float a, float b)
{
    return fabsf(a - b) <= 0.01F * fmaxf(a, b);
}

static SkCollider *collider_of_shape(const SkShape *shape, vec3s size)
{
    if (shape->type == SK_SHAPE_BOX)
        return sk_collider_box(size);
    if (is_about(size.x, size.y)) {
        if (shape->type == SK_SHAPE_CYLINDER)
            return sk_collider_cylinder(size.x, size.z);
        if (is_about(size.x, size.z))
            return sk_collider_sphere(size.z);
        if (shape->type == SK_SHAPE_CAPSULE && size.z > size.x)
            return sk_collider_capsule(size.x, size.z);
    }
    SkTriangles squashed = {0};
    add_round_shape(shape, size, glms_mat4_identity(), &squashed);
    SkCollider *collider = sk_collider_hull(&squashed, size);
    sk_triangles_release(&squashed);
    return collider;
}

static SkCollider *collider_of_surface(SkModelSolids *solids, vec3s scale)
{
    if (!solids->surface_collider)
        solids->surface_collider = sk_collider_surface(&solids->surface);
    return sk_collider_scaled_surface(solids->surface_collider, scale);
}

/* Empty unless the node is a sound brush. */
static SkTriangles hull_of_brush(const SkScene *scene, SkId id)
{
    const SkBrushNode *node = sk_scene_data(scene, id, &sk_brush_target);
    SkTriangles hull = {0};
    SkBrush brush;
    if (!node || !sk_brush_read(node, &brush, NULL))
        return hull;
    for (size_t i = 0; i < brush.points.count; i++)
        SK_PUSH(&hull.points, brush.points.items[i]);
    for (size_t i = 0; i < brush.faces.count; i++) {
        const uint32_t *corners = &brush.corners.items[brush.faces.items[i].first];
        for (uint32_t j = 2; j < brush.faces.items[i].size; j++) {
            SK_PUSH(&hull.indices, corners[0]);
            SK_PUSH(&hull.indices, corners[j - 1]);
            SK_PUSH(&hull.indices, corners[j]);
        }
    }
    sk_brush_release(&brush);
    return hull;
}

void sk_part_pieces(SkWorld *world, SkId id, SkTransform at, bool is_dynamic, SkPieces *pieces)
{
    if (!sk_part_has_size(world, id))
        return;
    const SkScene *scene = sk_world_scene(world);
    const SkShape *shape = sk_scene_data(scene, id, &sk_shape_target);
    const SkGround *ground = is_dynamic ? NULL : sk_world_ground(world, id);
    if (ground)
        SK_PUSH(pieces, (SkRigidPiece){sk_ground_collider(ground, at.scale), sk_placement_of(at),
                                       .tag = sk_tag_of(id)});
    Forms forms = shape ? (Forms){.count = 1} : forms_of_mesh(world, id, is_dynamic);
    SkTriangles brush = hull_of_brush(scene, id);
    if (brush.points.count)
        forms = (Forms){.items = &brush, .count = 1};
    for (size_t i = 0; i < forms.count; i++) {
        SkCollider *collider = shape           ? collider_of_shape(shape, glms_vec3_abs(at.scale))
                               : forms.concave ? collider_of_surface(forms.concave, at.scale)
                                               : sk_collider_hull(&forms.items[i], at.scale);
        float mass = sk_collider_volume(collider) * sk_part_of(scene, id).density;
        SK_PUSH(pieces, (SkRigidPiece){collider, sk_placement_of(at), mass, sk_tag_of(id)});
    }
    sk_triangles_release(&brush);
}

void sk_pieces_release(SkPieces *pieces)
{
    for (size_t i = 0; i < pieces->count; i++)
        sk_collider_release(pieces->items[i].collider);
    SK_RELEASE(pieces);
}

static void add_all(SkTriangles *triangles, const SkTriangles *more, mat4s matrix)
{
    sk_triangles_add(triangles, more->points.items, more->points.count, more->indices.items,
                     more->indices.count, matrix);
}

void sk_part_triangles(SkWorld *world, SkId id, bool is_dynamic, SkTriangles *triangles)
{
    const SkScene *scene = sk_world_scene(world);
    if (!sk_part_of(scene, id).collides || !sk_part_has_size(world, id))
        return;
    SkTransform at = sk_world_transform(world, id);
    const SkShape *shape = sk_scene_data(scene, id, &sk_shape_target);
    if (shape)
        add_shape(shape, glms_vec3_abs(at.scale), sk_transform_matrix(at), triangles);
    const SkGround *ground = sk_world_ground(world, id);
    if (ground)
        sk_ground_triangles(ground, sk_transform_matrix(at), triangles);
    SkTriangles brush = hull_of_brush(scene, id);
    if (brush.points.count)
        add_all(triangles, &brush, sk_transform_matrix(at));
    sk_triangles_release(&brush);
    Forms forms = forms_of_mesh(world, id, is_dynamic);
    for (size_t i = 0; i < forms.count; i++)
        add_all(triangles, &forms.items[i], sk_transform_matrix(at));
}

static void add_level_solid(void *triangles, const SkTriangles *solid, bool is_convex, bool is_clip)
{
    (void)is_convex;
    (void)is_clip;
    add_all(triangles, solid, glms_mat4_identity());
}

/* Whether the node, and so all that is under it, is no scenery. */
static bool moves(const SkSimulation *simulation, const SkScene *scene, SkId id)
{
    const SkBodyRecord *record = sk_record_find(simulation, id);
    const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
    if (record && (record->has_moved || record->mode != SK_MODE_FIXED))
        return true;
    return sk_scene_node(scene, id)->bone ||
           (actor && (sk_actor_kind(actor) != SK_KIND_OBJECT || sk_actor_can_fall(scene, id)));
}

void sk_bodies_static_triangles(SkWorld *world, SkTriangles *triangles)
{
    const SkSimulation *simulation = sk_simulation_of(world);
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_first_of(scene, &sk_import_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id))
        sk_level_solids(world, id, add_level_solid, triangles);
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);) {
        if (moves(simulation, scene, id)) {
            id = sk_scene_walk_past(scene, id, SK_NO_ID);
            continue;
        }
        if (!sk_part_of(scene, id).is_trigger && !sk_mesh_has_moving_pieces(world, id))
            sk_part_triangles(world, id, false, triangles);
        id = sk_scene_walk(scene, id, SK_NO_ID);
    }
}

uint64_t sk_bodies_static_revision(SkWorld *world)
{
    SkSimulation *simulation = sk_simulation_of(world);
    sk_world_settle(world);
    sk_simulation_follow_assets(simulation);
    if (simulation->physics)
        sk_simulation_ready(world);
    return simulation->static_revision;
}
