/* Cuts a concave surface into nearly convex cells, always cutting the most hollow one next. */
#include "physics/geometry.h"

enum {
    MOST_CELLS = 40,
    SAMPLED_FACES = 64,
    SAMPLED_CORNERS = 512,
};

/* Of the whole surface's size: a hollow shallower than this is filled in. */
static const float TOLERANCE = 0.015F;

typedef struct Cell {
    SK_ARRAY(vec3s) corners; /* Three for each triangle. */
    SkBounds bounds;
    float hollow; /* How far any corner stands in front of any face. */
    vec4s worst;  /* That face's plane. */
} Cell;

static vec3s area_normal(const vec3s *triangle)
{
    return glms_vec3_cross(glms_vec3_sub(triangle[1], triangle[0]),
                           glms_vec3_sub(triangle[2], triangle[0]));
}

static float height_above(vec4s plane, vec3s point)
{
    return glms_vec3_dot(glms_vec3(plane), point) - plane.w;
}

static float size_of(const Cell *cell)
{
    return cell->corners.count ? glms_vec3_distance(cell->bounds.min, cell->bounds.max) : 0;
}

static void measure(Cell *cell)
{
    const vec3s *corners = cell->corners.items;
    size_t count = cell->corners.count;
    cell->bounds = sk_bounds_empty();
    for (size_t i = 0; i < count; i++)
        cell->bounds = sk_bounds_with_point(cell->bounds, corners[i]);
    float sliver = 1e-7F * size_of(cell) * size_of(cell);
    for (size_t face = 0; face < count; face += 3 * (count / 3 / SAMPLED_FACES + 1)) {
        vec3s normal = area_normal(&corners[face]);
        if (glms_vec3_norm(normal) <= sliver)
            continue;
        normal = glms_vec3_divs(normal, glms_vec3_norm(normal));
        vec4s plane = glms_vec4(normal, glms_vec3_dot(normal, corners[face]));
        for (size_t i = 0; i < count; i += count / SAMPLED_CORNERS + 1) {
            float height = height_above(plane, corners[i]);
            if (height > cell->hollow) {
                cell->hollow = height;
                cell->worst = plane;
            }
        }
    }
}

/* Adds the part of a triangle where its corners' heights are below zero. */
static void add_part_below(Cell *cell, const vec3s *triangle, const float *heights, float sign)
{
    vec3s kept[4];
    int count = 0;
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        float start = sign * heights[i];
        float end = sign * heights[next];
        if (start <= 0)
            kept[count++] = triangle[i];
        if ((start < 0 && end > 0) || (start > 0 && end < 0))
            kept[count++] = glms_vec3_lerp(triangle[i], triangle[next], start / (start - end));
    }
    for (int i = 2; i < count; i++) {
        SK_PUSH(&cell->corners, kept[0]);
        SK_PUSH(&cell->corners, kept[i - 1]);
        SK_PUSH(&cell->corners, kept[i]);
    }
}

static void cut(const Cell *cell, vec4s plane, Cell halves[2])
{
    float slack = 1e-4F * size_of(cell);
    for (size_t face = 0; face < cell->corners.count; face += 3) {
        const vec3s *triangle = &cell->corners.items[face];
        float heights[3];
        for (int i = 0; i < 3; i++) {
            heights[i] = height_above(plane, triangle[i]);
            heights[i] = fabsf(heights[i]) > slack ? heights[i] : 0;
        }
        /* A face in the plane goes with the solid behind it. */
        bool is_in_plane = heights[0] == 0 && heights[1] == 0 && heights[2] == 0;
        bool faces_front = glms_vec3_dot(area_normal(triangle), glms_vec3(plane)) > 0;
        if (!is_in_plane || faces_front)
            add_part_below(&halves[0], triangle, heights, 1);
        if (!is_in_plane || !faces_front)
            add_part_below(&halves[1], triangle, heights, -1);
    }
    measure(&halves[0]);
    measure(&halves[1]);
}

/* Roughly the volume that its hull would wrongly fill. */
static float fault_of(const Cell *cell)
{
    return cell->hollow * size_of(cell) * size_of(cell);
}

/* Tries the worst face's plane, and the three through the middle. */
static bool cut_best(const Cell *cell, Cell best[2])
{
    vec3s middle = sk_bounds_centre(cell->bounds);
    const vec4s planes[] = {
        cell->worst, {{1, 0, 0, middle.x}}, {{0, 1, 0, middle.y}}, {{0, 0, 1, middle.z}}};
    float least = FLT_MAX;
    for (size_t i = 0; i < SK_COUNT(planes); i++) {
        Cell halves[2] = {0};
        cut(cell, planes[i], halves);
        float fault = fault_of(&halves[0]) + fault_of(&halves[1]);
        bool is_better = halves[0].corners.count && halves[1].corners.count && fault < least;
        least = is_better ? fault : least;
        for (int side = 0; side < 2; side++) {
            Cell dropped = is_better ? best[side] : halves[side];
            best[side] = is_better ? halves[side] : best[side];
            SK_RELEASE(&dropped.corners);
        }
    }
    return least < FLT_MAX;
}

SkHulls sk_hulls_of_surface(const SkTriangles *surface)
{
    Cell cells[MOST_CELLS] = {0};
    size_t count = 1;
    for (size_t i = 0; i < surface->indices.count; i++)
        SK_PUSH(&cells[0].corners, surface->points.items[surface->indices.items[i]]);
    measure(&cells[0]);
    float tolerance = TOLERANCE * size_of(&cells[0]);

    while (count < MOST_CELLS) {
        Cell *worst = NULL;
        for (Cell *cell = cells; cell < cells + count; cell++) {
            if (cell->hollow > tolerance && (!worst || fault_of(cell) > fault_of(worst)))
                worst = cell;
        }
        if (!worst)
            break;
        Cell halves[2] = {0};
        if (!cut_best(worst, halves)) {
            worst->hollow = 0;
            continue;
        }
        SK_RELEASE(&worst->corners);
        *worst = halves[0];
        cells[count++] = halves[1];
    }

    SkHulls hulls = {0};
    for (size_t i = 0; i < count; i++) {
        SkTriangles hull = sk_hull_of_points(cells[i].corners.items, cells[i].corners.count);
        if (hull.indices.count)
            SK_PUSH(&hulls, hull);
        SK_RELEASE(&cells[i].corners);
    }
    return hulls;
}
