#include "asset/clip_edit.h"

#include "asset/model_build.h"

static size_t floats_per_key(const SkChannel *channel)
{
    return sk_channel_float_count(channel) / channel->key_count;
}

/* The Hermite curve's value, and its slope as both tangents, so the cut leaves its shape alone. */
static void cubic_key(const float *from, const float *to, uint32_t width, float span, float t,
                      float *key)
{
    for (uint32_t i = 0; i < width; i++) {
        float start = from[width + i];
        float rise = to[width + i] - start;
        float out = from[2 * width + i] * span;
        float in = to[i] * span;
        float square = 3 * rise - 2 * out - in;
        float cube = out + in - 2 * rise;
        key[width + i] = start + t * (out + t * (square + t * cube));
        key[i] = key[2 * width + i] = (out + t * (2 * square + 3 * t * cube)) / span;
    }
}

static void linear_key(const SkChannel *channel, const float *from, const float *to, float t,
                       float *key)
{
    if (channel->path != SK_CHANNEL_ROTATION) {
        for (uint32_t i = 0; i < channel->width; i++)
            key[i] = glm_lerp(from[i], to[i], t);
        return;
    }
    versors first = {{from[0], from[1], from[2], from[3]}};
    versors second = {{to[0], to[1], to[2], to[3]}};
    if (glms_quat_dot(first, second) < 0)
        glm_vec4_negate(second.raw);
    versors between = glms_quat_slerp(first, second, t);
    memcpy(key, &between, sizeof between);
}

/* Fills `key` with one that changes nothing if it is put at that time. */
static void key_at(const SkChannel *channel, float time, float *key)
{
    size_t size = floats_per_key(channel);
    uint32_t index = 0;
    while (index + 1 < channel->key_count && channel->times[index + 1] <= time)
        index++;
    const float *from = &channel->values[index * size];
    float since = time - channel->times[index];
    bool is_cubic = channel->interpolation == SK_INTERPOLATE_CUBIC;
    memcpy(key, from, size * sizeof *key);
    if (since < 0 || (since > 0 && index + 1 == channel->key_count)) {
        for (size_t i = 0; is_cubic && i < channel->width; i++)
            key[i] = key[2 * channel->width + i] = 0;
    } else if (since > 0 && channel->interpolation != SK_INTERPOLATE_STEP) {
        float span = channel->times[index + 1] - channel->times[index];
        if (is_cubic)
            cubic_key(from, from + size, channel->width, span, since / span, key);
        else
            linear_key(channel, from, from + size, since / span, key);
    }
}

static SkChannel cut_channel(const SkChannel *source, float start, float end)
{
    size_t size = floats_per_key(source);
    SkChannel cut = *source;
    cut.times = SK_NEW(float, source->key_count + 2);
    cut.values = SK_NEW(float, (source->key_count + 2) * size);
    key_at(source, start, cut.values);
    cut.key_count = 1;
    for (uint32_t i = 0; i < source->key_count; i++) {
        if (source->times[i] <= start || source->times[i] >= end)
            continue;
        memcpy(&cut.values[cut.key_count * size], &source->values[i * size], size * sizeof(float));
        cut.times[cut.key_count++] = source->times[i] - start;
    }
    if (source->key_count > 1) {
        key_at(source, end, &cut.values[cut.key_count * size]);
        cut.times[cut.key_count++] = end - start;
    }
    return cut;
}

void sk_model_cut_clip(SkModel *model, uint32_t clip, const char *name, float start, float end)
{
    SkClip *cut = SK_APPEND(model->clips, model->clip_count);
    const SkClip *source = &model->clips[clip];
    cut->name = sk_name_from_file(name);
    cut->duration = end - start;
    for (uint32_t i = 0; i < source->channel_count; i++)
        *SK_APPEND(cut->channels, cut->channel_count) =
            cut_channel(&source->channels[i], start, end);
    sk_clip_finish(cut);
}
