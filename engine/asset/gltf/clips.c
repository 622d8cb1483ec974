#include "asset/gltf/reader.h"

static const struct {
    SkChannelPath path;
    uint32_t accessor_width;
} paths[] = {
    [cgltf_animation_path_type_translation] = {SK_CHANNEL_POSITION, 3},
    [cgltf_animation_path_type_rotation] = {SK_CHANNEL_ROTATION, 4},
    [cgltf_animation_path_type_scale] = {SK_CHANNEL_SCALE, 3},
    [cgltf_animation_path_type_weights] = {SK_CHANNEL_WEIGHTS, 1},
};

static const SkInterpolation interpolations[] = {
    [cgltf_interpolation_type_step] = SK_INTERPOLATE_STEP,
    [cgltf_interpolation_type_linear] = SK_INTERPOLATE_LINEAR,
    [cgltf_interpolation_type_cubic_spline] = SK_INTERPOLATE_CUBIC,
};

static bool read_channel(SkGltf *gltf, const cgltf_animation_channel *source, SkClip *clip)
{
    if (!source->target_node || source->target_path == cgltf_animation_path_type_invalid) {
        sk_load_report(gltf->load, SK_NOTE, "animation of anything but nodes is left out");
        return true;
    }
    uint32_t node = (uint32_t)cgltf_node_index(gltf->data, source->target_node);
    SkChannelPath path = paths[source->target_path].path;
    uint32_t accessor_width = paths[source->target_path].accessor_width;
    uint32_t width =
        path == SK_CHANNEL_WEIGHTS ? gltf->model->nodes[node].weight_count : accessor_width;
    if (!width)
        return true;

    const cgltf_animation_sampler *sampler = source->sampler;
    SkChannel *channel = SK_APPEND(clip->channels, clip->channel_count);
    *channel = (SkChannel){
        .node = node,
        .path = path,
        .interpolation = interpolations[sampler->interpolation],
        .width = width,
        .key_count = (uint32_t)sampler->input->count,
        .times = sk_gltf_read_floats(gltf, sampler->input, 1),
    };
    if (channel->times)
        channel->values = sk_gltf_read_floats(gltf, sampler->output, accessor_width);
    if (!channel->values)
        return false;
    return sampler->output->count * accessor_width == sk_channel_float_count(channel) ||
           sk_fail(gltf->err, "a sampler has %zu values for %u keys", sampler->output->count,
                   channel->key_count);
}

bool sk_gltf_read_clips(SkGltf *gltf)
{
    for (size_t index = 0; index < gltf->data->animations_count; index++) {
        const cgltf_animation *source = &gltf->data->animations[index];
        SkClip *clip = SK_APPEND(gltf->model->clips, gltf->model->clip_count);
        clip->name = sk_name_from_file(source->name);
        for (size_t i = 0; i < source->channels_count; i++) {
            if (!read_channel(gltf, &source->channels[i], clip))
                return sk_fail(gltf->err, "animation %zu: %s", index, gltf->err->message);
        }
    }
    return true;
}
