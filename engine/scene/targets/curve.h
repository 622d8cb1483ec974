#pragma once

#include "scene/scene.h"

typedef struct SkCurveObject {
    SkObject object;
    const SkList *drives;
    const SkList *input;
    SkId clip;
    int32_t pre, post; /* In the order of anim/curve.h's SkBeyond. */
    const SkList *keys;
} SkCurveObject;

extern const SkTarget sk_curve_target;

typedef enum SkCurveRow {
    SK_CURVE_DRIVES,
    SK_CURVE_INPUT,
    SK_CURVE_CLIP,
    SK_CURVE_PRE,
    SK_CURVE_POST,
    SK_CURVE_KEYS,
} SkCurveRow;

const SkProperty *sk_curve_row(SkCurveRow row);

/* Keys. A key is its input, a value for each channel, the kind of the segment after it, and then:
 * for "tcb", tension, continuity and bias; for the others, each channel's slope in, each channel's
 * slope out, and the weights in and out. Another target's row of keys uses these checks too. */

/* In the order of anim/curve.h's SkSegment. Ends with NULL. */
extern const char *const sk_segment_names[];

bool sk_key_check(const SkTuple *key, SkError *err);
bool sk_key_check_pair(const SkTuple *earlier, const SkTuple *later, SkError *err);
int sk_key_channels(const SkTuple *key);
/* An index into sk_segment_names, or -1. */
int sk_key_segment(const SkTuple *key);

/* A number of some object, as `drives` or `input` names it. */
typedef struct SkSocket {
    SkId object;
    const SkProperty *row; /* NULL if it names nothing. */
    int component;         /* From 0. */
    const char *bone;      /* NULL for the object's own row. Borrowed from the list. */
} SkSocket;

/* `list` is a curve's `drives` or `input`. The object may be a deleted one. If the list names a
 * parameter that will not do, `err` says why. */
SkSocket sk_socket_read(const SkScene *scene, const SkList *list, SkError *err);
SkTuple sk_socket_tuple(const SkSocket *socket);

/* Whether a curve can drive the row, or take it as its input. */
bool sk_property_is_numeric(const SkProperty *row);
/* A flag is 0 or 1, and a choice counts from 0. */
float sk_value_number(const SkProperty *row, SkValue value, int component);
/* Takes the nearest number that the row allows. */
void sk_value_set_number(const SkProperty *row, SkValue *value, int component, float number);
