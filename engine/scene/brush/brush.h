/* Convex solids, each the space behind a few planes. */
#pragma once

#include "core/error.h"
#include "scene/value.h"

enum {
    SK_MAX_BRUSH_FACES = 256
};

/* Metres. A point this near to a plane lies on it. */
#define SK_BRUSH_EPSILON 1e-4F
/* Metres from a brush's origin, along any axis. */
#define SK_BRUSH_REACH 10000.0F

/* How a material lies on a face; see sk_face_uv. */
typedef struct SkFaceLook {
    SkId material;
    vec2s offset;   /* Metres. */
    vec2s scale;    /* The metres that one tile covers. */
    float rotation; /* Degrees, anticlockwise. */
    bool is_locked; /* The texture is laid out in the brush's space, and not in the world's. */
} SkFaceLook;

#define SK_PLAIN_LOOK ((SkFaceLook){.scale = {{1, 1}}, .is_locked = true})

typedef struct SkFace {
    vec3s normal; /* Outward, of unit length. */
    float distance;
    SkFaceLook look;
    /* These are set by sk_brush_init. */
    uint32_t source;      /* Its index among the faces that were given. */
    uint32_t first, size; /* Its range of `corners`, anticlockwise from outside. */
} SkFace;

/* Closed and convex, or zeroed. Every edge is in two faces, once in each direction. */
typedef struct SkBrush {
    SK_ARRAY(SkFace) faces;
    SK_ARRAY(vec3s) points;
    SK_ARRAY(uint32_t) corners; /* Into `points`. */
    SkBounds bounds;
} SkBrush;

typedef SK_ARRAY(SkBrush) SkBrushes;

/* Faces that do not touch the solid are left out. On failure the brush is zeroed. */
bool sk_brush_init(SkBrush *brush, const SkFace *faces, size_t count, SkError *err);
void sk_brush_release(SkBrush *brush);
void sk_brushes_release(SkBrushes *brushes);

/* A face's corners in order; `index` wraps around. */
static inline vec3s sk_brush_corner(const SkBrush *brush, const SkFace *face, uint32_t index)
{
    return brush->points.items[brush->corners.items[face->first + index % face->size]];
}

/* How far a point lies in front of the face's plane. */
static inline float sk_face_height(const SkFace *face, vec3s point)
{
    return glms_vec3_dot(face->normal, point) - face->distance;
}

/* A plain face on the plane through a point. The normal may have any length but 0. */
SkFace sk_face_through(vec3s point, vec3s normal);
/* The same face in another space. The matrix must have an inverse. */
SkFace sk_face_transformed(SkFace face, mat4s matrix);
vec3s sk_face_centre(const SkBrush *brush, const SkFace *face);
double sk_brush_volume(const SkBrush *brush);
/* The face through which a ray enters, or NULL if it misses or starts inside. */
const SkFace *sk_brush_cast_ray(const SkBrush *brush, SkRay ray, float *distance);

/* Metres to the right and up, as seen along the axis that is nearest to the normal. Faces that
 * share that axis therefore continue each other's texture, as in Quake. */
vec2s sk_face_project(vec3s normal, vec3s point);
vec2s sk_face_uv(const SkFaceLook *look, vec3s normal, vec3s point);
