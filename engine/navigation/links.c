/* The ways out of a patch, each found when it is first needed. */
#include "navigation/mesh.h"

#define LEAP_SPACING 6 /* Cells between the places on an edge from which a leap is tried. */

void sk_nav_find_portals(SkNavMesh *mesh, SkNavPatch *patch)
{
    if (patch->has_portals)
        return;
    patch->has_portals = true;
    /* Where the ground is not joined, both sides have been kept clear, so patches that touch are
     * either joined or a whole walker apart. */
    float step = glm_max(mesh->agent.height / 2, mesh->agent.step + 2 * SK_NAV_FLATNESS);
    const SkNavPatchList *others = sk_nav_patches_in(mesh, patch->min, patch->max);
    for (SkNavSide side = 0; side < SK_NAV_SIDE_COUNT; side++) {
        int axis = (int)side & 1, along = !axis;
        for (size_t i = 0; i < others->count; i++) {
            SkNavPatch *other = others->items[i];
            bool touches = side < SK_NAV_WEST ? other->min.raw[axis] == patch->max.raw[axis]
                                              : other->max.raw[axis] == patch->min.raw[axis];
            float low = glm_max(patch->min.raw[along], other->min.raw[along]);
            float high = glm_min(patch->max.raw[along], other->max.raw[along]);
            if (!touches || low >= high)
                continue;
            vec3s middle = sk_nav_side_point(patch, side, (low + high) / 2);
            if (fabsf(sk_nav_patch_point(other, middle).z - middle.z) <= step)
                SK_PUSH(&patch->portals, (SkNavPortal){other, side, low, high});
        }
    }
}

void sk_nav_each_edge(SkNavMesh *mesh, SkNavPatch *patch, SkNavEdgeFn *visit, void *user)
{
    sk_nav_find_portals(mesh, patch);
    for (SkNavSide side = 0; side < SK_NAV_SIDE_COUNT; side++) {
        float at = patch->min.raw[!(side & 1)], end = patch->max.raw[!(side & 1)];
        while (at < end) {
            SkNavPortal next = {.low = end, .high = end};
            for (size_t i = 0; i < patch->portals.count; i++) {
                const SkNavPortal *portal = &patch->portals.items[i];
                if (portal->side == side && portal->high > at && portal->low < next.low)
                    next = *portal;
            }
            if (next.low > at)
                visit(user, patch, side, at, next.low);
            at = next.high;
        }
    }
}

/* The width that is kept clear on the two sides of a ledge, with room for a ragged one. */
static float ledge_width(const SkNavMesh *mesh)
{
    return (2 * SK_NAV_RADIUS_CELLS + 5) * mesh->cell;
}

/* SK_NAV_WALK if no leap goes that far and that much higher. */
static SkNavMove move_for(const SkNavMesh *mesh, float length, float rise)
{
    const SkNavAgent *agent = &mesh->agent;
    if (rise < -agent->drop || rise > agent->jump_height)
        return SK_NAV_WALK;
    if (rise < -agent->step && length <= ledge_width(mesh) + glm_min(-rise / 4, 1))
        return SK_NAV_DROP;
    if (agent->jump_height <= 0)
        return SK_NAV_WALK;
    /* The time in the air, as a share of that of a level jump. */
    float flight = (1 + sqrtf(1 - rise / agent->jump_height)) / 2;
    return length <= agent->jump_length * glm_min(flight, 1.5F) ? SK_NAV_JUMP : SK_NAV_WALK;
}

/* Tests the middle and both flanks of a body that goes across at the higher level, and up or down
 * at the lower end. */
static bool has_room(const SkNavMesh *mesh, const SkNavLeap *leap, int along)
{
    const SkNavAgent *agent = &mesh->agent;
    float level = glm_max(leap->start.z, leap->end.z) + 2 * SK_NAV_FLATNESS;
    float head = agent->height - 3 * SK_NAV_FLATNESS;
    if (leap->move == SK_NAV_JUMP && leap->end.z < leap->start.z + agent->step)
        head += agent->jump_height / 2;
    static const float flanks[] = {0, -0.8F, 0.8F}, heights[] = {0.5F, 0, 1, 0.25F, 0.75F};
    for (size_t flank = 0; flank < SK_COUNT(flanks); flank++) {
        vec3s from = leap->start, to = leap->end;
        from.raw[along] = to.raw[along] = from.raw[along] + flanks[flank] * agent->radius;
        vec3s foot = from.z < to.z ? from : to;
        for (size_t i = 0; i < SK_COUNT(heights); i++) {
            from.z = to.z = level + heights[i] * head;
            if (sk_nav_solids_block(mesh->solids, from, to))
                return false;
        }
        vec3s top = {{foot.x, foot.y, level + head}};
        foot.z += agent->step + SK_NAV_FLATNESS;
        if (sk_nav_solids_block(mesh->solids, foot, top))
            return false;
    }
    return true;
}

static bool has_leap_like(const SkNavMesh *mesh, const SkNavPatch *patch, const SkNavLeap *leap)
{
    for (size_t i = 0; i < patch->leaps.count; i++) {
        const SkNavLeap *other = &patch->leaps.items[i];
        if (other->to == leap->to &&
            glms_vec3_distance(other->start, leap->start) < 2 * LEAP_SPACING * mesh->cell)
            return true;
    }
    return false;
}

typedef struct Landing {
    SkNavLeap leap;
    float length;
} Landing;

enum {
    MOST_LANDINGS = 8
};

/* Keeps the nearest landing on each level. */
static void offer(const SkNavMesh *mesh, Landing *landings, size_t *count, Landing landing)
{
    for (size_t i = 0; i < *count; i++) {
        if (fabsf(landings[i].leap.end.z - landing.leap.end.z) > mesh->agent.step)
            continue;
        if (landing.length < landings[i].length)
            landings[i] = landing;
        return;
    }
    if (*count < MOST_LANDINGS)
        landings[(*count)++] = landing;
}

static void try_leaps(SkNavMesh *mesh, SkNavPatch *patch, SkNavSide side, vec3s start)
{
    int axis = (int)side & 1;
    float sign = side < SK_NAV_WEST ? 1 : -1;
    vec2s near = {{start.x, start.y}}, far = near;
    near.raw[axis] += sign * mesh->cell;
    far.raw[axis] += sign * glm_max(ledge_width(mesh) + 1, mesh->agent.jump_length * 1.5F);
    const SkNavPatchList *others =
        sk_nav_patches_in(mesh, glms_vec2_minv(near, far), glms_vec2_maxv(near, far));
    Landing landings[MOST_LANDINGS];
    size_t count = 0;
    for (size_t i = 0; i < others->count; i++) {
        vec3s end = start;
        /* Well clear of the ledge, if the patch reaches that far. */
        end.raw[axis] += sign * (2 * SK_NAV_RADIUS_CELLS + 1) * mesh->cell;
        end = sk_nav_patch_point(others->items[i], end);
        float length = fabsf(end.raw[axis] - start.raw[axis]);
        SkNavMove move = move_for(mesh, length, end.z - start.z);
        if (move != SK_NAV_WALK && length > SK_NAV_RADIUS_CELLS * 2 * mesh->cell - mesh->cell / 2)
            offer(mesh, landings, &count,
                  (Landing){{others->items[i], start, end, move, start}, length});
    }
    for (size_t i = 0; i < count; i++) {
        const SkNavLeap *leap = &landings[i].leap;
        if (!has_leap_like(mesh, patch, leap) && has_room(mesh, leap, !axis))
            SK_PUSH(&patch->leaps, *leap);
    }
}

static void try_edge(void *user, SkNavPatch *patch, SkNavSide side, float low, float high)
{
    SkNavMesh *mesh = user;
    int count = (int)ceilf((high - low) / (LEAP_SPACING * mesh->cell));
    for (int i = 0; i < count; i++) {
        float along = glm_lerp(low, high, ((float)i + 0.5F) / (float)count);
        try_leaps(mesh, patch, side, sk_nav_side_point(patch, side, along));
    }
}

void sk_nav_find_leaps(SkNavMesh *mesh, SkNavPatch *patch)
{
    if (patch->has_leaps)
        return;
    patch->has_leaps = true;
    sk_nav_find_portals(mesh, patch);
    if (mesh->agent.drop > 0 || mesh->agent.jump_height > 0)
        sk_nav_each_edge(mesh, patch, try_edge, mesh);
}

bool sk_nav_add_link(SkNavMesh *mesh, SkNavLink link, float reach)
{
    SkNavPlace start = sk_nav_place(mesh, link.from, reach, reach);
    SkNavPlace end = sk_nav_place(mesh, link.to, reach, reach);
    if (!start.patch || !end.patch)
        return false;
    SK_PUSH(&start.patch->leaps,
            (SkNavLeap){end.patch, start.position, end.position, link.move, link.entrance});
    return true;
}
