/* What the simulation holds for each object. */
#include "game/physics/simulation.h"

static SkBodySlot *slot_of(SkSimulation *simulation, SkId id)
{
    if (id.index >= simulation->slots.count)
        SK_RESIZE(&simulation->slots, id.index + 1);
    return &simulation->slots.items[id.index];
}

SkBodyRecord *sk_record_find(const SkSimulation *simulation, SkId id)
{
    if (id.index >= simulation->slots.count)
        return NULL;
    SkBodyRecord *record = simulation->slots.items[id.index].record;
    return record && sk_id_equal(record->id, id) ? record : NULL;
}

SkBodyRecord *sk_record_get(SkSimulation *simulation, SkId id)
{
    SkBodySlot *slot = slot_of(simulation, id);
    if (!slot->record) {
        slot->record = SK_NEW(SkBodyRecord, 1);
        slot->record->id = id;
    }
    return slot->record;
}

void sk_simulation_note_statics(SkSimulation *simulation)
{
    if (simulation->is_building)
        return;
    simulation->static_revision++;
    simulation->has_changed_statics = true;
}

static void note_if_static(SkSimulation *simulation, const SkRigid *rigid)
{
    if (rigid && sk_rigid_def(rigid)->kind == SK_BODY_STATIC)
        sk_simulation_note_statics(simulation);
}

void sk_simulation_define(SkSimulation *simulation, SkRigid **rigid, const SkRigidDef *def)
{
    note_if_static(simulation, *rigid);
    if (*rigid)
        sk_rigid_redefine(*rigid, def);
    else
        *rigid = sk_rigid_create(simulation->physics, def);
    note_if_static(simulation, *rigid);
    if (simulation->is_building)
        simulation->lowest = fminf(simulation->lowest, sk_rigid_bounds(*rigid).min.z);
}

void sk_record_drop_bodies(SkSimulation *simulation, SkBodyRecord *record)
{
    sk_skeleton_drop(simulation, record);
    if (simulation->physics) {
        note_if_static(simulation, record->rigid);
        sk_constraint_destroy(record->constraint);
        sk_rigid_destroy(record->rigid);
        for (size_t i = record->brushes.count; i-- > 0;) {
            note_if_static(simulation, record->brushes.items[i]);
            sk_rigid_destroy(record->brushes.items[i]);
        }
    }
    SK_RELEASE(&record->brushes);
    record->constraint = NULL;
    record->rigid = NULL;
}

void sk_record_drop(SkSimulation *simulation, SkBodyRecord *record)
{
    if (!record)
        return;
    sk_record_drop_bodies(simulation, record);
    simulation->slots.items[record->id.index] = (SkBodySlot){0};
    free(record);
}

void sk_simulation_mark_dirty(SkSimulation *simulation, SkId id)
{
    if (sk_id_is_none(id) || (!simulation->physics && !simulation->is_watching))
        return;
    if (simulation->physics)
        slot_of(simulation, id)->is_dirty = true;
    if (!simulation->dirty.count || !sk_id_equal(SK_LAST(&simulation->dirty), id))
        SK_PUSH(&simulation->dirty, id);
}

bool sk_transforms_agree(SkTransform a, SkTransform b)
{
    float reach = 1e-4F + 1e-6F * glms_vec3_norm(a.position);
    versors turn = glms_quat_mul(a.rotation, glms_quat_conjugate(b.rotation));
    return glms_vec3_distance(a.position, b.position) <= reach &&
           glms_vec3_norm((vec3s){{turn.x, turn.y, turn.z}}) <= 1e-4F &&
           glms_vec3_distance(a.scale, b.scale) <= 1e-3F * glms_vec3_norm(a.scale);
}
