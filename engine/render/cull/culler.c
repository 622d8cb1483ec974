#include "render/cull/culler.h"

#include "render/cull/occlusion.h"
#include "render/cull/portals.h"
#include "render/cull/tree.h"
#include "render/level/visible.h"

enum {
    ALL_PLANES = (1 << 6) - 1,
    /* The sweep goes through slabs of depth, four to each doubling of it. */
    SLAB_SHIFT = 21,
    SLAB_COUNT = 64,
};

typedef struct Visit {
    uint32_t node;
    uint32_t planes; /* A bit for each of the frustum's that may still cut it. */
} Visit;

typedef SK_ARRAY(Visit) Visits;

struct SkCuller {
    SkTree tree;
    SkOcclusion occlusion;
    SkPortals portals;
    Visits stack;
    Visits slabs[SLAB_COUNT];
    SK_ARRAY(int32_t) clusters; /* Of the view, in each level. */
    SK_ARRAY(uint64_t) marks;   /* A bit for each draw found; all clear between queries. */
};

SkCuller *sk_culler_create(void)
{
    SkCuller *culler = SK_NEW(SkCuller, 1);
    sk_occlusion_init(&culler->occlusion);
    return culler;
}

void sk_culler_destroy(SkCuller *culler)
{
    if (!culler)
        return;
    sk_tree_release(&culler->tree);
    sk_occlusion_release(&culler->occlusion);
    sk_portals_release(&culler->portals);
    SK_RELEASE(&culler->stack);
    for (int i = 0; i < SLAB_COUNT; i++)
        SK_RELEASE(&culler->slabs[i]);
    SK_RELEASE(&culler->clusters);
    SK_RELEASE(&culler->marks);
    free(culler);
}

void sk_culler_update(SkCuller *culler, SkDrawList *list)
{
    sk_tree_update(&culler->tree, list);
    SK_RESIZE(&culler->marks, list->draws.count / 64 + 1);
    sk_draw_list_forget_changes(list);
}

SkBounds sk_culler_bounds(const SkCuller *culler)
{
    const SkTree *tree = &culler->tree;
    return tree->root ? tree->nodes.items[tree->root].bounds : sk_bounds_empty();
}

static void mark(SkCuller *culler, SkDrawId id)
{
    culler->marks.items[id / 64] |= (uint64_t)1 << id % 64;
}

/* In the order of their ids, so that the tree's shape has no say in which of two draws is first. */
static void take_marks(SkCuller *culler, SkDrawIds *found)
{
    found->count = 0;
    for (size_t i = 0; i < culler->marks.count; i++) {
        for (uint64_t *word = &culler->marks.items[i]; *word; *word &= *word - 1)
            SK_PUSH(found, (SkDrawId)(64 * i) + (SkDrawId)__builtin_ctzll(*word));
    }
}

/* A leaf's slack would only let more through. */
static const SkBounds *bounds_of(const SkTreeNode *node, const SkDrawList *list)
{
    return node->draw && !node->is_exact ? &list->draws.items[node->draw].bounds : &node->bounds;
}

/* False if the box is outside. Otherwise it drops the planes that the box is wholly inside. */
static bool narrow(const SkFrustum *frustum, const SkBounds *bounds, uint32_t *planes)
{
    for (uint32_t rest = *planes; rest; rest &= rest - 1) {
        int plane = __builtin_ctz(rest);
        if (sk_most_over(frustum->planes[plane], bounds) < 0)
            return false;
        if (sk_least_over(frustum->planes[plane], bounds) >= 0)
            *planes &= ~(1U << plane);
    }
    return true;
}

static void mark_in_frustum(SkCuller *culler, const SkDrawList *list, const SkFrustum *frustum)
{
    if (culler->tree.root)
        SK_PUSH(&culler->stack, (Visit){culler->tree.root, ALL_PLANES});
    while (culler->stack.count > 0) {
        Visit visit = culler->stack.items[--culler->stack.count];
        const SkTreeNode *node = &culler->tree.nodes.items[visit.node];
        if (!narrow(frustum, bounds_of(node, list), &visit.planes))
            continue;
        if (node->draw)
            mark(culler, node->draw);
        for (int i = 0; !node->draw && i < 2; i++)
            SK_PUSH(&culler->stack, (Visit){node->children[i], visit.planes});
    }
}

void sk_culler_find_in_frustum(SkCuller *culler, const SkDrawList *list, const SkFrustum *frustum,
                               SkDrawIds *found)
{
    mark_in_frustum(culler, list, frustum);
    take_marks(culler, found);
}

/* One search of a view, from near to far. */
typedef struct Sweep {
    SkCuller *culler;
    const SkDrawList *list;
    SkCullScreen screen;
    vec4s depth_plane;
    float start; /* The depth of the first slab. */
    int slab;
} Sweep;

/* A float's bits rise as its logarithm does. */
static int slab_at(const Sweep *sweep, float depth)
{
    uint32_t steps = sk_sort_key(1 + glm_max(depth - sweep->start, 0)) - sk_sort_key(1);
    return steps >> SLAB_SHIFT < SLAB_COUNT ? (int)(steps >> SLAB_SHIFT) : SLAB_COUNT - 1;
}

static float depth_of_slab(const Sweep *sweep, int slab)
{
    return sweep->start + ldexpf(1 + (float)(slab % 4) / 4, slab / 4) - 1;
}

static void schedule(Sweep *sweep, Visit visit)
{
    const SkBounds *bounds = bounds_of(&sweep->culler->tree.nodes.items[visit.node], sweep->list);
    if (!narrow(&sweep->screen.frustum, bounds, &visit.planes))
        return;
    int slab = slab_at(sweep, sk_least_over(sweep->depth_plane, bounds));
    SK_PUSH(&sweep->culler->slabs[slab > sweep->slab ? slab : sweep->slab], visit);
}

static bool is_walled_off(const Sweep *sweep, const SkBounds *bounds)
{
    for (size_t i = 0; i < sweep->list->levels.count; i++) {
        int32_t cluster = sweep->culler->clusters.items[i];
        if (cluster != SK_LEVEL_NONE &&
            !sk_level_cluster_sees_bounds(sweep->list->levels.items[i].level, cluster, *bounds))
            return true;
    }
    return sk_portals_hide(&sweep->culler->portals, &sweep->screen, bounds);
}

static void visit_node(Sweep *sweep, Visit visit)
{
    SkCuller *culler = sweep->culler;
    const SkTreeNode *node = &culler->tree.nodes.items[visit.node];
    const SkBounds *bounds = bounds_of(node, sweep->list);
    if (sk_occlusion_hides(&culler->occlusion, bounds, node->draw_count))
        return;
    if (!node->draw) {
        schedule(sweep, (Visit){node->children[0], visit.planes});
        schedule(sweep, (Visit){node->children[1], visit.planes});
    } else if (!is_walled_off(sweep, bounds)) {
        mark(culler, node->draw);
        sk_occlusion_offer(&culler->occlusion, &sweep->list->draws.items[node->draw], bounds);
    }
}

static void find_clusters(SkCuller *culler, const SkDrawList *list, const SkCullView *view)
{
    float aspect = (float)view->width / (float)view->height;
    culler->clusters.count = 0;
    for (size_t i = 0; i < list->levels.count; i++)
        SK_PUSH(&culler->clusters,
                sk_level_view_cluster(list->levels.items[i].level, view->view, aspect));
}

void sk_culler_find_visible(SkCuller *culler, const SkDrawList *list, const SkCullView *view,
                            SkDrawIds *found)
{
    found->count = 0;
    if (!culler->tree.root)
        return;
    Sweep sweep = {
        .culler = culler,
        .list = list,
        .screen = sk_cull_screen(view->view, view->width, view->height),
        .depth_plane = sk_depth_plane(view->view),
    };
    SkBounds all = sk_culler_bounds(culler);
    sweep.start = glm_max(sk_least_over(sweep.depth_plane, &all), view->view->near_plane);
    find_clusters(culler, list, view);
    sk_portals_look(&culler->portals, &list->rooms, &sweep.screen);
    sk_occlusion_begin(&culler->occlusion, &sweep.screen,
                       (float)view->height / fmaxf(view->lod_error, 1e-3F));

    schedule(&sweep, (Visit){culler->tree.root, ALL_PLANES});
    for (; sweep.slab < SLAB_COUNT; sweep.slab++) {
        Visits *visits = &culler->slabs[sweep.slab];
        if (visits->count > 0)
            sk_occlusion_advance(&culler->occlusion, depth_of_slab(&sweep, sweep.slab));
        while (visits->count > 0)
            visit_node(&sweep, visits->items[--visits->count]);
    }
    take_marks(culler, found);
}
