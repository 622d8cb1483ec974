#include "game/curves/keys.h"

#include "scene/targets/curve.h"

static SkCurveKey read_key(const SkTuple *entry, int channels)
{
    SkCurveKey key = {
        .input = (float)entry->cells[0].number,
        .segment = (SkSegment)sk_key_segment(entry),
        .weights = {SK_EVEN_WEIGHT, SK_EVEN_WEIGHT},
    };
    for (int i = 0; i < channels; i++)
        key.values[i] = (float)entry->cells[1 + i].number;
    const SkCell *rest = &entry->cells[channels + 2];
    int count = entry->count - channels - 2;
    if (key.segment == SK_SEGMENT_TCB) {
        key.tension = count > 0 ? (float)rest[0].number : 0;
        key.continuity = count > 1 ? (float)rest[1].number : 0;
        key.bias = count > 2 ? (float)rest[2].number : 0;
        return key;
    }
    key.has_slopes = count > 0;
    for (int side = 0; key.has_slopes && side < 2; side++) {
        for (int i = 0; i < channels; i++)
            key.slopes[side][i] = (float)rest[side * channels + i].number;
        if (count > 2 * channels)
            key.weights[side] = (float)rest[2 * channels + side].number;
    }
    return key;
}

void sk_curve_read_keys(SkCurve *curve, const SkList *keys)
{
    /* Of the exact size, so that many short curves lie close together. */
    sk_curve_release(curve);
    size_t count = sk_list_count(keys);
    curve->channels = count ? sk_key_channels(&keys->items[0]) : 0;
    curve->keys.items = SK_NEW(SkCurveKey, count);
    curve->keys.count = curve->keys.capacity = count;
    for (size_t i = 0; i < count; i++)
        curve->keys.items[i] = read_key(&keys->items[i], curve->channels);
    sk_curve_solve(curve);
}

static void add_numbers(SkTuple *entry, const float *numbers, int count)
{
    for (int i = 0; i < count; i++)
        entry->cells[entry->count++] =
            (SkCell){.kind = SK_CELL_NUMBER, .number = numbers[i] == 0 ? 0 : numbers[i]};
}

SkTuple sk_key_tuple(const SkCurveKey *key, int channels)
{
    SkTuple entry = {0};
    add_numbers(&entry, &key->input, 1);
    add_numbers(&entry, key->values, channels);
    entry.cells[entry.count++] =
        (SkCell){.kind = SK_CELL_TEXT, .text = sk_segment_names[key->segment]};
    if (key->segment == SK_SEGMENT_TCB) {
        if (key->tension != 0 || key->continuity != 0 || key->bias != 0)
            add_numbers(&entry, (float[]){key->tension, key->continuity, key->bias}, 3);
    } else if (key->has_slopes) {
        add_numbers(&entry, key->slopes[SK_SIDE_IN], channels);
        add_numbers(&entry, key->slopes[SK_SIDE_OUT], channels);
        if (key->weights[0] != SK_EVEN_WEIGHT || key->weights[1] != SK_EVEN_WEIGHT)
            add_numbers(&entry, key->weights, 2);
    }
    return entry;
}
