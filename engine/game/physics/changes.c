/* Keeps the bodies in line with the scene: its changes, its loads and its running values. */
#include "game/physics/simulation.h"

#include "game/levels.h"
#include "game/meshes.h"
#include "game/terrain/terrains.h"
#include "game/world_state.h"
#include "scene/targets/brush.h"
#include "scene/targets/import.h"
#include "scene/targets/joint.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

/* Metres. Going further in one step is a jump, which throws nothing aside. */
static const float LONGEST_TRAVEL = 2;

static bool is_named(const SkProperty *row, const char *name)
{
    return strcmp(row->name, name) == 0;
}

static bool is_placing_row(const SkProperty *row)
{
    return sk_property_is(row, SK_ROW_POSITION) || sk_property_is(row, SK_ROW_ROTATION);
}

static bool row_matters(const SkScene *scene, SkId id, const SkProperty *row)
{
    const SkTarget *target = sk_scene_target(scene, id);
    if (sk_property_is(row, SK_ROW_NAME) || sk_property_is(row, SK_ROW_VISIBLE))
        return false;
    if (target == &sk_joint_target || target == &sk_import_target)
        return true;
    if (!target->is_node)
        return false;
    if (row->offset < sizeof(SkNode) || strcmp(row->group, "Physics") == 0)
        return true;
    const SkMeshNode *mesh = sk_scene_data(scene, id, &sk_mesh_target);
    if (mesh && mesh->collision != SK_COLLISION_NONE)
        return is_named(row, "file") ||
               (is_named(row, "clip") && mesh->collision != SK_COLLISION_BONES);
    if (target == &sk_terrain_target)
        return row->offset < offsetof(SkTerrain, casts_shadow);
    if (target == &sk_actor_target)
        return is_named(row, "AI_index") || is_named(row, "kind");
    return row == sk_brush_face_row || (target == &sk_shape_target && is_named(row, "type"));
}

/* A light, say, with nothing under it has no bearing on any body. */
static bool may_hold_solids(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    return target == &sk_shape_target || target == &sk_mesh_target || target == &sk_joint_target ||
           target == &sk_import_target || target == &sk_terrain_target ||
           target == &sk_brush_target || !sk_id_is_none(sk_scene_first_child(scene, id));
}

/* A script that moves a door or a platform means it to push, and that is followed as any move is.
 */
static bool is_plain_move(const SkSimulation *simulation, const SkChange *change)
{
    if (!simulation->world->is_stepping || change->kind != SK_CHANGE_SET ||
        !is_placing_row(change->property))
        return false;
    const SkScene *scene = simulation->world->scene;
    const SkBodyRecord *record = sk_record_find(simulation, change->object);
    if (record && (record->mode == SK_MODE_DYNAMIC || record->mode == SK_MODE_RAGDOLL))
        return false;
    return !sk_id_is_none(sk_actor_at(scene, change->object)) ||
           sk_id_is_none(sk_scene_first_child(scene, change->object));
}

static void hear_set(SkSimulation *simulation, const SkChange *change)
{
    SkBodyRecord *record = sk_record_find(simulation, change->object);
    if (!record)
        return;
    if (is_named(change->property, "velocity") || is_named(change->property, "angular_velocity"))
        record->has_set_off = false;
    if (record->constraint && is_placing_row(change->property))
        sk_record_drop_bodies(simulation, record);
}

/* The actor that a part has left is built again without it. */
static void hear_parting(SkSimulation *simulation, const SkChange *change)
{
    const SkScene *scene = simulation->world->scene;
    SkBodyRecord *record = sk_record_find(simulation, change->object);
    SkId actor = sk_actor_at(scene, change->from.parent);
    const SkBodyRecord *left = sk_record_find(simulation, actor);
    bool held_solids =
        change->kind == SK_CHANGE_MOVE || (record && (record->is_fused || record->skeleton));
    if (left && left->mode != SK_MODE_FIXED && held_solids)
        sk_simulation_mark_dirty(simulation, actor);
    if (change->kind == SK_CHANGE_DELETE)
        sk_record_drop(simulation, record);
}

void sk_simulation_hear(const SkScene *scene, const SkChange *change, void *user)
{
    SkSimulation *simulation = user;
    SkId id = change->object;
    bool is_set = change->kind == SK_CHANGE_SET;
    bool is_paint =
        change->kind == SK_CHANGE_PATCH &&
        sk_scene_buffer(scene, change->patch.buffer)->shape.sample_size != SK_SAMPLES_HEIGHT;
    if (change->kind == SK_CHANGE_KEY || is_paint ||
        (is_set && !row_matters(scene, id, change->property)) || is_plain_move(simulation, change))
        return;
    if (!simulation->world->is_stepping) {
        simulation->static_revision +=
            change->kind == SK_CHANGE_DELETE || may_hold_solids(scene, id);
        /* The world still counts as exact, so the bodies must be those of a fresh start. */
        if (simulation->world->step_count == 0) {
            sk_simulation_stop(simulation);
            return;
        }
    } else if (!simulation->physics &&
               (change->kind == SK_CHANGE_DELETE || may_hold_solids(scene, id))) {
        sk_simulation_note_statics(simulation);
    }
    if (is_set)
        hear_set(simulation, change);
    if (change->kind == SK_CHANGE_DELETE || change->kind == SK_CHANGE_MOVE)
        hear_parting(simulation, change);
    if (change->kind != SK_CHANGE_DELETE)
        sk_simulation_mark_dirty(simulation, id);
}

/* Gives the sum of the serials of what these items collide by. */
static uint64_t follow_loads(SkSimulation *simulation, const SkSystem *system)
{
    SkWorld *world = simulation->world;
    uint64_t sum = 0;
    size_t count;
    const char *items = sk_world_items(world, system, &count);
    for (size_t i = 0; i < count; i++) {
        SkId id = ((const SkItem *)(items + i * system->item_size))->id;
        if (system == &sk_mesh_system && !sk_part_of(world->scene, id).collides)
            continue;
        uint64_t serial = sk_solid_serial(world, id);
        const SkBodyRecord *record = sk_record_find(simulation, id);
        if (serial != (record ? record->serial : 0))
            sk_simulation_mark_dirty(simulation, id);
        sum += serial;
    }
    return sum;
}

void sk_simulation_follow_assets(SkSimulation *simulation)
{
    SkWorld *world = simulation->world;
    uint64_t revision = sk_assets_revision(sk_world_assets(world));
    if (revision == simulation->asset_revision)
        return;
    simulation->asset_revision = revision;
    uint64_t sum = follow_loads(simulation, &sk_mesh_system) +
                   follow_loads(simulation, &sk_level_system) +
                   follow_loads(simulation, &sk_terrain_system);
    if (sum == simulation->asset_sum)
        return;
    simulation->asset_sum = sum;
    simulation->static_revision += !simulation->physics;
    if (simulation->physics && world->step_count == 0 && !world->is_stepping)
        sk_simulation_stop(simulation);
}

void sk_rigid_follow(SkRigid *rigid, SkPlacement placement)
{
    vec3s from = sk_rigid_placement(rigid).position;
    if (!isfinite(glms_vec3_norm2(placement.position)))
        return;
    if (glms_vec3_distance(from, placement.position) > LONGEST_TRAVEL)
        sk_rigid_teleport(rigid, placement);
    sk_rigid_move(rigid, placement);
}

static bool has_running_values(const SkWorld *world, const SkBodyRecord *part)
{
    for (SkId id = part->id; !sk_id_is_none(id) && !sk_id_equal(id, part->actor);
         id = sk_scene_parent(world->scene, id)) {
        if (world->entries.items[id.index].authored)
            return true;
    }
    return false;
}

static bool has_shifted_in_actor(SkWorld *world, const SkBodyRecord *part)
{
    if (!has_running_values(world, part))
        return false;
    return !sk_transforms_agree(part->at, sk_part_in_actor(world, part->id, part->actor));
}

static void note_move(void *user, uint32_t index)
{
    SkSimulation *simulation = user;
    SkWorld *world = simulation->world;
    const SkBodyRecord *record =
        index < simulation->slots.count ? simulation->slots.items[index].record : NULL;
    if (!record)
        return;
    bool has_moved = record->skeleton != NULL;
    if (record->is_fused) {
        has_moved = has_shifted_in_actor(world, record);
    } else if (record->rigid) {
        /* A kinematic body follows even a creep. */
        SkTransform now = sk_world_transform(world, record->id);
        has_moved = sk_rigid_def(record->rigid)->kind & (SK_BODY_DYNAMIC | SK_BODY_STATIC)
                        ? !sk_transforms_agree(record->at, now)
                        : !glms_vec3_eqv(record->at.position, now.position) ||
                              memcmp(&record->at.rotation, &now.rotation, sizeof(versors)) != 0 ||
                              !glms_vec3_eqv(record->at.scale, now.scale);
    }
    if (has_moved)
        SK_PUSH(&simulation->moved, record->id);
}

static void follow_move(SkSimulation *simulation, SkBodyRecord *record)
{
    if (record->skeleton) {
        sk_skeleton_follow(simulation, record);
        return;
    }
    SkTransform now = sk_world_transform(simulation->world, record->id);
    bool is_resized =
        glms_vec3_distance(now.scale, record->at.scale) > 1e-3F * glms_vec3_norm(record->at.scale);
    record->has_moved = true;
    if (record->is_fused || is_resized || record->mode == SK_MODE_DYNAMIC) {
        record->is_taken_over = record->is_taken_over || !is_resized;
        sk_simulation_mark_dirty(simulation, record->id);
        return;
    }
    if (sk_rigid_def(record->rigid)->kind == SK_BODY_STATIC)
        sk_simulation_note_statics(simulation);
    record->at.position = now.position;
    record->at.rotation = now.rotation;
    sk_rigid_follow(record->rigid, sk_placement_of(now));
}

static int compare_ids(const void *a, const void *b)
{
    return (int)((const SkId *)a)->index - (int)((const SkId *)b)->index;
}

void sk_simulation_follow_moves(SkSimulation *simulation)
{
    SkIdList *moved = &simulation->moved;
    moved->count = 0;
    sk_carry_visit(&simulation->world->carry, SK_MARK_MOVED, note_move, simulation);
    /* The order of the marks depends on what was drawn between steps, and the run must not. */
    if (moved->count)
        qsort(moved->items, moved->count, sizeof(SkId), compare_ids);
    for (size_t i = 0; i < moved->count; i++)
        follow_move(simulation, sk_record_find(simulation, moved->items[i]));
}
