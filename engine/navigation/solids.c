/* Triangles in a tree of boxes. */
#include "navigation/solids.h"

#define FARTHEST 1e6F /* Metres. Beyond it, floats are coarser than the cells. */

enum {
    LEAF_SIZE = 6,
    DEEPEST = 48,
};

typedef struct Branch {
    SkBounds bounds;
    uint32_t first, count; /* Of the triangles. */
    uint32_t children;     /* The first of two, or 0 for a leaf. */
    uint32_t depth;
} Branch;

struct SkNavSolids {
    SK_ARRAY(SkNavTriangle) triangles;
    SK_ARRAY(Branch) branches;
};

/* Triangles that share points. The sums are of twice the area, and six times the volume. */
typedef struct Piece {
    uint32_t root;
    vec3s facing;
    float area, volume;
} Piece;

static uint32_t root_of(Piece *pieces, uint32_t point)
{
    while (pieces[point].root != point) {
        pieces[point].root = pieces[pieces[point].root].root;
        point = pieces[point].root;
    }
    return point;
}

static vec3s facing_of(vec3s a, vec3s b, vec3s c)
{
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

static Piece *find_pieces(const vec3s *points, size_t point_count, const uint32_t *indices,
                          size_t index_count)
{
    Piece *pieces = SK_NEW(Piece, point_count);
    for (size_t i = 0; i < point_count; i++)
        pieces[i].root = (uint32_t)i;
    for (size_t i = 0; i + 2 < index_count; i += 3) {
        for (size_t corner = 1; corner < 3; corner++) {
            uint32_t root = root_of(pieces, indices[i]);
            pieces[root_of(pieces, indices[i + corner])].root = root;
        }
    }
    for (size_t i = 0; i + 2 < index_count; i += 3) {
        uint32_t root = root_of(pieces, indices[i]);
        vec3s corner = points[indices[i]];
        vec3s facing = facing_of(corner, points[indices[i + 1]], points[indices[i + 2]]);
        pieces[root].facing = glms_vec3_add(pieces[root].facing, facing);
        pieces[root].area += glms_vec3_norm(facing);
        pieces[root].volume += glms_vec3_dot(facing, glms_vec3_sub(corner, points[root]));
    }
    return pieces;
}

/* The faces of a closed skin cancel out. A room seen from inside has a negative volume. */
static bool is_solid(const Piece *piece)
{
    return piece->volume > 0 && glms_vec3_norm(piece->facing) < 1e-4F * piece->area;
}

static bool is_in_range(vec3s point)
{
    return fabsf(point.x) < FARTHEST && fabsf(point.y) < FARTHEST && fabsf(point.z) < FARTHEST;
}

static SkBounds bounds_of(const SkNavTriangle *triangle)
{
    const vec3s *corners = triangle->corners;
    return (SkBounds){glms_vec3_minv(corners[0], glms_vec3_minv(corners[1], corners[2])),
                      glms_vec3_maxv(corners[0], glms_vec3_maxv(corners[1], corners[2]))};
}

static vec3s sum_of_corners(const SkNavTriangle *triangle)
{
    return glms_vec3_add(triangle->corners[0],
                         glms_vec3_add(triangle->corners[1], triangle->corners[2]));
}

/* Moves those on the lower side of the longest axis to the front, and counts them. */
static uint32_t partition(SkNavTriangle *triangles, uint32_t count, SkBounds sums)
{
    vec3s size = glms_vec3_sub(sums.max, sums.min);
    int axis = size.x >= size.y ? 0 : 1;
    if (size.z > size.raw[axis])
        axis = 2;
    float middle = sk_bounds_centre(sums).raw[axis];
    uint32_t lower = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (sum_of_corners(&triangles[i]).raw[axis] >= middle)
            continue;
        SkNavTriangle moved = triangles[i];
        triangles[i] = triangles[lower];
        triangles[lower++] = moved;
    }
    return lower;
}

static void split(SkNavSolids *solids, size_t index)
{
    Branch branch = solids->branches.items[index];
    SkNavTriangle *triangles = solids->triangles.items + branch.first;
    SkBounds sums = branch.bounds = sk_bounds_empty();
    for (uint32_t i = 0; i < branch.count; i++) {
        branch.bounds = sk_bounds_union(branch.bounds, bounds_of(&triangles[i]));
        sums = sk_bounds_with_point(sums, sum_of_corners(&triangles[i]));
    }
    bool is_leaf = branch.count <= LEAF_SIZE || branch.depth == DEEPEST;
    uint32_t lower = is_leaf ? 0 : partition(triangles, branch.count, sums);
    if (lower > 0 && lower < branch.count) {
        branch.children = (uint32_t)solids->branches.count;
        Branch child = {.first = branch.first, .count = lower, .depth = branch.depth + 1};
        SK_PUSH(&solids->branches, child);
        child.first += lower;
        child.count = branch.count - lower;
        SK_PUSH(&solids->branches, child);
    }
    solids->branches.items[index] = branch;
}

SkNavSolids *sk_nav_solids_create(const vec3s *points, size_t point_count, const uint32_t *indices,
                                  size_t index_count)
{
    SkNavSolids *solids = SK_NEW(SkNavSolids, 1);
    Piece *pieces = find_pieces(points, point_count, indices, index_count);
    SK_RESERVE(&solids->triangles, index_count / 3);
    for (size_t i = 0; i + 2 < index_count; i += 3) {
        vec3s a = points[indices[i]], b = points[indices[i + 1]], c = points[indices[i + 2]];
        vec3s facing = facing_of(a, b, c);
        float area = glms_vec3_norm(facing);
        if (!is_in_range(a) || !is_in_range(b) || !is_in_range(c) || area == 0)
            continue;
        bool is_closed = is_solid(&pieces[root_of(pieces, indices[i])]);
        SK_PUSH(&solids->triangles, (SkNavTriangle){{a, b, c}, facing.z / area, is_closed});
    }
    free(pieces);
    SK_PUSH(&solids->branches, (Branch){.count = (uint32_t)solids->triangles.count});
    for (size_t i = 0; i < solids->branches.count; i++)
        split(solids, i);
    return solids;
}

void sk_nav_solids_destroy(SkNavSolids *solids)
{
    if (!solids)
        return;
    SK_RELEASE(&solids->triangles);
    SK_RELEASE(&solids->branches);
    free(solids);
}

SkBounds sk_nav_solids_bounds(const SkNavSolids *solids)
{
    return solids->branches.items[0].bounds;
}

static bool overlap(const SkBounds *a, const SkBounds *b)
{
    return a->min.x <= b->max.x && a->max.x >= b->min.x && a->min.y <= b->max.y &&
           a->max.y >= b->min.y && a->min.z <= b->max.z && a->max.z >= b->min.z;
}

bool sk_nav_solids_search(const SkNavSolids *solids, SkBounds box, SkNavTriangleFn *visit,
                          void *user)
{
    uint32_t stack[DEEPEST + 2] = {0};
    for (size_t count = 1; count > 0;) {
        const Branch *branch = &solids->branches.items[stack[--count]];
        if (!overlap(&branch->bounds, &box))
            continue;
        if (branch->children) {
            stack[count++] = branch->children;
            stack[count++] = branch->children + 1;
            continue;
        }
        for (uint32_t i = 0; i < branch->count; i++) {
            const SkNavTriangle *triangle = &solids->triangles.items[branch->first + i];
            SkBounds bounds = bounds_of(triangle);
            if (overlap(&bounds, &box) && visit(user, triangle))
                return true;
        }
    }
    return false;
}

static bool stops_segment(void *user, const SkNavTriangle *triangle)
{
    const vec3s *corners = triangle->corners;
    float distance;
    return sk_ray_hits_triangle(*(const SkRay *)user, corners[0], corners[1], corners[2],
                                &distance) &&
           distance <= 1;
}

bool sk_nav_solids_block(const SkNavSolids *solids, vec3s from, vec3s to)
{
    SkRay segment = {from, glms_vec3_sub(to, from)};
    SkBounds box = {glms_vec3_minv(from, to), glms_vec3_maxv(from, to)};
    return sk_nav_solids_search(solids, box, stops_segment, &segment);
}
