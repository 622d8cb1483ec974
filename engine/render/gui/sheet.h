/* Boxes, images and lines of text that lie flat over the picture, the last on top: plain data.
 * Lengths are pixels from the top left corner, and colours are sRGB with straight alpha. */
#pragma once

#include "asset/font.h"
#include "core/array.h"
#include "core/maths.h"

typedef struct SkRect {
    float left, top, right, bottom;
} SkRect;

static inline float sk_rect_width(SkRect rect)
{
    return rect.right - rect.left;
}

static inline float sk_rect_height(SkRect rect)
{
    return rect.bottom - rect.top;
}

static inline vec2s sk_rect_centre(SkRect rect)
{
    return (vec2s){{(rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2}};
}

static inline bool sk_rect_is_empty(SkRect rect)
{
    return !(rect.left < rect.right && rect.top < rect.bottom);
}

static inline bool sk_rect_holds(SkRect rect, vec2s point)
{
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top &&
           point.y < rect.bottom;
}

static inline SkRect sk_rect_inset(SkRect rect, float x, float y)
{
    return (SkRect){rect.left + x, rect.top + y, rect.right - x, rect.bottom - y};
}

static inline SkRect sk_rect_overlap(SkRect a, SkRect b)
{
    return (SkRect){fmaxf(a.left, b.left), fmaxf(a.top, b.top), fminf(a.right, b.right),
                    fminf(a.bottom, b.bottom)};
}

typedef struct SkGuiBox {
    SkRect area, clip;
    vec4s color;
    float sheen; /* The top is lighter by this part, and the bottom darker. */
    float radius;
    float outline; /* Above 0, only a line of this width just inside the edge is drawn. */
    float blur;    /* How far the edge fades, beyond the one pixel that smooths it. */
} SkGuiBox;

typedef struct SkGuiImage {
    SkRect area, clip;
    vec4s color;
    const SkImage *image; /* NULL is plain white. */
    SkRect part;          /* Of the image, from 0 to 1. */
    float angle;          /* Degrees clockwise, about the middle of `area`. */
} SkGuiImage;

typedef struct SkGuiLine {
    vec2s origin; /* Where its baseline starts. */
    SkRect clip;
    vec4s color;
    SkTypeface face;
    float size;
    const char *text; /* Borrowed, until the sheet is drawn. */
    size_t length;
} SkGuiLine;

typedef enum SkGuiMarkKind {
    SK_GUI_BOX,
    SK_GUI_IMAGE,
    SK_GUI_LINE,
} SkGuiMarkKind;

typedef struct SkGuiMark {
    SkGuiMarkKind kind;
    union {
        SkGuiBox box;
        SkGuiImage image;
        SkGuiLine line;
    };
} SkGuiMark;

typedef SK_ARRAY(SkGuiMark) SkGuiSheet;
