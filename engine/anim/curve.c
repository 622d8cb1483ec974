#include "anim/curve.h"

#include <math.h>

enum {
    BISECTIONS = 30
};

static float chord(const SkCurveKey *from, const SkCurveKey *to, int channel)
{
    return (to->values[channel] - from->values[channel]) / (to->input - from->input);
}

/* Kochanek and Bartels's tangent, adjusted for uneven spacing. An end has only one chord. */
static float tcb_slope(const SkCurve *curve, size_t index, int channel, SkKeySide side)
{
    const SkCurveKey *key = &curve->keys.items[index];
    bool is_tcb = key->segment == SK_SEGMENT_TCB;
    float slack = is_tcb ? 1 - key->tension : 1;
    if (index == 0)
        return slack * chord(key, key + 1, channel);
    if (index + 1 == curve->keys.count)
        return slack * chord(key - 1, key, channel);
    float bias = is_tcb ? key->bias : 0;
    float continuity = is_tcb ? key->continuity * (side == SK_SIDE_OUT ? 1.0F : -1.0F) : 0;
    float before = (1 + bias) * (1 + continuity) * (key->values[channel] - key[-1].values[channel]);
    float after = (1 - bias) * (1 - continuity) * (key[1].values[channel] - key->values[channel]);
    return slack * (before + after) / (key[1].input - key[-1].input);
}

/* At most three times either chord, which keeps each segment between its keys. */
static float smooth_slope(const SkCurve *curve, size_t index, int channel)
{
    const SkCurveKey *key = &curve->keys.items[index];
    if (index == 0 || index + 1 == curve->keys.count)
        return 0;
    float before = chord(key - 1, key, channel);
    float after = chord(key, key + 1, channel);
    if (before * after <= 0)
        return 0;
    float limit = 3 * fminf(fabsf(before), fabsf(after));
    return copysignf(fminf(fabsf(chord(key - 1, key + 1, channel)), limit), before);
}

static void solve_key(SkCurve *curve, size_t index)
{
    SkCurveKey *key = &curve->keys.items[index];
    bool is_tcb = key->segment == SK_SEGMENT_TCB && curve->keys.count > 1;
    bool follows_tcb = index > 0 && key[-1].segment == SK_SEGMENT_TCB;
    for (SkKeySide side = SK_SIDE_IN; side <= SK_SIDE_OUT; side++) {
        key->weights[side] = SK_EVEN_WEIGHT;
        for (int channel = 0; channel < curve->channels; channel++)
            key->slopes[side][channel] = is_tcb || (follows_tcb && side == SK_SIDE_IN)
                                             ? tcb_slope(curve, index, channel, side)
                                             : smooth_slope(curve, index, channel);
    }
}

void sk_curve_solve(SkCurve *curve)
{
    for (size_t i = 0; i < curve->keys.count; i++) {
        if (!curve->keys.items[i].has_slopes)
            solve_key(curve, i);
    }
}

static float bezier(float a, float b, float c, float d, float t)
{
    float s = 1 - t;
    return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
}

/* Where a segment's input has gone this share of its way. It never falls, whatever the weights. */
static float bezier_parameter(float share, float out_weight, float in_weight)
{
    if (out_weight == SK_EVEN_WEIGHT && in_weight == SK_EVEN_WEIGHT)
        return share;
    float low = 0;
    float high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        float middle = (low + high) / 2;
        if (bezier(0, out_weight, 1 - in_weight, 1, middle) <= share)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static void sample_cubic(const SkCurveKey *from, int channels, float share, float *values)
{
    const SkCurveKey *to = from + 1;
    float span = to->input - from->input;
    float out_weight = from->weights[SK_SIDE_OUT];
    float in_weight = to->weights[SK_SIDE_IN];
    float t = bezier_parameter(share, out_weight, in_weight);
    /* Measured from the first key, so that a level segment holds its value exactly. */
    for (int i = 0; i < channels; i++) {
        float rise = to->values[i] - from->values[i];
        values[i] =
            from->values[i] + bezier(0, from->slopes[SK_SIDE_OUT][i] * span * out_weight,
                                     rise - to->slopes[SK_SIDE_IN][i] * span * in_weight, rise, t);
    }
}

/* An input outside the keys gets the nearest key's values. */
static void sample_inside(const SkCurve *curve, float input, float *values)
{
    const SkCurveKey *keys = curve->keys.items;
    size_t low = 0;
    size_t high = curve->keys.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (keys[middle].input <= input)
            low = middle;
        else
            high = middle;
    }
    const SkCurveKey *from = &keys[low];
    if (high == curve->keys.count || input <= from->input || from->segment == SK_SEGMENT_STEP) {
        for (int i = 0; i < curve->channels; i++)
            values[i] = from->values[i];
        return;
    }
    float share = (input - from->input) / (from[1].input - from->input);
    if (from->segment != SK_SEGMENT_LINEAR) {
        sample_cubic(from, curve->channels, share, values);
        return;
    }
    for (int i = 0; i < curve->channels; i++)
        values[i] = from->values[i] + (from[1].values[i] - from->values[i]) * share;
}

static float end_slope(const SkCurve *curve, bool is_last, int channel)
{
    const SkCurveKey *from = is_last ? &SK_LAST(&curve->keys) - 1 : curve->keys.items;
    if (from->segment == SK_SEGMENT_STEP)
        return 0;
    if (from->segment == SK_SEGMENT_LINEAR)
        return chord(from, from + 1, channel);
    return is_last ? from[1].slopes[SK_SIDE_IN][channel] : from->slopes[SK_SIDE_OUT][channel];
}

static void sample_beyond(const SkCurve *curve, double input, SkBeyond mode, float *values)
{
    const SkCurveKey *first = curve->keys.items;
    const SkCurveKey *last = &SK_LAST(&curve->keys);
    if (mode == SK_BEYOND_LINEAR) {
        const SkCurveKey *end = input > first->input ? last : first;
        for (int i = 0; i < curve->channels; i++)
            values[i] =
                (float)(end->values[i] + end_slope(curve, end == last, i) * (input - end->input));
        return;
    }
    double span = (double)last->input - first->input;
    double rounds = floor((input - first->input) / span);
    double into = input - first->input - rounds * span;
    if (mode == SK_BEYOND_OSCILLATE && fmod(rounds, 2) != 0)
        into = span - into;
    sample_inside(curve, (float)(first->input + into), values);
    for (int i = 0; mode == SK_BEYOND_CYCLE_RELATIVE && i < curve->channels; i++)
        values[i] = (float)(values[i] + rounds * ((double)last->values[i] - first->values[i]));
}

void sk_curve_sample(const SkCurve *curve, double input, float *values)
{
    /* Keys are floats: rounded like them, the time of a step meets a key that was put on it. */
    float rounded = (float)input;
    SkBeyond mode = SK_BEYOND_CONSTANT;
    if (rounded < curve->keys.items[0].input)
        mode = curve->pre;
    else if (rounded > SK_LAST(&curve->keys).input)
        mode = curve->post;
    if (mode == SK_BEYOND_CONSTANT || curve->keys.count == 1)
        sample_inside(curve, rounded, values);
    else
        sample_beyond(curve, input, mode, values);
}

bool sk_curve_has_ended(const SkCurve *curve, double input)
{
    return curve->keys.count < 2 ||
           (curve->post == SK_BEYOND_CONSTANT && (float)input >= SK_LAST(&curve->keys).input);
}

void sk_curve_release(SkCurve *curve)
{
    SK_RELEASE(&curve->keys);
}
