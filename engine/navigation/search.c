/* A* over patches. */
#include "navigation/mesh.h"

#define END_REACH 2.0F  /* How far beside the mesh a route may start or end, in metres. */
#define END_DEPTH 16.0F /* And how far above it. */
#define CELLS_PER_EFFORT 256

/* Added to a leap's length, in metres, so that it is taken only where it saves a real way round. */
static const float leap_costs[] = {
    [SK_NAV_DROP] = 2,
    [SK_NAV_JUMP] = 8,
    [SK_NAV_LAUNCH] = 8,
    [SK_NAV_TELEPORT] = 2,
};

typedef struct Open {
    float estimate;
    SkNavPatch *patch;
} Open;

typedef struct Search {
    SkNavMesh *mesh;
    vec3s goal;
    SK_ARRAY(Open) heap;
} Search;

static void push(Search *search, Open open)
{
    SK_PUSH(&search->heap, open);
    Open *heap = search->heap.items;
    size_t at = search->heap.count - 1;
    for (; at > 0 && heap[(at - 1) / 2].estimate > open.estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = open;
}

static SkNavPatch *pop(Search *search)
{
    Open *heap = search->heap.items;
    SkNavPatch *first = heap[0].patch;
    Open last = heap[--search->heap.count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap.count; child = 2 * at + 1) {
        if (child + 1 < search->heap.count && heap[child + 1].estimate < heap[child].estimate)
            child++;
        if (heap[child].estimate >= last.estimate)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return first;
}

static void reach(Search *search, SkNavPatch *patch, SkNavTrace trace)
{
    const SkNavTrace *known = &patch->trace;
    trace.search = search->mesh->search_count;
    float estimate = trace.cost + glms_vec3_distance(trace.entry, search->goal);
    /* Two ways into a large patch enter far apart, so their costs alone do not compare. */
    if (known->search == trace.search &&
        (known->is_closed ||
         known->cost + glms_vec3_distance(known->entry, search->goal) <= estimate))
        return;
    patch->trace = trace;
    push(search, (Open){estimate, patch});
}

/* Where the shortest way from `from` to `goal` that touches the portal does so. */
static vec3s best_crossing(const SkNavPatch *patch, const SkNavPortal *portal, vec3s from,
                           vec3s goal)
{
    int axis = (int)portal->side & 1;
    float line = sk_nav_side_point(patch, portal->side, portal->low).raw[axis];
    float before = fabsf(line - from.raw[axis]), after = fabsf(goal.raw[axis] - line);
    float share = before > 0 ? before / (before + after) : 0;
    float along = glm_lerp(from.raw[!axis], goal.raw[!axis], share);
    return sk_nav_side_point(patch, portal->side, glm_clamp(along, portal->low, portal->high));
}

static void expand(Search *search, SkNavPatch *patch)
{
    sk_nav_find_leaps(search->mesh, patch);
    vec3s from = patch->trace.entry;
    float cost = patch->trace.cost;
    for (size_t i = 0; i < patch->portals.count; i++) {
        const SkNavPortal *portal = &patch->portals.items[i];
        vec3s entry = best_crossing(patch, portal, from, search->goal);
        reach(search, portal->to,
              (SkNavTrace){.from = patch,
                           .portal = portal,
                           .entry = entry,
                           .cost = cost + glms_vec3_distance(from, entry)});
    }
    for (size_t i = 0; i < patch->leaps.count; i++) {
        const SkNavLeap *leap = &patch->leaps.items[i];
        float length = glms_vec3_distance(from, leap->start) + leap_costs[leap->move];
        if (leap->move != SK_NAV_TELEPORT)
            length += glms_vec3_distance(leap->start, leap->end);
        reach(search, leap->to,
              (SkNavTrace){.from = patch, .leap = leap, .entry = leap->end, .cost = cost + length});
    }
}

static size_t effort_of(const SkNavMesh *mesh, const SkNavPatch *patch)
{
    vec2s cells = glms_vec2_divs(glms_vec2_sub(patch->max, patch->min), mesh->cell);
    return 1 + (size_t)(cells.x * cells.y / CELLS_PER_EFFORT);
}

/* Leaves `goal` at the nearest place that it reached. */
static SkNavResult run_search(SkNavMesh *mesh, SkNavPlace start, SkNavPlace *goal, size_t effort)
{
    Search search = {.mesh = mesh, .goal = goal->position};
    mesh->search_count++;
    reach(&search, start.patch, (SkNavTrace){.entry = start.position});
    SkNavResult result = SK_NAV_NO_ROUTE;
    SkNavPlace nearest = start;
    for (size_t spent = 0; search.heap.count > 0 && result == SK_NAV_NO_ROUTE;) {
        SkNavPatch *patch = pop(&search);
        if (patch->trace.is_closed)
            continue;
        patch->trace.is_closed = true;
        vec3s point = sk_nav_patch_point(patch, search.goal);
        if (patch == goal->patch || glms_vec3_distance2(point, search.goal) <
                                        glms_vec3_distance2(nearest.position, search.goal))
            nearest = (SkNavPlace){patch, point};
        spent += effort_of(mesh, patch);
        if (patch == goal->patch)
            result = SK_NAV_FOUND;
        else if (spent > effort)
            result = SK_NAV_TOO_FAR;
        else
            expand(&search, patch);
    }
    SK_RELEASE(&search.heap);
    *goal = nearest;
    return result;
}

/* Whether a walker at the point would come to rest on something close below it. */
static bool is_held_up(const SkNavMesh *mesh, vec3s point)
{
    for (int i = 0; i < 9; i++) {
        div_t place = div(i, 3);
        vec3s offset = {{(float)place.rem - 1, (float)place.quot - 1, 0.5F}};
        vec3s from = glms_vec3_muladds(offset, 0.7F * mesh->agent.radius, point), to = from;
        to.z -= mesh->agent.height;
        if (sk_nav_solids_block(mesh->solids, from, to))
            return true;
    }
    return false;
}

static SkNavPlace end_place(SkNavMesh *mesh, vec3s point)
{
    /* Most ends are right on the mesh, and a narrow look builds fewer tiles. */
    SkNavPlace place = sk_nav_place(mesh, point, SK_NAV_FLATNESS, SK_NAV_FLATNESS);
    if (place.patch)
        return place;
    float reach = END_REACH + mesh->agent.radius;
    place = sk_nav_place(mesh, point, reach, END_DEPTH);
    if (point.z - place.position.z <= mesh->agent.height || !is_held_up(mesh, point))
        return place;
    /* It is on a beam or a coarse grating, so it belongs to that level and not to the one below. */
    SkNavPlace beside = sk_nav_place(mesh, point, 2 * reach, mesh->agent.height);
    return beside.patch && beside.position.z < point.z + mesh->agent.step ? beside : place;
}

SkNavResult sk_nav_find_route(SkNavMesh *mesh, vec3s from, vec3s to, size_t effort,
                              SkNavRoute *route)
{
    route->count = 0;
    SkNavPlace start = end_place(mesh, from), goal = end_place(mesh, to);
    if (!start.patch)
        return SK_NAV_NO_START;
    if (goal.patch && sk_nav_is_straight(mesh, start, goal)) {
        sk_nav_add_stretch(mesh, start, goal, route);
        return SK_NAV_FOUND;
    }
    bool has_goal = goal.patch;
    if (!glms_vec3_isvalid(to))
        goal.position = start.position;
    /* A search for what is nowhere would only end with its effort. */
    SkNavResult result =
        run_search(mesh, start, &goal, has_goal ? effort : SK_NAV_QUICK_EFFORT / 8);
    sk_nav_trace_route(mesh, start, goal, route);
    return has_goal ? result : SK_NAV_NO_GOAL;
}

float sk_nav_route_length(const SkNavRoute *route)
{
    float length = 0;
    for (size_t i = 1; i < route->count; i++) {
        if (route->items[i].move != SK_NAV_TELEPORT)
            length += glms_vec3_distance(route->items[i - 1].position, route->items[i].position);
    }
    return length;
}
