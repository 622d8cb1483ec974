/* Takes and bone curves, as layers over a mesh's pose. */
#include "anim/channel.h"
#include "game/curves/state.h"
#include "game/meshes.h"
#include "scene/list.h"

static const SkBoneOffset no_offset = {.scale = {{1, 1, 1}}};

static float take_number(const SkTuple *entry, SkTakeColumn column)
{
    return sk_entry_get(sk_clip_row(SK_CLIP_TAKES), entry, column).numbers[0];
}

SkTake sk_take_read(SkWorld *world, const SkTuple *entry)
{
    SkTake take = {
        .mesh = entry->cells[SK_TAKE_MESH].object,
        .start = take_number(entry, SK_TAKE_TIME),
        .from = take_number(entry, SK_TAKE_FROM),
        .to = take_number(entry, SK_TAKE_TO),
        .fade_in = take_number(entry, SK_TAKE_FADE_IN),
        .fade_out = take_number(entry, SK_TAKE_FADE_OUT),
        .weight = take_number(entry, SK_TAKE_WEIGHT),
        .speed = take_number(entry, SK_TAKE_SPEED),
    };
    const SkPose *pose = sk_mesh_loaded_pose(world, take.mesh);
    const char *name = sk_entry_get(sk_clip_row(SK_CLIP_TAKES), entry, SK_TAKE_CLIP).text;
    take.clip = pose ? sk_model_named_clip(pose->model, name) : NULL;
    if (take.to == 0)
        take.to = fmaxf(take.from, take.clip ? take.clip->duration : 0);
    take.end = take.start + (take.to - take.from) / take.speed;
    return take;
}

static float share_of(float seconds, float fade)
{
    return seconds < fade ? seconds / fade : 1;
}

void sk_layers_add_takes(SkWorld *world, const SkClipItem *clip)
{
    SkPlaying *playing = sk_playing(world);
    const SkClipObject *object =
        sk_scene_data(sk_world_scene(world), clip->item.id, &sk_clip_target);
    float time = clip->shown_time;
    for (size_t i = 0; i < sk_list_count(object->takes); i++) {
        if ((float)object->takes->items[i].cells[SK_TAKE_TIME].number > time)
            break;
        SkTake take = sk_take_read(world, &object->takes->items[i]);
        if (!take.clip || time > take.end)
            continue;
        float into = take.from + (time - take.start) * take.speed;
        size_t turn = playing->layers.count;
        SK_PUSH(&playing->layers,
                (SkPoseLayer){
                    .mesh = take.mesh,
                    .turn = turn,
                    .weight = clip->shown_weight * take.weight *
                              fminf(share_of(time - take.start, take.fade_in),
                                    share_of(take.end - time, take.fade_out)),
                    .take = take.clip,
                    .time = sk_clip_time(take.clip, into, take.to > take.clip->duration),
                });
    }
}

void sk_layers_add_curve(SkWorld *world, const SkCurveItem *curve, const float *values,
                         float weight)
{
    const SkSocket *output = &curve->output;
    const SkPose *pose = sk_mesh_loaded_pose(world, output->object);
    SkPlaying *playing = sk_playing(world);
    SkPoseLayer layer = {
        .mesh = output->object,
        .turn = playing->layers.count,
        .weight = weight,
        .bone = pose ? sk_model_find_node(pose->model, output->bone) : SK_NO_INDEX,
        .offset = offsetof(SkBoneOffset, scale),
        .channels = curve->curve.channels,
    };
    if (layer.bone == SK_NO_INDEX)
        return;
    if (sk_property_is(output->row, SK_ROW_POSITION))
        layer.offset = offsetof(SkBoneOffset, position);
    else if (sk_property_is(output->row, SK_ROW_ROTATION))
        layer.offset = offsetof(SkBoneOffset, rotation);
    layer.offset += (size_t)output->component * sizeof(float);
    SkValue safe = {0};
    for (int i = 0; i < layer.channels; i++) {
        sk_value_set_number(output->row, &safe, i, values[i]);
        layer.values[i] = safe.numbers[i];
    }
    SK_PUSH(&playing->layers, layer);
}

static void repose_all(SkWorld *world)
{
    const SkPlaying *playing = sk_playing(world);
    for (size_t i = 0; i < playing->layers.count; i++) {
        if (i == 0 ||
            !sk_id_equal(playing->layers.items[i].mesh, playing->layers.items[i - 1].mesh))
            sk_world_repose(world, playing->layers.items[i].mesh);
    }
}

void sk_layers_clear(SkWorld *world)
{
    repose_all(world);
    sk_playing(world)->layers.count = 0;
}

static int compare_layers(const void *left, const void *right)
{
    const SkPoseLayer *a = left;
    const SkPoseLayer *b = right;
    if (a->mesh.index != b->mesh.index)
        return a->mesh.index < b->mesh.index ? -1 : 1;
    return (a->turn > b->turn) - (a->turn < b->turn);
}

void sk_layers_finish(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    if (playing->layers.count)
        qsort(playing->layers.items, playing->layers.count, sizeof(SkPoseLayer), compare_layers);
    repose_all(world);
}

typedef struct Layers {
    const SkPoseLayer *items;
    size_t count;
} Layers;

static Layers layers_of(SkWorld *world, SkId mesh)
{
    const SkPlaying *playing = sk_playing(world);
    size_t first = 0;
    for (size_t end = playing->layers.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (playing->layers.items[middle].mesh.index < mesh.index)
            first = middle + 1;
        else
            end = middle;
    }
    size_t end = first;
    while (end < playing->layers.count && sk_id_equal(playing->layers.items[end].mesh, mesh))
        end++;
    return end > first ? (Layers){&playing->layers.items[first], end - first} : (Layers){0};
}

/* Gives the index of the bone's first layer, or the count. */
static size_t gather_offset(Layers layers, uint32_t bone, SkBoneOffset *offset)
{
    size_t first = layers.count;
    *offset = no_offset;
    for (size_t i = 0; i < layers.count; i++) {
        const SkPoseLayer *layer = &layers.items[i];
        if (layer->take || layer->bone != bone)
            continue;
        float *numbers = (float *)((char *)offset + layer->offset);
        for (int channel = 0; channel < layer->channels; channel++)
            numbers[channel] = glm_lerp(numbers[channel], layer->values[channel], layer->weight);
        first = i < first ? i : first;
    }
    return first;
}

static void pose(SkWorld *world, SkId mesh, SkPose *pose)
{
    Layers layers = sk_world_preview(world).rest_pose ? (Layers){0} : layers_of(world, mesh);
    for (size_t i = 0; i < layers.count; i++) {
        const SkPoseLayer *layer = &layers.items[i];
        if (layer->take)
            sk_pose_blend(pose, layer->take, layer->time, layer->weight, NULL);
    }
    for (size_t i = 0; i < layers.count; i++) {
        SkBoneOffset offset;
        if (layers.items[i].take || gather_offset(layers, layers.items[i].bone, &offset) != i)
            continue;
        SkTransform *local = &pose->locals[layers.items[i].bone];
        local->position = glms_vec3_add(local->position, offset.position);
        local->rotation = glms_quat_mul(local->rotation, sk_rotation_from_degrees(offset.rotation));
        local->scale = glms_vec3_mul(local->scale, offset.scale);
    }
}

/* Its phase puts it after whatever chooses a character's clips, and before ragdolls. */
const SkSystem sk_posing_system = {.phase = SK_PHASE_PHYSICS, .pose = pose};

SkBoneOffset sk_world_bone_offset(SkWorld *world, SkId mesh, uint32_t bone)
{
    sk_world_settle(world);
    SkBoneOffset offset;
    gather_offset(layers_of(world, mesh), bone, &offset);
    return offset;
}
