/* Hands a mesh to whoever draws it. */
#include "core/platform.h"
#include "navigation/mesh.h"

enum {
    MOST_RINGS = 64
};

static void visit_edge(void *user, SkNavPatch *patch, SkNavSide side, float low, float high)
{
    const SkNavVisitor *visitor = user;
    visitor->line(visitor->user, sk_nav_side_point(patch, side, low),
                  sk_nav_side_point(patch, side, high), SK_NAV_WALK);
}

static void visit_patch(SkNavMesh *mesh, SkNavPatch *patch, SkNavVisitor visitor)
{
    vec3s corners[] = {sk_nav_side_point(patch, SK_NAV_SOUTH, patch->min.x),
                       sk_nav_side_point(patch, SK_NAV_SOUTH, patch->max.x),
                       sk_nav_side_point(patch, SK_NAV_NORTH, patch->max.x),
                       sk_nav_side_point(patch, SK_NAV_NORTH, patch->min.x)};
    if (visitor.patch)
        visitor.patch(visitor.user, corners);
    if (!visitor.line)
        return;
    sk_nav_find_leaps(mesh, patch);
    sk_nav_each_edge(mesh, patch, visit_edge, &visitor);
    for (size_t i = 0; i < patch->leaps.count; i++) {
        const SkNavLeap *leap = &patch->leaps.items[i];
        visitor.line(visitor.user, leap->start, leap->end, leap->move);
    }
}

static bool visit_tile(SkNavMesh *mesh, int32_t x, int32_t y, double deadline,
                       const SkNavVisitor *visitor)
{
    SkNavTile *tile = sk_nav_built_tile(mesh, x, y);
    if (!(tile && tile->is_visited) && sk_clock_seconds() > deadline)
        return false;
    tile = sk_nav_tile(mesh, x, y);
    tile->is_visited = true;
    for (size_t i = 0; i < tile->patches.count; i++)
        visit_patch(mesh, &tile->patches.items[i], *visitor);
    return true;
}

bool sk_nav_visit(SkNavMesh *mesh, vec3s centre, float range, double seconds,
                  const SkNavVisitor *visitor)
{
    SkBounds bounds = sk_nav_solids_bounds(mesh->solids);
    if (sk_bounds_is_empty(bounds))
        return true;
    int32_t west = sk_nav_tile_index(mesh, bounds.min.x);
    int32_t east = sk_nav_tile_index(mesh, bounds.max.x);
    int32_t south = sk_nav_tile_index(mesh, bounds.min.y);
    int32_t north = sk_nav_tile_index(mesh, bounds.max.y);
    int32_t middle_x = sk_nav_tile_index(mesh, glm_clamp(centre.x, bounds.min.x, bounds.max.x));
    int32_t middle_y = sk_nav_tile_index(mesh, glm_clamp(centre.y, bounds.min.y, bounds.max.y));
    int32_t rings = sk_nav_tile_index(mesh, range) + 1;
    double deadline = sk_clock_seconds() + seconds;
    bool is_whole = true;
    for (int32_t ring = 0; ring <= rings && ring <= MOST_RINGS; ring++) {
        for (int32_t y = middle_y - ring; y <= middle_y + ring; y++) {
            int32_t stride = abs(y - middle_y) == ring ? 1 : 2 * ring;
            for (int32_t x = middle_x - ring; x <= middle_x + ring; x += stride) {
                if (x >= west && x <= east && y >= south && y <= north)
                    is_whole &= visit_tile(mesh, x, y, deadline, visitor);
            }
        }
    }
    return is_whole;
}
