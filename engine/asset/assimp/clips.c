/* Clips. The tracks of a node and of its helpers are sampled together into one transform. */
#include "asset/assimp/reader.h"

typedef struct Clip {
    SkAssimp *reader;
    const struct aiAnimation *source;
    double ticks_per_second;
    SkNameMap tracks_by_name;
    SK_ARRAY(double) ticks; /* When the node in hand has keys. */
    SkClip *clip;
} Clip;

typedef struct Span {
    unsigned from, to;
    float part;
} Span;

/* Every kind of key starts with its time. */
static double tick_of(const void *keys, size_t size, unsigned index)
{
    double tick = 0;
    memcpy(&tick, (const char *)keys + index * size, sizeof tick);
    return tick;
}

static Span span_at(const void *keys, size_t size, unsigned count, double tick)
{
    unsigned from = 0;
    for (unsigned after = count; after - from > 1;) {
        unsigned middle = from + (after - from) / 2;
        if (tick_of(keys, size, middle) <= tick)
            from = middle;
        else
            after = middle;
    }
    double start = tick_of(keys, size, from);
    if (from + 1 == count || tick <= start)
        return (Span){from, from, 0};
    return (Span){from, from + 1,
                  (float)((tick - start) / (tick_of(keys, size, from + 1) - start))};
}

static vec3s vector_at(const struct aiVectorKey *keys, unsigned count, double tick, vec3s rest)
{
    if (!count)
        return rest;
    Span span = span_at(keys, sizeof *keys, count, tick);
    return glms_vec3_lerp(sk_assimp_vector(keys[span.from].mValue),
                          sk_assimp_vector(keys[span.to].mValue), span.part);
}

static versors rotation_of(struct aiQuaternion value)
{
    return glms_quat_normalize((versors){{value.x, value.y, value.z, value.w}});
}

static versors nearest_to(versors rotation, versors other)
{
    float sign = glms_quat_dot(rotation, other) < 0 ? -1 : 1;
    return (versors){{sign * rotation.x, sign * rotation.y, sign * rotation.z, sign * rotation.w}};
}

static versors rotation_at(const struct aiQuatKey *keys, unsigned count, double tick, versors rest)
{
    if (!count)
        return rest;
    Span span = span_at(keys, sizeof *keys, count, tick);
    versors from = rotation_of(keys[span.from].mValue);
    versors to = nearest_to(rotation_of(keys[span.to].mValue), from);
    return span.part > 0 ? glms_quat_normalize(glms_quat_slerp(from, to, span.part)) : from;
}

static const struct aiNodeAnim *track_of(const Clip *clip, const struct aiNode *node)
{
    uint32_t index = 0;
    bool is_found = sk_name_map_get(&clip->tracks_by_name, node->mName.data, &index);
    return is_found ? clip->source->mChannels[index] : NULL;
}

static SkTransform local_at(const Clip *clip, const struct aiNode *node, double tick)
{
    SkTransform local = sk_transform_from_matrix(sk_assimp_matrix(&node->mTransformation));
    const struct aiNodeAnim *track = track_of(clip, node);
    if (!track)
        return local;
    return (SkTransform){
        rotation_at(track->mRotationKeys, track->mNumRotationKeys, tick, local.rotation),
        vector_at(track->mPositionKeys, track->mNumPositionKeys, tick, local.position),
        vector_at(track->mScalingKeys, track->mNumScalingKeys, tick, local.scale),
    };
}

static bool is_helper_of(const struct aiNode *helper, const struct aiNode *node)
{
    return sk_starts_with(helper->mName.data, node->mName.data) &&
           sk_starts_with(helper->mName.data + strlen(node->mName.data), "_$AssimpFbx$_");
}

static SkTransform pose_at(const Clip *clip, const SkNodeSource *source, double tick)
{
    SkTransform local = local_at(clip, source->node, tick);
    if (!source->helper_count && source->aim.m22 == 1)
        return local;
    /* A track on the node itself is its whole transform, which its own helpers only repeat. */
    bool is_whole = track_of(clip, source->node) != NULL;
    mat4s matrix = glms_mat4_mul(sk_transform_matrix(local), source->aim);
    const struct aiNode *helper = source->node->mParent;
    for (uint32_t i = 0; i < source->helper_count; i++, helper = helper->mParent) {
        if (!is_whole || !is_helper_of(helper, source->node))
            matrix = glms_mat4_mul(sk_transform_matrix(local_at(clip, helper, tick)), matrix);
    }
    return sk_transform_from_matrix(matrix);
}

static void add_ticks(Clip *clip, const void *keys, size_t size, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        SK_PUSH(&clip->ticks, fmax(tick_of(keys, size, i), 0));
}

static int compare_ticks(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void sort_ticks(Clip *clip)
{
    double *ticks = clip->ticks.items;
    if (!clip->ticks.count)
        return;
    qsort(ticks, clip->ticks.count, sizeof *ticks, compare_ticks);
    size_t kept = 1;
    for (size_t i = 1; i < clip->ticks.count; i++) {
        if (ticks[i] > ticks[kept - 1])
            ticks[kept++] = ticks[i];
    }
    clip->ticks.count = kept;
}

/* With a key at each of the ticks, and values of 0. */
static SkChannel make_channel(Clip *clip, uint32_t node, SkChannelPath path, uint32_t width)
{
    SkChannel channel = {.node = node,
                         .path = path,
                         .interpolation = SK_INTERPOLATE_LINEAR,
                         .width = width,
                         .key_count = (uint32_t)clip->ticks.count,
                         .times = SK_NEW(float, clip->ticks.count),
                         .values = SK_NEW(float, clip->ticks.count *width)};
    for (size_t i = 0; i < clip->ticks.count; i++)
        channel.times[i] = (float)(clip->ticks.items[i] / clip->ticks_per_second);
    return channel;
}

/* Exporters key everything at every frame; what stays still needs one key. */
static void add_channel(Clip *clip, SkChannel channel)
{
    bool is_still = true;
    for (size_t i = channel.width; i < sk_channel_float_count(&channel) && is_still; i++) {
        float first = channel.values[i % channel.width];
        is_still = fabsf(channel.values[i] - first) <= 1e-6f * fmaxf(fabsf(first), 1);
    }
    clip->clip->duration = fmaxf(clip->clip->duration, channel.times[channel.key_count - 1]);
    channel.key_count = is_still ? 1 : channel.key_count;
    *SK_APPEND(clip->clip->channels, clip->clip->channel_count) = channel;
}

static bool read_node_tracks(Clip *clip, uint32_t index)
{
    const SkNodeSource *source = &clip->reader->sources.items[index];
    const struct aiNode *node = source->node;
    clip->ticks.count = 0;
    for (uint32_t i = 0; node && i <= source->helper_count; i++, node = node->mParent) {
        const struct aiNodeAnim *track = track_of(clip, node);
        if (!track)
            continue;
        add_ticks(clip, track->mPositionKeys, sizeof(struct aiVectorKey), track->mNumPositionKeys);
        add_ticks(clip, track->mRotationKeys, sizeof(struct aiQuatKey), track->mNumRotationKeys);
        add_ticks(clip, track->mScalingKeys, sizeof(struct aiVectorKey), track->mNumScalingKeys);
    }
    sort_ticks(clip);
    if (!clip->ticks.count)
        return true;
    if (!sk_model_charge(&clip->reader->spent, clip->ticks.count, 13 * sizeof(float),
                         clip->reader->err))
        return false;
    SkChannel positions = make_channel(clip, index, SK_CHANNEL_POSITION, 3);
    SkChannel rotations = make_channel(clip, index, SK_CHANNEL_ROTATION, 4);
    SkChannel scales = make_channel(clip, index, SK_CHANNEL_SCALE, 3);
    versors rotation = clip->reader->model->nodes[index].rest.rotation;
    for (size_t i = 0; i < clip->ticks.count; i++) {
        SkTransform pose = pose_at(clip, source, clip->ticks.items[i]);
        rotation = nearest_to(pose.rotation, rotation);
        memcpy(&positions.values[i * 3], &pose.position, sizeof pose.position);
        memcpy(&rotations.values[i * 4], &rotation, sizeof rotation);
        memcpy(&scales.values[i * 3], &pose.scale, sizeof pose.scale);
    }
    add_channel(clip, positions);
    add_channel(clip, rotations);
    add_channel(clip, scales);
    return true;
}

/* A key holds only the targets that were keyed then; the others are on their way between theirs. */
static void fill_morph_weights(const struct aiMeshMorphAnim *track, SkChannel *channel)
{
    uint32_t *unfilled =
        SK_NEW(uint32_t, channel->width); /* For each target, its first such key. */
    for (uint32_t key = 0; key < channel->key_count; key++) {
        for (unsigned i = 0; i < track->mKeys[key].mNumValuesAndWeights; i++) {
            unsigned target = track->mKeys[key].mValues[i];
            if (target >= channel->width)
                continue;
            float *values = &channel->values[target];
            float weight = (float)track->mKeys[key].mWeights[i];
            uint32_t first = unfilled[target];
            float before = first ? values[(size_t)(first - 1) * channel->width] : weight;
            float start = channel->times[first ? first - 1 : 0];
            float length = fmaxf(channel->times[key] - start, 1e-9f);
            for (size_t at = first; at <= key; at++)
                values[at * channel->width] =
                    glm_lerp(before, weight, at == key ? 1 : (channel->times[at] - start) / length);
            unfilled[target] = key + 1;
        }
    }
    for (size_t i = channel->width; i < sk_channel_float_count(channel); i++) {
        if (i / channel->width >= unfilled[i % channel->width])
            channel->values[i] = channel->values[i - channel->width];
    }
    free(unfilled);
}

static bool read_morph_track(Clip *clip, const struct aiMeshMorphAnim *track)
{
    /* FBX names it NODE*N. */
    const char *star = strrchr(track->mName.data, '*');
    char *name = sk_strndup(track->mName.data,
                            star ? (size_t)(star - track->mName.data) : strlen(track->mName.data));
    uint32_t node = 0;
    bool is_found = sk_name_map_get(&clip->reader->nodes_by_name, name, &node);
    free(name);
    uint32_t width = is_found ? clip->reader->model->nodes[node].weight_count : 0;
    if (!width || !track->mNumKeys)
        return true;
    if (!sk_model_charge(&clip->reader->spent, track->mNumKeys, width * sizeof(float),
                         clip->reader->err))
        return false;
    clip->ticks.count = 0;
    add_ticks(clip, track->mKeys, sizeof *track->mKeys, track->mNumKeys);
    SkChannel channel = make_channel(clip, node, SK_CHANNEL_WEIGHTS, width);
    fill_morph_weights(track, &channel);
    add_channel(clip, channel);
    return true;
}

static const char *clip_name(const SkAssimp *reader, const struct aiAnimation *source)
{
    const char *name = source->mName.data;
    bool is_made_up = sk_starts_with(name, "combinedAnim_") || sk_equal(name, "mixamo.com");
    return is_made_up || !*name ? reader->stem : name;
}

static bool read_clip(SkAssimp *reader, const struct aiAnimation *source)
{
    const double usual_rate = 25;
    Clip clip = {
        .reader = reader,
        .source = source,
        .ticks_per_second = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : usual_rate,
        .clip = SK_APPEND(reader->model->clips, reader->model->clip_count),
    };
    clip.clip->name = sk_name_from_file(clip_name(reader, source));
    for (unsigned i = 0; i < source->mNumChannels; i++)
        sk_name_map_put(&clip.tracks_by_name, source->mChannels[i]->mNodeName.data, i);
    bool ok = true;
    for (uint32_t i = 0; ok && i < reader->sources.count; i++)
        ok = read_node_tracks(&clip, i);
    for (unsigned i = 0; ok && i < source->mNumMorphMeshChannels; i++)
        ok = read_morph_track(&clip, source->mMorphMeshChannels[i]);
    if (!clip.clip->channel_count)
        sk_clip_release(&reader->model->clips[--reader->model->clip_count]);
    sk_name_map_release(&clip.tracks_by_name);
    SK_RELEASE(&clip.ticks);
    return ok;
}

bool sk_assimp_read_clips(SkAssimp *reader)
{
    for (unsigned i = 0; i < reader->scene->mNumAnimations; i++) {
        if (!read_clip(reader, reader->scene->mAnimations[i]))
            return false;
    }
    return true;
}
