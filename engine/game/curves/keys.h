/* Between a list of keys as the scene has it (scene/targets/curve.h) and a curve. */
#pragma once

#include "anim/curve.h"
#include "scene/value.h"

/* Replaces the curve's keys and channels by those of a checked list, and solves it. */
void sk_curve_read_keys(SkCurve *curve, const SkList *keys);
/* The shortest entry that reads back as the key. */
SkTuple sk_key_tuple(const SkCurveKey *key, int channels);
