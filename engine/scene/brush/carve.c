/* From planes to a solid: a huge block is cut by each in turn. A point is judged once for all the
 * faces that share it, so rounding cannot open a gap between them. */
#include "scene/brush/brush.h"

#include <math.h>

#define NO_POINT UINT32_MAX

typedef struct Point {
    double at[3];
    double height; /* Over the plane that is cutting; exactly 0 for a point on it. */
} Point;

typedef struct Edge {
    uint32_t from, to;
} Edge;

typedef struct Crossing {
    Edge edge; /* From inside to outside. */
    uint32_t point;
} Crossing;

typedef struct Loop {
    const SkFace *face; /* NULL for a side of the block. */
    uint32_t first, size;
} Loop;

typedef struct Shell {
    SK_ARRAY(Loop) loops;
    SK_ARRAY(uint32_t) corners;
} Shell;

typedef struct Block {
    SK_ARRAY(Point) points; /* Some are no longer in use. */
    Shell shell, next;
    SK_ARRAY(Crossing) crossings;
    SK_ARRAY(Edge) rim; /* Of the hole that the cut leaves. */
} Block;

static void init_block(Block *block)
{
    static const uint32_t sides[] = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4,
                                     2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};
    const double half = 2.0 * SK_BRUSH_REACH;
    *block = (Block){0};
    for (int i = 0; i < 8; i++)
        SK_PUSH(&block->points,
                (Point){.at = {i & 1 ? half : -half, i & 2 ? half : -half, i & 4 ? half : -half}});
    for (uint32_t i = 0; i < SK_COUNT(sides); i++) {
        SK_PUSH(&block->shell.corners, sides[i]);
        if (i % 4 == 0)
            SK_PUSH(&block->shell.loops, (Loop){NULL, i, 4});
    }
}

static void release_block(Block *block)
{
    SK_RELEASE(&block->points);
    SK_RELEASE(&block->shell.loops);
    SK_RELEASE(&block->shell.corners);
    SK_RELEASE(&block->next.loops);
    SK_RELEASE(&block->next.corners);
    SK_RELEASE(&block->crossings);
    SK_RELEASE(&block->rim);
}

/* Whether any point is outside. */
static bool measure(Block *block, const SkFace *face)
{
    bool is_cut = false;
    for (size_t i = 0; i < block->shell.corners.count; i++) {
        Point *point = &block->points.items[block->shell.corners.items[i]];
        double height = -face->distance;
        for (int axis = 0; axis < 3; axis++)
            height += point->at[axis] * face->normal.raw[axis];
        point->height = fabs(height) <= SK_BRUSH_EPSILON ? 0 : height;
        is_cut |= point->height > 0;
    }
    return is_cut;
}

static uint32_t cross(Block *block, Edge edge)
{
    for (size_t i = 0; i < block->crossings.count; i++) {
        const Crossing *known = &block->crossings.items[i];
        if (known->edge.from == edge.from && known->edge.to == edge.to)
            return known->point;
    }
    Point inside = block->points.items[edge.from];
    Point outside = block->points.items[edge.to];
    double share = inside.height / (inside.height - outside.height);
    Point point = {0};
    for (int axis = 0; axis < 3; axis++)
        point.at[axis] = inside.at[axis] + share * (outside.at[axis] - inside.at[axis]);
    uint32_t index = (uint32_t)block->points.count;
    SK_PUSH(&block->points, point);
    SK_PUSH(&block->crossings, (Crossing){edge, index});
    return index;
}

/* An edge on the plane needs a partner in the lid, unless another face has one. */
static void add_to_rim(Block *block, Edge edge)
{
    for (size_t i = 0; i < block->rim.count; i++) {
        if (block->rim.items[i].from == edge.from && block->rim.items[i].to == edge.to) {
            SK_REMOVE(&block->rim, i);
            return;
        }
    }
    SK_PUSH(&block->rim, (Edge){edge.to, edge.from});
}

static void cut_loop(Block *block, Loop loop)
{
    Shell *next = &block->next;
    Loop kept = {.face = loop.face, .first = (uint32_t)next->corners.count};
    bool has_inside = false;
    for (uint32_t i = 0; i < loop.size; i++) {
        uint32_t from = block->shell.corners.items[loop.first + i];
        uint32_t to = block->shell.corners.items[loop.first + (i + 1) % loop.size];
        double height = block->points.items[from].height;
        has_inside |= height < 0;
        if (height <= 0)
            SK_PUSH(&next->corners, from);
        if (height * block->points.items[to].height < 0)
            SK_PUSH(&next->corners, cross(block, height < 0 ? (Edge){from, to} : (Edge){to, from}));
    }
    if (!has_inside) {
        next->corners.count = kept.first;
        return;
    }
    kept.size = (uint32_t)next->corners.count - kept.first;
    SK_PUSH(&next->loops, kept);
    for (uint32_t i = 0; i < kept.size; i++) {
        Edge edge = {next->corners.items[kept.first + i],
                     next->corners.items[kept.first + (i + 1) % kept.size]};
        if (block->points.items[edge.from].height == 0 && block->points.items[edge.to].height == 0)
            add_to_rim(block, edge);
    }
}

/* False unless the rim is one ring. */
static bool add_lid(Block *block, const SkFace *face)
{
    Loop lid = {face, (uint32_t)block->next.corners.count, (uint32_t)block->rim.count};
    if (lid.size < 3)
        return false;
    uint32_t point = block->rim.items[0].from;
    while (block->rim.count) {
        size_t i = 0;
        while (i < block->rim.count && block->rim.items[i].from != point)
            i++;
        if (i == block->rim.count)
            return false;
        SK_PUSH(&block->next.corners, point);
        point = block->rim.items[i].to;
        SK_REMOVE(&block->rim, i);
    }
    SK_PUSH(&block->next.loops, lid);
    return true;
}

/* False if nothing solid is left. */
static bool cut(Block *block, const SkFace *face)
{
    if (!measure(block, face))
        return true;
    block->next.loops.count = block->next.corners.count = 0;
    block->crossings.count = block->rim.count = 0;
    for (size_t i = 0; i < block->shell.loops.count; i++)
        cut_loop(block, block->shell.loops.items[i]);
    if (!add_lid(block, face))
        return false;
    Shell spare = block->shell;
    block->shell = block->next;
    block->next = spare;
    return true;
}

/* A plane in floats misses the corner that it was drawn through by a hair. */
static float tidy(double metres)
{
    double millimetres = round(metres * 1000) / 1000;
    return (float)(fabs(metres - millimetres) < 5e-6 ? millimetres : metres);
}

static bool take_solid(SkBrush *brush, const Block *block, const SkFace *faces)
{
    uint32_t *places = SK_NEW(uint32_t, block->points.count);
    for (size_t i = 0; i < block->points.count; i++)
        places[i] = NO_POINT;
    brush->bounds = sk_bounds_empty();
    for (size_t i = 0; i < block->shell.corners.count; i++) {
        uint32_t corner = block->shell.corners.items[i];
        if (places[corner] == NO_POINT) {
            const double *at = block->points.items[corner].at;
            vec3s point = {{tidy(at[0]), tidy(at[1]), tidy(at[2])}};
            places[corner] = (uint32_t)brush->points.count;
            SK_PUSH(&brush->points, point);
            brush->bounds = sk_bounds_with_point(brush->bounds, point);
        }
        SK_PUSH(&brush->corners, places[corner]);
    }
    free(places);
    for (size_t i = 0; i < block->shell.loops.count; i++) {
        const Loop *loop = &block->shell.loops.items[i];
        if (!loop->face)
            return false;
        SkFace face = *loop->face;
        face.source = (uint32_t)(loop->face - faces);
        face.first = loop->first;
        face.size = loop->size;
        SK_PUSH(&brush->faces, face);
    }
    return glms_vec3_min(brush->bounds.min) >= -SK_BRUSH_REACH &&
           glms_vec3_max(brush->bounds.max) <= SK_BRUSH_REACH;
}

bool sk_brush_init(SkBrush *brush, const SkFace *faces, size_t count, SkError *err)
{
    *brush = (SkBrush){0};
    if (count > SK_MAX_BRUSH_FACES)
        return sk_fail(err, "it has %zu faces, and the limit is %d", count, SK_MAX_BRUSH_FACES);
    Block block;
    init_block(&block);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = cut(&block, &faces[i]) || sk_fail(err, "face %zu leaves nothing of it", i + 1);
    if (ok && !take_solid(brush, &block, faces))
        ok = sk_fail(err, "its faces do not close it within %g m of its origin", SK_BRUSH_REACH);
    release_block(&block);
    if (!ok)
        sk_brush_release(brush);
    return ok;
}
