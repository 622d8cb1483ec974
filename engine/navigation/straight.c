/* Straight walks across patches. */
#include "navigation/mesh.h"

#define SLACK 0.001F /* Metres. */

static SkNavPatch *patch_beyond(const SkNavPatch *patch, SkNavSide side, float along)
{
    SkNavPatch *nearly = NULL;
    for (size_t i = 0; i < patch->portals.count; i++) {
        const SkNavPortal *portal = &patch->portals.items[i];
        if (portal->side != side || along < portal->low - SLACK || along > portal->high + SLACK)
            continue;
        if (along >= portal->low && along <= portal->high)
            return portal->to;
        nearly = portal->to;
    }
    return nearly;
}

SkNavPlace sk_nav_walk_from(SkNavMesh *mesh, SkNavPlace from, vec3s to, SkNavPlaces *crossed)
{
    vec3s way = glms_vec3_sub(to, from.position);
    /* Each turn goes further along one axis and back along none, so this ends. */
    for (SkNavPatch *patch = from.patch;;) {
        float leaves_at = INFINITY;
        SkNavSide side = SK_NAV_EAST;
        for (int axis = 0; axis < 2; axis++) {
            bool is_rising = way.raw[axis] > 0;
            float limit = (is_rising ? patch->max : patch->min).raw[axis];
            float beyond = is_rising ? to.raw[axis] - limit : limit - to.raw[axis];
            if (way.raw[axis] == 0 || beyond <= SLACK)
                continue;
            float share = (limit - from.position.raw[axis]) / way.raw[axis];
            if (share < leaves_at) {
                leaves_at = share;
                side = (SkNavSide)(is_rising ? axis : axis + 2);
            }
        }
        if (leaves_at == INFINITY)
            return (SkNavPlace){patch, sk_nav_patch_point(patch, to)};
        vec3s exit = sk_nav_patch_point(patch, glms_vec3_muladds(way, leaves_at, from.position));
        sk_nav_find_portals(mesh, patch);
        SkNavPatch *next = patch_beyond(patch, side, exit.raw[!(side & 1)]);
        if (!next)
            return (SkNavPlace){patch, exit};
        if (crossed) {
            vec3s entry = sk_nav_patch_point(next, exit);
            SK_PUSH(crossed,
                    entry.z > exit.z ? (SkNavPlace){next, entry} : (SkNavPlace){patch, exit});
        }
        patch = next;
    }
}

static bool is_over(vec3s a, vec3s b)
{
    return fabsf(a.x - b.x) <= 2 * SLACK && fabsf(a.y - b.y) <= 2 * SLACK;
}

bool sk_nav_is_straight(SkNavMesh *mesh, SkNavPlace from, SkNavPlace to)
{
    vec3s end = sk_nav_walk_from(mesh, from, to.position, NULL).position;
    return is_over(end, to.position) && fabsf(end.z - to.position.z) <= mesh->agent.height / 2;
}

bool sk_nav_walk(SkNavMesh *mesh, vec3s from, vec3s to, vec3s *end)
{
    SkNavPlace place = sk_nav_place(mesh, from, 2 * mesh->agent.radius, mesh->agent.height);
    if (place.patch && glms_vec3_isvalid(to))
        place = sk_nav_walk_from(mesh, place, to, NULL);
    if (end)
        *end = place.position;
    return place.patch && is_over(place.position, to);
}
