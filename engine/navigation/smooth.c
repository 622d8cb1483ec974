/* Pulls a chain of patches into a short route. */
#include "navigation/mesh.h"

#define INSET 0.01F /* Corners stand this far inside their portals, clear of rounding. */
#define BEND 0.25F  /* How far above or below a route the ground may be. */

enum {
    TIGHTENINGS = 2,
    HALVINGS = 7,
};

/* A portal as the walker meets it. */
typedef struct Gate {
    SkNavPlace left, right;
} Gate;

typedef SK_ARRAY(Gate) Gates;

static Gate gate_into(SkNavPatch *patch)
{
    const SkNavPortal *portal = patch->trace.portal;
    SkNavPlace low = {patch, sk_nav_side_point(patch, portal->side ^ 2, portal->low + INSET)};
    SkNavPlace high = {patch, sk_nav_side_point(patch, portal->side ^ 2, portal->high - INSET)};
    bool high_is_left = portal->side == SK_NAV_EAST || portal->side == SK_NAV_SOUTH;
    return high_is_left ? (Gate){high, low} : (Gate){low, high};
}

/* Above zero if `c` is on the left of the line from `a` through `b`. */
static float leftness(SkNavPlace a, SkNavPlace b, SkNavPlace c)
{
    return (b.position.x - a.position.x) * (c.position.y - a.position.y) -
           (b.position.y - a.position.y) * (c.position.x - a.position.x);
}

/* The funnel: the shortest line through the gates, of which the first and the last are points. */
static void pull_through(const Gates *gates, SkNavPlaces *corners)
{
    SkNavPlace apex = gates->items[0].left;
    Gate funnel = {apex, apex};
    size_t left_at = 0, right_at = 0;
    SK_PUSH(corners, apex);
    for (size_t i = 1; i < gates->count; i++) {
        const Gate *gate = &gates->items[i];
        bool turns_left = leftness(apex, funnel.left, gate->right) > 0;
        if (turns_left || leftness(apex, funnel.right, gate->left) < 0) {
            apex = turns_left ? funnel.left : funnel.right;
            i = left_at = right_at = turns_left ? left_at : right_at;
            funnel = (Gate){apex, apex};
            SK_PUSH(corners, apex);
            continue;
        }
        if (leftness(apex, funnel.right, gate->right) >= 0) {
            funnel.right = gate->right;
            right_at = i;
        }
        if (leftness(apex, funnel.left, gate->left) <= 0) {
            funnel.left = gate->left;
            left_at = i;
        }
    }
    SK_PUSH(corners, SK_LAST(gates).left);
}

/* Moves a corner towards `ahead` for as long as it stays in a straight line from `behind`. */
static SkNavPlace slide(SkNavMesh *mesh, SkNavPlace behind, SkNavPlace corner, SkNavPlace ahead)
{
    SkNavPlace best = corner;
    float good = 0, bad = 1;
    for (int i = 0; i < HALVINGS; i++) {
        float share = (good + bad) / 2;
        SkNavPlace tried = sk_nav_walk_from(
            mesh, corner, glms_vec3_lerp(corner.position, ahead.position, share), NULL);
        if (sk_nav_is_straight(mesh, behind, tried) && sk_nav_is_straight(mesh, tried, ahead)) {
            best = tried;
            good = share;
        } else {
            bad = share;
        }
    }
    return best;
}

/* The funnel keeps to the patches of the search, so it also bends where nothing is in the way. */
static void tighten(SkNavMesh *mesh, SkNavPlaces *corners)
{
    for (size_t i = 1; i + 1 < corners->count;) {
        SkNavPlace *corner = &corners->items[i];
        if (sk_nav_is_straight(mesh, corner[-1], corner[1])) {
            SK_REMOVE(corners, i);
            continue;
        }
        *corner = slide(mesh, corner[-1], *corner, corner[1]);
        *corner = slide(mesh, corner[1], *corner, corner[-1]);
        i++;
    }
}

static float level_distance(vec3s a, vec3s b)
{
    return glms_vec2_distance((vec2s){{a.x, a.y}}, (vec2s){{b.x, b.y}});
}

/* Whether the ground between two of the places stays near the line that joins them. */
static bool is_even(const SkNavPlace *places, size_t first, size_t last)
{
    vec3s from = places[first].position, to = places[last].position;
    float length = glm_max(level_distance(from, to), INSET);
    for (size_t i = first + 1; i < last; i++) {
        float z = glm_lerp(from.z, to.z, level_distance(from, places[i].position) / length);
        if (fabsf(places[i].position.z - z) > BEND)
            return false;
    }
    return true;
}

void sk_nav_add_stretch(SkNavMesh *mesh, SkNavPlace from, SkNavPlace to, SkNavRoute *route)
{
    if (route->count == 0)
        SK_PUSH(route, (SkNavPoint){from.position, SK_NAV_WALK});
    SkNavPlaces ground = {0};
    SK_PUSH(&ground, from);
    sk_nav_walk_from(mesh, from, to.position, &ground);
    SK_PUSH(&ground, to);
    for (size_t kept = 0, i = 1; i < ground.count; i++) {
        if (i + 1 < ground.count && is_even(ground.items, kept, i + 1))
            continue;
        kept = i;
        if (route->count < 2 || !glms_vec3_eqv(SK_LAST(route).position, ground.items[i].position))
            SK_PUSH(route, (SkNavPoint){ground.items[i].position, SK_NAV_WALK});
    }
    SK_RELEASE(&ground);
}

/* Ends the gates at `end`, appends the walk through them, and empties them. */
static void add_walk(SkNavMesh *mesh, Gates *gates, SkNavPlace end, SkNavRoute *route)
{
    SkNavPlaces corners = {0};
    SK_PUSH(gates, (Gate){end, end});
    pull_through(gates, &corners);
    for (int i = 0; i < TIGHTENINGS; i++)
        tighten(mesh, &corners);
    for (size_t i = 1; i < corners.count; i++)
        sk_nav_add_stretch(mesh, corners.items[i - 1], corners.items[i], route);
    SK_RELEASE(&corners);
    gates->count = 0;
}

void sk_nav_trace_route(SkNavMesh *mesh, SkNavPlace start, SkNavPlace goal, SkNavRoute *route)
{
    SkNavPatchList chain = {0};
    for (SkNavPatch *patch = goal.patch; patch != start.patch; patch = patch->trace.from)
        SK_PUSH(&chain, patch);
    Gates gates = {0};
    SK_PUSH(&gates, (Gate){start, start});
    for (size_t i = chain.count; i-- > 0;) {
        SkNavPatch *patch = chain.items[i];
        const SkNavLeap *leap = patch->trace.leap;
        if (!leap) {
            SK_PUSH(&gates, gate_into(patch));
            continue;
        }
        add_walk(mesh, &gates, (SkNavPlace){patch->trace.from, leap->start}, route);
        if (!glms_vec3_eqv(leap->entrance, leap->start))
            SK_PUSH(route, (SkNavPoint){leap->entrance, SK_NAV_WALK});
        SK_PUSH(route, (SkNavPoint){leap->end, leap->move});
        SK_PUSH(&gates, (Gate){{patch, leap->end}, {patch, leap->end}});
    }
    add_walk(mesh, &gates, goal, route);
    SK_RELEASE(&gates);
    SK_RELEASE(&chain);
}
