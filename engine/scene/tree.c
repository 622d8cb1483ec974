/* The links between slots, and walking them. Nothing here recurses, or visits more than it moves.
 */
#include "scene/store.h"

/* The room between the order labels of neighbours: 32 insertions at one spot before relabelling. */
static const int64_t order_gap = INT64_C(1) << 32;

static SkSlot *at(const SkScene *scene, uint32_t index)
{
    return &scene->slots.items[index];
}

/* A live slot, or else one with no links. */
static const SkSlot *links_of(const SkScene *scene, SkId id)
{
    static const SkSlot unlinked = {0};
    const SkSlot *slot = sk_slot_live(scene, id);
    return slot ? slot : &unlinked;
}

static const SkSlot *links_or_top(const SkScene *scene, SkId id)
{
    return sk_id_is_none(id) ? at(scene, 0) : links_of(scene, id);
}

SkId sk_scene_parent(const SkScene *scene, SkId id)
{
    return sk_slot_id(scene, links_of(scene, id)->parent);
}

SkId sk_scene_first_child(const SkScene *scene, SkId parent)
{
    return sk_slot_id(scene, links_or_top(scene, parent)->first_child);
}

SkId sk_scene_last_child(const SkScene *scene, SkId parent)
{
    return sk_slot_id(scene, links_or_top(scene, parent)->last_child);
}

SkId sk_scene_next_sibling(const SkScene *scene, SkId id)
{
    return sk_slot_id(scene, links_of(scene, id)->next);
}

SkId sk_scene_previous_sibling(const SkScene *scene, SkId id)
{
    return sk_slot_id(scene, links_of(scene, id)->previous);
}

SkId sk_scene_first_of(const SkScene *scene, const SkTarget *target)
{
    if (target->is_node)
        return SK_NO_ID;
    return sk_slot_id(scene, at(scene, sk_slot_above(target, SK_NO_ID))->first_child);
}

SkId sk_scene_walk_past(const SkScene *scene, SkId id, SkId root)
{
    for (; !sk_id_is_none(id) && !sk_id_equal(id, root); id = sk_scene_parent(scene, id)) {
        if (links_of(scene, id)->next)
            return sk_scene_next_sibling(scene, id);
    }
    return SK_NO_ID;
}

SkId sk_scene_walk(const SkScene *scene, SkId id, SkId root)
{
    SkId child = sk_scene_first_child(scene, sk_id_is_none(id) ? root : id);
    return sk_id_is_none(child) ? sk_scene_walk_past(scene, id, root) : child;
}

SkId sk_scene_next_object(const SkScene *scene, SkId id)
{
    SkId next = sk_scene_walk(scene, id, SK_NO_ID);
    const SkTarget *target = sk_scene_target(scene, id);
    size_t index = target && !target->is_node ? sk_target_index(target) + 1 : 0;
    for (; sk_id_is_none(next) && index < sk_target_count(); index++)
        next = sk_scene_first_of(scene, sk_target_at(index));
    return next;
}

int sk_scene_depth(const SkScene *scene, SkId id)
{
    return links_of(scene, id)->depth;
}

static uint32_t ancestor_at(const SkScene *scene, uint32_t index, int depth)
{
    while (at(scene, index)->depth > depth)
        index = at(scene, index)->parent;
    return index;
}

bool sk_scene_is_ancestor(const SkScene *scene, SkId ancestor, SkId id)
{
    const SkSlot *upper = links_of(scene, ancestor);
    return upper->first_child && links_of(scene, id)->depth > upper->depth &&
           ancestor_at(scene, id.index, upper->depth) == ancestor.index;
}

bool sk_scene_precedes(const SkScene *scene, SkId a, SkId b)
{
    if (!sk_scene_has(scene, a) || !sk_scene_has(scene, b))
        return false;
    int depth_a = sk_scene_depth(scene, a);
    int depth_b = sk_scene_depth(scene, b);
    const SkSlot *left = at(scene, ancestor_at(scene, a.index, depth_b));
    const SkSlot *right = at(scene, ancestor_at(scene, b.index, depth_a));
    if (left == right)
        return depth_a < depth_b;
    while (left->parent != right->parent && left->depth > 1) {
        left = at(scene, left->parent);
        right = at(scene, right->parent);
    }
    if (left->parent != right->parent) /* Under different heads. */
        return left->parent < right->parent;
    return left->order < right->order;
}

/* qsort passes no context, so each entry carries the scene. */
typedef struct Sortable {
    const SkScene *scene;
    SkId id;
} Sortable;

static int compare_places(const void *a, const void *b)
{
    const Sortable *left = a;
    const Sortable *right = b;
    if (sk_id_equal(left->id, right->id))
        return 0;
    return sk_scene_precedes(left->scene, left->id, right->id) ? -1 : 1;
}

void sk_scene_sort(const SkScene *scene, SkId *ids, size_t count)
{
    size_t in_order = 1;
    while (in_order < count && sk_scene_precedes(scene, ids[in_order - 1], ids[in_order]))
        in_order++;
    if (in_order >= count)
        return;
    Sortable *nodes = SK_NEW(Sortable, count);
    for (size_t i = 0; i < count; i++)
        nodes[i] = (Sortable){scene, ids[i]};
    qsort(nodes, count, sizeof *nodes, compare_places);
    for (size_t i = 0; i < count; i++)
        ids[i] = nodes[i].id;
    free(nodes);
}

SkPlace sk_scene_place(const SkScene *scene, SkId id)
{
    return (SkPlace){sk_scene_parent(scene, id), sk_scene_previous_sibling(scene, id)};
}

SkPlace sk_scene_end_of(const SkScene *scene, SkId parent)
{
    return (SkPlace){parent, sk_scene_last_child(scene, parent)};
}

int sk_tree_height(const SkScene *scene, SkId id)
{
    int deepest = 0;
    for (SkId below = id; !sk_id_is_none(below); below = sk_scene_walk(scene, below, id)) {
        if (sk_scene_depth(scene, below) > deepest)
            deepest = sk_scene_depth(scene, below);
    }
    return deepest - sk_scene_depth(scene, id) + 1;
}

/* Spaces out a slot and the fewest siblings after it whose labels span the square of their number.
 * That costs log n for each insertion in the long run (Dietz and Sleator's order maintenance). */
static void spread_labels(const SkScene *scene, SkSlot *first)
{
    int64_t order = at(scene, first->previous)->order, gaps = 2;
    uint32_t end = first->next;
    for (; end && at(scene, end)->order - order <= gaps * gaps; gaps++)
        end = at(scene, end)->next;
    int64_t gap = end ? (at(scene, end)->order - order) / gaps : order_gap;
    for (SkSlot *slot = first; slot != at(scene, end); slot = at(scene, slot->next)) {
        order += gap;
        slot->order = order;
    }
}

static void label_order(const SkScene *scene, SkSlot *slot)
{
    int64_t low = at(scene, slot->previous)->order;
    int64_t high = at(scene, slot->next)->order;
    if (!slot->next)
        slot->order = low + order_gap;
    else if (!slot->previous)
        slot->order = high - order_gap;
    else
        slot->order = low + (high - low) / 2;
    if (slot->previous && slot->order == low)
        spread_labels(scene, slot);
}

void sk_tree_link(SkScene *scene, SkId id, SkPlace place)
{
    SkSlot *slot = at(scene, id.index);
    slot->parent = sk_slot_above(slot->target, place.parent);
    SkSlot *parent = at(scene, slot->parent);
    slot->previous = place.previous.index;
    uint32_t *from_before =
        slot->previous ? &at(scene, slot->previous)->next : &parent->first_child;
    slot->next = *from_before;
    *from_before = id.index;
    *(slot->next ? &at(scene, slot->next)->previous : &parent->last_child) = id.index;
    label_order(scene, slot);

    if (slot->depth == parent->depth + 1)
        return;
    for (SkId below = id; !sk_id_is_none(below); below = sk_scene_walk(scene, below, id))
        at(scene, below.index)->depth = at(scene, at(scene, below.index)->parent)->depth + 1;
}

void sk_tree_unlink(SkScene *scene, SkId id)
{
    SkSlot *slot = at(scene, id.index);
    SkSlot *parent = at(scene, slot->parent);
    *(slot->previous ? &at(scene, slot->previous)->next : &parent->first_child) = slot->next;
    *(slot->next ? &at(scene, slot->next)->previous : &parent->last_child) = slot->previous;
    slot->parent = slot->previous = slot->next = 0;
}
