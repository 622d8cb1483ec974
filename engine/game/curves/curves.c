/* The curves' items. */
#include "core/nearest.h"
#include "game/curves/state.h"
#include "game/meshes.h"

static const SkCurveObject *object_of(SkWorld *world, const SkCurveItem *item)
{
    return sk_scene_data(sk_world_scene(world), item->item.id, &sk_curve_target);
}

static void abandon_output(SkWorld *world, SkCurveItem *item)
{
    if (item->is_applied)
        SK_PUSH(&sk_playing(world)->abandoned, item->output);
    item->is_applied = false;
}

static bool are_same(const SkSocket *a, const SkSocket *b)
{
    return sk_id_equal(a->object, b->object) && a->row == b->row && a->component == b->component &&
           !a->bone == !b->bone;
}

static bool refresh(SkWorld *world, void *data)
{
    SkCurveItem *item = data;
    const SkCurveObject *object = object_of(world, item);
    SkCurveItem before = *item;
    abandon_output(world, item);
    sk_curve_read_keys(&item->curve, object->keys);
    item->curve.pre = (SkBeyond)object->pre;
    item->curve.post = (SkBeyond)object->post;
    item->output = sk_socket_read(sk_world_scene(world), object->drives, NULL);
    item->input = sk_socket_read(sk_world_scene(world), object->input, NULL);
    item->has_input = object->input != NULL;
    item->clip = object->clip;
    /* A merge may have joined keys and an output that do not fit. */
    if (item->output.row &&
        item->output.component + item->curve.channels > sk_property_components(item->output.row))
        item->curve.channels = sk_property_components(item->output.row) - item->output.component;

    SkPlaying *playing = sk_playing(world);
    playing->has_lengths = false;
    playing->has_order &=
        are_same(&before.output, &item->output) && are_same(&before.input, &item->input) &&
        before.has_input == item->has_input && before.curve.channels == item->curve.channels &&
        sk_id_equal(before.clip, item->clip);
    sk_playing_touch(world);
    return false;
}

static void release(SkWorld *world, void *data)
{
    SkCurveItem *item = data;
    abandon_output(world, item);
    sk_curve_release(&item->curve);
    sk_playing(world)->has_order = false;
    sk_playing_touch(world);
}

static void check_socket(SkWorld *world, SkId id, SkCurveRow which, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    const SkProperty *row = sk_curve_row(which);
    SkError err = {0};
    SkSocket socket = sk_socket_read(scene, sk_scene_get(scene, id, row).list, &err);
    if (*err.message)
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, row), "%s", err.message);
    const SkPose *pose = socket.bone ? sk_mesh_loaded_pose(world, socket.object) : NULL;
    if (!pose || sk_model_find_node(pose->model, socket.bone) != SK_NO_INDEX)
        return;
    SkNearest nearest = {.typed = socket.bone, .best = NULL};
    for (uint32_t i = 0; i < pose->model->node_count; i++)
        sk_nearest_offer(&nearest, pose->model->nodes[i].name);
    sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, row),
                  "'%s' has no bone '%s'; did you mean '%s'?", sk_scene_name(scene, socket.object),
                  socket.bone, nearest.best ? nearest.best : "");
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const SkCurveItem *item = data;
    const SkScene *scene = sk_world_scene(world);
    sk_playing_prepare(world);
    check_socket(world, item->item.id, SK_CURVE_DRIVES, report);
    check_socket(world, item->item.id, SK_CURVE_INPUT, report);
    if (item->is_in_cycle)
        sk_report_add(report, SK_WARNING,
                      sk_scene_where(scene, item->item.id, sk_curve_row(SK_CURVE_INPUT)),
                      "the input of '%s' comes from a cycle of curves, so it drives nothing",
                      sk_scene_name(scene, item->item.id));
}

static bool is_moving(SkWorld *world, void *data)
{
    const SkCurveItem *item = data;
    const SkScene *scene = sk_world_scene(world);
    return !item->has_input && !sk_scene_has(scene, item->clip) && item->output.row &&
           sk_scene_has(scene, item->output.object) &&
           !sk_curve_has_ended(&item->curve, sk_world_time(world));
}

static void reset(SkWorld *world, void *data)
{
    (void)world;
    ((SkCurveItem *)data)->is_applied = false;
}

const SkSystem sk_curve_system = {
    .target = &sk_curve_target,
    .item_size = sizeof(SkCurveItem),
    .phase = SK_PHASE_CURVES,
    .refresh = refresh,
    .release = release,
    .check = check,
    .reset = reset,
    .is_moving = is_moving,
};
