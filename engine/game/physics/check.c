/* What is wrong with a scene's bodies. It builds none of them. */
#include "game/physics/simulation.h"

#include "core/nearest.h"
#include "scene/targets/joint.h"
#include "scene/targets/mesh.h"

static void check_bone_capsules(SkWorld *world, SkId id, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    const SkMeshNode *mesh = sk_scene_data(scene, id, &sk_mesh_target);
    const SkModel *model = sk_world_model(world, id);
    for (size_t i = 0; model && i < sk_list_count(mesh->bone_capsules); i++) {
        const char *bone = mesh->bone_capsules->items[i].cells[SK_CAPSULE_BONE].text;
        if (!model->node_count || sk_model_find_node(model, bone) != SK_NO_INDEX)
            continue;
        SkNearest nearest = {.typed = bone};
        for (uint32_t node = 0; node < model->node_count; node++)
            sk_nearest_offer(&nearest, model->nodes[node].name);
        sk_report_add(
            report, SK_WARNING, sk_scene_where(scene, id, NULL),
            "'%s' has a capsule for '%s', which is no bone of its model; did you mean '%s'?",
            sk_scene_name(scene, id), bone, nearest.best);
    }
}

static void check_part(SkWorld *world, SkId id, SkPart part, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    if (!sk_part_has_size(world, id))
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%s' does not collide: it is flat along an axis, or too large or far away",
                      sk_scene_name(scene, id));
    if (part.has_bones)
        check_bone_capsules(world, id, report);
}

static void check_mass(const SkScene *scene, SkId id, const SkActor *actor, SkReport *report)
{
    if (actor->mass >= SK_LEAST_MASS || sk_actor_walks(actor) || !sk_actor_can_fall(scene, id))
        return;
    bool has_only_bones = true;
    for (SkId below = id; !sk_id_is_none(below); below = sk_actor_next_node(scene, id, below)) {
        SkPart part = sk_part_of(scene, below);
        if (!part.collides || part.is_trigger || sk_part_rides_a_bone(scene, below))
            continue;
        if (part.density > 0)
            return;
        has_only_bones = has_only_bones && part.has_bones;
    }
    sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                  "'%s' has no mass%s: give a part a density, or make it static",
                  sk_scene_name(scene, id), has_only_bones ? "" : ", so it stays where it is");
}

static void check_layers(SkWorld *world, SkId id, const SkActor *actor, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    if (actor->layer && !sk_bodies_layers(world, actor->layer))
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%s' is in no layer: a layer needs a name, and a scene may have 32",
                      sk_scene_name(scene, id));
}

static void check_joint(const SkScene *scene, SkId id, SkReport *report)
{
    SkId actors[2];
    const char *fault = sk_joint_actors(scene, id, actors);
    if (fault)
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "the joint '%s' does nothing: %s", sk_scene_name(scene, id), fault);
}

void sk_bodies_check(SkWorld *world, void *no_item, SkReport *report)
{
    (void)no_item;
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
        SkPart part = sk_part_of(scene, id);
        if (actor) {
            check_mass(scene, id, actor, report);
            check_layers(world, id, actor, report);
        } else if (part.collides) {
            check_part(world, id, part, report);
        } else if (sk_scene_target(scene, id) == &sk_joint_target) {
            check_joint(scene, id, report);
        }
    }
}
