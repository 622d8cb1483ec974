#include "render/cull/tree.h"

#include <math.h>

#define FURTHEST 1e15F /* Metres. Areas within it do not overflow. */
#define SLACK 0.15F    /* Around a draw that has moved, as a share of its size. */

enum {
    FEWEST_FOR_A_REBUILD = 32,
    CELLS = 1024, /* Along one axis of the grid that orders draws for a rebuild. */
};

void sk_tree_release(SkTree *tree)
{
    SK_RELEASE(&tree->nodes);
    SK_RELEASE(&tree->free_nodes);
    SK_RELEASE(&tree->leaves);
    SK_RELEASE(&tree->strays);
    sk_sorter_release(&tree->sorter);
    tree->root = 0;
}

static SkBounds both(const SkBounds *a, const SkBounds *b)
{
    return (SkBounds){glms_vec3_minv(a->min, b->min), glms_vec3_maxv(a->max, b->max)};
}

static float area_of(SkBounds bounds)
{
    vec3s size = glms_vec3_sub(bounds.max, bounds.min);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/* A side that is not a number goes as far out as it can. */
static SkBounds finite_bounds(const SkDraw *draw)
{
    SkBounds bounds;
    for (int i = 0; i < 3; i++) {
        bounds.min.raw[i] = glm_min(glm_max(draw->bounds.min.raw[i], -FURTHEST), FURTHEST);
        bounds.max.raw[i] = glm_max(glm_min(draw->bounds.max.raw[i], FURTHEST), -FURTHEST);
    }
    return bounds;
}

static bool holds(const SkBounds *outer, SkBounds inner)
{
    for (int i = 0; i < 3; i++) {
        if (inner.min.raw[i] < outer->min.raw[i] || inner.max.raw[i] > outer->max.raw[i])
            return false;
    }
    return true;
}

static uint32_t take_node(SkTree *tree)
{
    if (tree->free_nodes.count > 0)
        return tree->free_nodes.items[--tree->free_nodes.count];
    SK_PUSH(&tree->nodes, (SkTreeNode){0});
    return (uint32_t)tree->nodes.count - 1;
}

static uint32_t make_leaf(SkTree *tree, const SkDrawList *list, SkDrawId id, bool has_slack)
{
    SkBounds bounds = finite_bounds(&list->draws.items[id]);
    if (has_slack) {
        float slack = SLACK * glm_max(glms_vec3_max(glms_vec3_sub(bounds.max, bounds.min)), 0);
        bounds = (SkBounds){glms_vec3_subs(bounds.min, slack), glms_vec3_adds(bounds.max, slack)};
    }
    uint32_t leaf = take_node(tree);
    tree->nodes.items[leaf] =
        (SkTreeNode){.bounds = bounds, .is_exact = !has_slack, .draw_count = 1, .draw = id};
    tree->leaves.items[id] = leaf;
    return leaf;
}

/* Makes a branch agree with its children, and them with it. */
static void refit(SkTree *tree, uint32_t branch)
{
    SkTreeNode *node = &tree->nodes.items[branch];
    SkTreeNode *a = &tree->nodes.items[node->children[0]];
    SkTreeNode *b = &tree->nodes.items[node->children[1]];
    node->bounds = both(&a->bounds, &b->bounds);
    node->height = (uint16_t)(1 + (a->height > b->height ? a->height : b->height));
    node->draw_count = a->draw_count + b->draw_count;
    a->parent = b->parent = branch;
}

static uint32_t make_branch(SkTree *tree, uint32_t first, uint32_t second)
{
    uint32_t branch = take_node(tree);
    tree->nodes.items[branch] = (SkTreeNode){.children = {first, second}};
    refit(tree, branch);
    return branch;
}

static int taller_side(const SkTreeNode *nodes, uint32_t branch)
{
    return nodes[nodes[branch].children[1]].height > nodes[nodes[branch].children[0]].height;
}

/* If one child is much the taller, its taller child changes places with the other. */
static void balance(SkTree *tree, uint32_t branch)
{
    SkTreeNode *nodes = tree->nodes.items;
    int side = taller_side(nodes, branch);
    uint32_t tall = nodes[branch].children[side];
    uint32_t low = nodes[branch].children[!side];
    if (nodes[tall].height <= nodes[low].height + 2)
        return;
    int inner_side = taller_side(nodes, tall);
    nodes[branch].children[!side] = nodes[tall].children[inner_side];
    nodes[tall].children[inner_side] = low;
    refit(tree, tall);
}

/* Hangs `node` where `old` hung, under `parent`, and mends everything above. */
static void replace(SkTree *tree, uint32_t parent, uint32_t old, uint32_t node)
{
    SkTreeNode *nodes = tree->nodes.items;
    nodes[node].parent = parent;
    if (parent)
        nodes[parent].children[nodes[parent].children[1] == old] = node;
    else
        tree->root = node;
    for (; parent; parent = nodes[parent].parent) {
        balance(tree, parent);
        refit(tree, parent);
    }
}

static void remove_draw(SkTree *tree, SkDrawId id)
{
    uint32_t leaf = tree->leaves.items[id];
    if (!leaf)
        return;
    tree->leaves.items[id] = 0;
    SK_PUSH(&tree->free_nodes, leaf);
    uint32_t parent = tree->nodes.items[leaf].parent;
    if (!parent) {
        tree->root = 0;
        return;
    }
    const SkTreeNode *branch = &tree->nodes.items[parent];
    replace(tree, branch->parent, parent, branch->children[branch->children[0] == leaf]);
    SK_PUSH(&tree->free_nodes, parent);
}

/* The area that a box adds to the tree by going under a node. */
static float cost_under(const SkTreeNode *node, const SkBounds *bounds)
{
    float joined = area_of(both(&node->bounds, bounds));
    return node->draw ? joined : joined - area_of(node->bounds) + area_of(*bounds);
}

static void insert(SkTree *tree, uint32_t leaf)
{
    if (!tree->root) {
        tree->root = leaf;
        return;
    }
    const SkTreeNode *nodes = tree->nodes.items;
    const SkBounds *bounds = &nodes[leaf].bounds;
    uint32_t sibling = tree->root;
    while (!nodes[sibling].draw) {
        const uint32_t *children = nodes[sibling].children;
        sibling = children[cost_under(&nodes[children[1]], bounds) <
                           cost_under(&nodes[children[0]], bounds)];
    }
    uint32_t parent = nodes[sibling].parent;
    replace(tree, parent, sibling, make_branch(tree, sibling, leaf));
}

/* Puts two zero bits after each of the ten lowest. */
static uint32_t spread_bits(uint32_t bits)
{
    bits = (bits | bits << 16) & 0x030000FFU;
    bits = (bits | bits << 8) & 0x0300F00FU;
    bits = (bits | bits << 4) & 0x030C30C3U;
    return (bits | bits << 2) & 0x09249249U;
}

static vec3s centre_of(const SkTree *tree, uint32_t node)
{
    return glms_vec3_center(tree->nodes.items[node].bounds.min, tree->nodes.items[node].bounds.max);
}

/* Orders the sorter's leaves along a Morton curve, on which neighbours lie near each other. */
static void order_leaves(SkTree *tree)
{
    SkSortItem *items = tree->sorter.order.items;
    SkBounds centres = sk_bounds_empty();
    for (size_t i = 0; i < tree->sorter.order.count; i++)
        centres = sk_bounds_with_point(centres, centre_of(tree, items[i].index));
    float side = fmaxf(glms_vec3_max(glms_vec3_sub(centres.max, centres.min)), 1e-6F);
    for (size_t i = 0; i < tree->sorter.order.count; i++) {
        vec3s offset = glms_vec3_sub(centre_of(tree, items[i].index), centres.min);
        for (int axis = 0; axis < 3; axis++)
            items[i].key |= spread_bits((uint32_t)(offset.raw[axis] / side * (CELLS - 1))) << axis;
    }
    sk_sorter_sort(&tree->sorter);
}

/* Splits where the highest bit of the keys changes, so it goes at most 30 + log2(count) deep. */
// NOLINTNEXTLINE(misc-no-recursion)
static uint32_t build(SkTree *tree, const SkSortItem *items, size_t count)
{
    if (count == 1)
        return items->index;
    size_t split = count / 2;
    uint32_t differing = items[0].key ^ items[count - 1].key;
    if (differing) {
        uint32_t bit = 0x80000000U >> __builtin_clz(differing);
        for (split = 1; !(items[split].key & bit);)
            split++;
    }
    uint32_t first = build(tree, items, split);
    return make_branch(tree, first, build(tree, items + split, count - split));
}

static void rebuild(SkTree *tree, const SkDrawList *list)
{
    tree->nodes.count = 1;
    tree->free_nodes.count = tree->sorter.order.count = 0;
    for (SkDrawId id = 1; id < list->draws.count; id++) {
        bool has_moved = tree->leaves.items[id] && list->is_changed.items[id];
        tree->leaves.items[id] = 0;
        if (sk_draw_is_shown(&list->draws.items[id]))
            SK_PUSH(&tree->sorter.order, (SkSortItem){0, make_leaf(tree, list, id, has_moved)});
    }
    tree->root = 0;
    if (tree->sorter.order.count == 0)
        return;
    order_leaves(tree);
    tree->root = build(tree, tree->sorter.order.items, tree->sorter.order.count);
}

static bool is_in_place(const SkTree *tree, const SkDraw *draw, uint32_t leaf)
{
    if (!sk_draw_is_shown(draw))
        return !leaf;
    if (!leaf)
        return false;
    /* An id is used again, so what it names may have become far smaller than its leaf. */
    SkBounds bounds = finite_bounds(draw);
    const SkBounds *held = &tree->nodes.items[leaf].bounds;
    if (tree->nodes.items[leaf].is_exact)
        return holds(held, bounds) && holds(&bounds, *held);
    return holds(held, bounds) && glms_vec3_distance2(held->min, held->max) <=
                                      4 * glms_vec3_distance2(bounds.min, bounds.max);
}

void sk_tree_update(SkTree *tree, const SkDrawList *list)
{
    if (tree->nodes.count == 0)
        SK_RESIZE(&tree->nodes, 1);
    SK_RESIZE(&tree->leaves, list->draws.count);
    tree->strays.count = 0;
    for (size_t i = 0; i < list->changed.count; i++) {
        SkDrawId id = list->changed.items[i];
        if (!is_in_place(tree, &list->draws.items[id], tree->leaves.items[id]))
            SK_PUSH(&tree->strays, id);
    }
    if (tree->strays.count > FEWEST_FOR_A_REBUILD + list->draws.count / 6) {
        rebuild(tree, list);
        return;
    }
    for (size_t i = 0; i < tree->strays.count; i++) {
        SkDrawId id = tree->strays.items[i];
        bool has_moved = tree->leaves.items[id] != 0;
        remove_draw(tree, id);
        if (sk_draw_is_shown(&list->draws.items[id]))
            insert(tree, make_leaf(tree, list, id, has_moved));
    }
}
