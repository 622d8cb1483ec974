#include "anim/channel.h"

#include <string.h>

/* Quaternions whose dot product is above this are at most 52 degrees apart. */
#define NEAR_COSINE 0.9F

/* The last key at or before `time`, which lies from the first key up to, but not at, the last. */
static uint32_t find_key(const SkChannel *channel, float time, uint32_t hint)
{
    const float *times = channel->times;
    if (hint < channel->key_count - 1 && times[hint] <= time) {
        if (time < times[hint + 1])
            return hint;
        if (time < times[hint + 2])
            return hint + 1;
    }
    uint32_t low = 0;
    uint32_t high = channel->key_count - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (times[middle] <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* sin(t a) / sin(a), by its power series in cos(a) - 1. Above NEAR_COSINE three terms are right to
 * a few parts in a million, and cost far less than the three calls of the maths library. */
static inline float slerp_weight(float t, float cosine)
{
    float drop = cosine - 1;
    float square = t * t;
    float first = (square - 1) * (drop * (1.0F / 3));
    float second = (square - 4) * (drop * (1.0F / 10));
    float third = (square - 9) * (drop * (1.0F / 21));
    return t * (1 + first * (1 + second * (1 + third)));
}

/* Along the shorter arc. */
static void slerp(const float *restrict from, const float *restrict to, float t,
                  float *restrict value)
{
    float dot = (from[0] * to[0] + from[1] * to[1]) + (from[2] * to[2] + from[3] * to[3]);
    float cosine = fabsf(dot);
    /* A wide arc is halved until the series holds. Its ends are then weights of `from` and `to`. */
    vec2s ends[2] = {{{1, 0}}, {{0, copysignf(1, dot)}}};
    while (cosine <= NEAR_COSINE) {
        cosine = sqrtf((1 + cosine) / 2);
        bool is_in_first_half = t < 0.5F;
        ends[is_in_first_half] = glms_vec2_divs(glms_vec2_add(ends[0], ends[1]), 2 * cosine);
        t = is_in_first_half ? 2 * t : 2 * t - 1;
    }
    float start = slerp_weight(1 - t, cosine), end = slerp_weight(t, cosine);
    float from_weight = ends[0].x * start + ends[1].x * end;
    float to_weight = ends[0].y * start + ends[1].y * end;
    for (int i = 0; i < 4; i++)
        value[i] = from[i] * from_weight + to[i] * to_weight;
}

versors sk_rotation_mix(versors from, versors to, float t)
{
    versors mixed;
    slerp(from.raw, to.raw, t, mixed.raw);
    return mixed;
}

static void interpolate_linear(const SkChannel *channel, uint32_t key, float t, float *value)
{
    const float *from = channel->values + (size_t)key * channel->width;
    const float *to = from + channel->width;
    if (channel->path == SK_CHANNEL_ROTATION) {
        slerp(from, to, t, value);
        return;
    }
    for (uint32_t i = 0; i < channel->width; i++)
        value[i] = from[i] + (to[i] - from[i]) * t;
}

/* A Hermite spline, whose tangents are per second. */
static void interpolate_cubic(const SkChannel *channel, uint32_t key, float t, float *value)
{
    size_t width = channel->width;
    float span = channel->times[key + 1] - channel->times[key];
    const float *from = channel->values + (3 * (size_t)key + 1) * width;
    const float *leaving = from + width;
    const float *arriving = leaving + width;
    const float *to = arriving + width;
    float to_weight = t * t * (3 - 2 * t);
    float leaving_weight = span * t * (t - 1) * (t - 1);
    float arriving_weight = span * t * t * (t - 1);
    for (size_t i = 0; i < width; i++) {
        value[i] = from[i] * (1 - to_weight) + to[i] * to_weight + leaving[i] * leaving_weight +
                   arriving[i] * arriving_weight;
    }
}

static void hold(const SkChannel *channel, uint32_t key, float *value)
{
    size_t index = channel->interpolation == SK_INTERPOLATE_CUBIC ? 3 * (size_t)key + 1 : key;
    memcpy(value, channel->values + index * channel->width, channel->width * sizeof(float));
}

static void interpolate(const SkChannel *channel, uint32_t key, float time, float *value)
{
    float t = (time - channel->times[key]) / (channel->times[key + 1] - channel->times[key]);
    if (channel->interpolation == SK_INTERPOLATE_LINEAR)
        interpolate_linear(channel, key, t, value);
    else if (channel->interpolation == SK_INTERPOLATE_CUBIC)
        interpolate_cubic(channel, key, t, value);
    else
        hold(channel, key, value);
}

void sk_channel_sample(const SkChannel *channel, float time, uint32_t *cursor, float *value)
{
    uint32_t last = channel->key_count - 1;
    if (time >= channel->times[last]) {
        hold(channel, last, value);
    } else if (time < channel->times[0]) {
        hold(channel, 0, value);
    } else {
        *cursor = find_key(channel, time, *cursor);
        interpolate(channel, *cursor, time, value);
    }
    if (channel->interpolation == SK_INTERPOLATE_CUBIC && channel->path == SK_CHANNEL_ROTATION) {
        versors rotation = glms_quat_normalize((versors){{value[0], value[1], value[2], value[3]}});
        memcpy(value, rotation.raw, sizeof rotation.raw);
    }
}

float sk_clip_time(const SkClip *clip, double seconds, bool loops)
{
    double duration = clip->duration;
    if (duration <= 0)
        return 0;
    if (loops)
        return (float)(seconds - duration * floor(seconds / duration));
    return (float)fmin(fmax(signbit(seconds) ? duration + seconds : seconds, 0), duration);
}
