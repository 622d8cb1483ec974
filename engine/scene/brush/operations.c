#include "scene/brush/operations.h"

#include <math.h>

typedef SK_ARRAY(SkFace) Faces;

static Faces faces_of(const SkBrush *brush)
{
    Faces faces = {0};
    for (size_t i = 0; i < brush->faces.count; i++)
        SK_PUSH(&faces, brush->faces.items[i]);
    return faces;
}

static bool finish(Faces *faces, SkBrush *result)
{
    bool ok = sk_brush_init(result, faces->items, faces->count, NULL);
    SK_RELEASE(faces);
    return ok;
}

bool sk_brush_clip(const SkBrush *brush, SkFace plane, SkBrush *result)
{
    Faces faces = faces_of(brush);
    SK_PUSH(&faces, plane);
    return finish(&faces, result);
}

SkFace sk_face_flipped(SkFace face)
{
    face.normal = glms_vec3_negate(face.normal);
    face.distance = -face.distance;
    return face;
}

SkFaceLook sk_brush_look_towards(const SkBrush *brush, vec3s normal)
{
    const SkFace *best = &brush->faces.items[0];
    for (size_t i = 1; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        if (glms_vec3_dot(face->normal, normal) > glms_vec3_dot(best->normal, normal))
            best = face;
    }
    return best->look;
}

bool sk_brush_subtract(const SkBrush *brush, const SkFace *cutter, size_t count, SkBrushes *pieces)
{
    size_t first = pieces->count;
    SkBrush rest;
    bool overlaps = sk_brush_init(&rest, brush->faces.items, brush->faces.count, NULL);
    for (size_t i = 0; overlaps && i < count; i++) {
        SkFace plane = sk_face_flipped(cutter[i]);
        SkBrush piece;
        plane.look = sk_brush_look_towards(brush, plane.normal);
        if (sk_brush_clip(&rest, plane, &piece))
            SK_PUSH(pieces, piece);
        plane = cutter[i];
        plane.look = sk_brush_look_towards(brush, plane.normal);
        overlaps = sk_brush_clip(&rest, plane, &piece);
        sk_brush_release(&rest);
        rest = piece;
    }
    sk_brush_release(&rest);
    while (!overlaps && pieces->count > first)
        sk_brush_release(&pieces->items[--pieces->count]);
    return overlaps;
}

bool sk_brush_hollow(const SkBrush *brush, vec3s scale, float thickness, SkBrushes *walls)
{
    Faces room = faces_of(brush);
    for (size_t i = 0; i < room.count; i++)
        room.items[i].distance -=
            thickness * glms_vec3_norm(glms_vec3_div(room.items[i].normal, scale));
    bool ok = sk_brush_subtract(brush, room.items, room.count, walls);
    SK_RELEASE(&room);
    return ok;
}

bool sk_brush_push_face(const SkBrush *brush, size_t face, float metres, SkBrush *result)
{
    Faces faces = faces_of(brush);
    if (face < faces.count)
        faces.items[face].distance += metres;
    finish(&faces, result);
    for (size_t i = 0; i < result->faces.count; i++) {
        if (result->faces.items[i].source == face)
            return true;
    }
    sk_brush_release(result);
    return false;
}

/* Hulls. A brush has few points, so every three are tried as a plane. */

static bool lies_on(const SkFace *face, vec3s point)
{
    return fabsf(sk_face_height(face, point)) <= SK_BRUSH_EPSILON / 2;
}

static bool has_all_behind(const SkFace *face, const vec3s *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (sk_face_height(face, points[i]) > SK_BRUSH_EPSILON / 2)
            return false;
    }
    return true;
}

/* The old face that has the most corners on the plane; of equals, the one that points its way. */
static const SkFace *forebear_of(const SkBrush *brush, const vec3s *points, const SkFace *plane)
{
    const SkFace *best = &brush->faces.items[0];
    float best_score = -1;
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        float score = glms_vec3_dot(face->normal, plane->normal) / 4;
        for (uint32_t j = 0; j < face->size; j++)
            score += lies_on(plane, points[brush->corners.items[face->first + j]]) ? 1 : 0;
        if (score > best_score) {
            best = face;
            best_score = score;
        }
    }
    return best;
}

static void try_plane(const SkBrush *brush, const vec3s *points, const vec3s three[3], Faces *faces)
{
    vec3s normal =
        glms_vec3_cross(glms_vec3_sub(three[1], three[0]), glms_vec3_sub(three[2], three[0]));
    if (glms_vec3_norm(normal) < 1e-6F)
        return;
    SkFace plane = sk_face_through(three[0], normal);
    if (!has_all_behind(&plane, points, brush->points.count))
        plane = sk_face_flipped(plane);
    if (!has_all_behind(&plane, points, brush->points.count))
        return;
    for (size_t i = 0; i < faces->count; i++) {
        const SkFace *known = &faces->items[i];
        if (lies_on(known, three[0]) && lies_on(known, three[1]) && lies_on(known, three[2]))
            return;
    }
    const SkFace *forebear = forebear_of(brush, points, &plane);
    plane.look = forebear->look;
    plane.source = forebear->source;
    /* A face that has stayed keeps its very bits, and all keep their order, so diffs are small. */
    if (lies_on(forebear, three[0]) && lies_on(forebear, three[1]) && lies_on(forebear, three[2]) &&
        has_all_behind(forebear, points, brush->points.count))
        plane = *forebear;
    SK_PUSH(faces, plane);
    for (size_t i = faces->count - 1; i > 0 && faces->items[i - 1].source > plane.source; i--) {
        faces->items[i] = faces->items[i - 1];
        faces->items[i - 1] = plane;
    }
}

static bool is_on_surface(const SkBrush *brush, vec3s point)
{
    for (size_t i = 0; i < brush->faces.count; i++) {
        if (sk_face_height(&brush->faces.items[i], point) > -2 * SK_BRUSH_EPSILON)
            return true;
    }
    return false;
}

bool sk_brush_move_points(const SkBrush *brush, const vec3s *points, SkBrush *result)
{
    size_t count = brush->points.count;
    Faces faces = {0};
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a + 1; b < count; b++) {
            for (size_t c = b + 1; c < count; c++)
                try_plane(brush, points, (vec3s[]){points[a], points[b], points[c]}, &faces);
        }
    }
    bool ok = finish(&faces, result);
    for (size_t i = 0; ok && i < count; i++)
        ok = glms_vec3_eqv(points[i], brush->points.items[i]) || is_on_surface(result, points[i]);
    if (!ok)
        sk_brush_release(result);
    return ok;
}

void sk_brush_translate(SkBrush *brush, vec3s offset)
{
    for (size_t i = 0; i < brush->faces.count; i++)
        brush->faces.items[i].distance += glms_vec3_dot(brush->faces.items[i].normal, offset);
    for (size_t i = 0; i < brush->points.count; i++)
        brush->points.items[i] = glms_vec3_add(brush->points.items[i], offset);
    brush->bounds.min = glms_vec3_add(brush->bounds.min, offset);
    brush->bounds.max = glms_vec3_add(brush->bounds.max, offset);
}

void sk_brush_follow_origin(SkBrush *brush, vec3s metres)
{
    for (size_t i = 0; i < brush->faces.count; i++) {
        SkFace *face = &brush->faces.items[i];
        if (face->look.is_locked)
            face->look.offset =
                glms_vec2_add(face->look.offset, sk_face_project(face->normal, metres));
    }
}
