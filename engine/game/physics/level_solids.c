/* A Quake III level collides by its brushes and its patches. */
#include "game/physics/simulation.h"

#include "game/levels.h"

/* Nothing opens a level's doors, so they let everything through. Its triggers are not solid. */
static bool is_solid_model(const SkLevel *level, const SkLevelModel *model)
{
    if (model == level->models.items)
        return true;
    if (model->entity == SK_LEVEL_NONE)
        return false;
    const char *kind = sk_level_entity_value(&level->entities.items[model->entity], "classname");
    return strncmp(kind, "func_", 5) == 0 && strcmp(kind, "func_door") != 0;
}

static bool stops_walkers(uint32_t contents)
{
    return contents & (SK_CONTENTS_SOLID | SK_CONTENTS_PLAYER_CLIP);
}

static void visit_brushes(const SkLevel *level, const SkLevelModel *model, SkLevelSolidFn *visit,
                          void *user)
{
    for (uint32_t i = 0; i < model->brushes.count; i++) {
        const SkLevelBrush *brush = &level->brushes.items[model->brushes.first + i];
        /* The work grows with the square of the sides, and the map compiler stops at 1,024. */
        if (!stops_walkers(brush->contents) || brush->sides.count < 4 || brush->sides.count > 1024)
            continue;
        SkTriangles hull =
            sk_hull_of_planes(&level->brush_planes.items[brush->sides.first], brush->sides.count);
        for (size_t point = 0; point < hull.points.count; point++)
            hull.points.items[point] = glms_vec3_add(hull.points.items[point], model->origin);
        if (hull.indices.count)
            visit(user, &hull, true, !(brush->contents & SK_CONTENTS_SOLID));
        sk_triangles_release(&hull);
    }
}

static void visit_patches(const SkLevel *level, const SkLevelModel *model, SkLevelSolidFn *visit,
                          void *user)
{
    for (uint32_t i = 0; i < model->surfaces.count; i++) {
        const SkLevelSurface *surface = &level->surfaces.items[model->surfaces.first + i];
        if (!surface->is_patch || !stops_walkers(surface->contents) || !surface->indices.count)
            continue;
        SkLevelRange vertices = surface->vertices;
        SkTriangles patch = {0};
        for (uint32_t at = 0; at < vertices.count; at++)
            SK_PUSH(&patch.points, level->vertices.items[vertices.first + at].position);
        for (uint32_t at = 0; at < surface->indices.count; at++)
            SK_PUSH(&patch.indices,
                    level->indices.items[surface->indices.first + at] - vertices.first);
        visit(user, &patch, false, !(surface->contents & SK_CONTENTS_SOLID));
        sk_triangles_release(&patch);
    }
}

void sk_level_solids(SkWorld *world, SkId import, SkLevelSolidFn *visit, void *user)
{
    const SkLevel *level = sk_world_level(world, import);
    for (size_t i = 0; level && i < level->models.count; i++) {
        const SkLevelModel *model = &level->models.items[i];
        if (!is_solid_model(level, model))
            continue;
        visit_brushes(level, model, visit, user);
        visit_patches(level, model, visit, user);
    }
}

typedef struct Builder {
    SkSimulation *simulation;
    SkBodyRecord *record;
} Builder;

static void add_body(void *user, const SkTriangles *solid, bool is_convex, bool is_clip)
{
    const Builder *builder = user;
    SkRigidPiece piece = {
        .collider =
            is_convex ? sk_collider_hull(solid, glms_vec3_one()) : sk_collider_surface(solid),
        .placement.rotation = glms_quat_identity(),
        .tag = sk_tag_of(builder->record->id),
    };
    SkRigidDef def = sk_simulation_describe(builder->simulation, builder->record->id);
    def.placement = piece.placement;
    def.kind = is_clip ? SK_BODY_CLIP : SK_BODY_STATIC;
    def.pieces = &piece;
    def.piece_count = 1;
    SkRigid *rigid = NULL;
    sk_simulation_define(builder->simulation, &rigid, &def);
    sk_collider_release(piece.collider);
    SK_PUSH(&builder->record->brushes, rigid);
}

void sk_level_build(SkSimulation *simulation, SkId import)
{
    Builder builder = {simulation, sk_record_get(simulation, import)};
    sk_record_drop_bodies(simulation, builder.record);
    builder.record->serial = sk_solid_serial(simulation->world, import);
    sk_level_solids(simulation->world, import, add_body, &builder);
}
