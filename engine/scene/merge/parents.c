/* Gives each node a parent that stays, and breaks the cycles that two sound trees can make. */
#include "scene/merge/merger.h"

#include "scene/targets/instance.h"

static void put_at_top(SkMergeItem *item)
{
    item->parent_key = NULL;
    item->owner = NULL;
}

/* False, and nothing changes, if the side lacks the node or that parent does not stay. */
static bool take_parent(const SkMerger *merger, SkMergeItem *item, SkSide side)
{
    if (!sk_merge_has(item, side))
        return false;
    const SkScene *scene = merger->versions[side];
    const char *key = sk_merge_key_of(scene, sk_scene_parent(scene, item->ids[side]));
    SkMergeItem *owner = sk_merge_item(merger, key);
    if (owner && (!owner->is_kept || !owner->target->is_node ||
                  (strchr(key, '/') && owner->target != &sk_instance_target)))
        return false;
    item->parent_key = key;
    item->owner = owner;
    return true;
}

static char *describe_parents(const SkMerger *merger, const SkMergeItemList *cycle, SkSide side)
{
    const SkScene *scene = merger->versions[side];
    SkText text = {0};
    for (size_t i = 0; i < cycle->count; i++) {
        const SkMergeItem *item = cycle->items[i];
        SkId parent = sk_scene_parent(scene, item->ids[side]);
        sk_text_printf(&text, "%s'%s' ", i ? ", " : "", sk_merge_name(merger, item));
        if (!sk_id_is_none(parent))
            sk_text_printf(&text, "under '%s'", sk_scene_name(scene, parent));
        else
            sk_text_add(&text, sk_merge_has(item, side) ? "at the top" : "absent");
    }
    return sk_text_take(&text);
}

/* Each node follows a choice once, so that opposite choices in two cycles cannot go on for ever. */
static void break_cycle(SkMerger *merger, SkMergeItem *first)
{
    SkMergeItemList cycle = {0};
    for (SkMergeItem *item = first; !cycle.count || item != first; item = item->owner)
        SK_PUSH(&cycle, item);
    SkConflict conflict = {.subject = sk_strdup("a parent cycle"),
                           .outcomes = {describe_parents(merger, &cycle, SK_OURS),
                                        describe_parents(merger, &cycle, SK_THEIRS)}};
    SkSide side = sk_merge_conflict(merger, first, conflict);
    bool is_broken = false;
    for (size_t i = 0; i < cycle.count; i++) {
        SkMergeItem *item = cycle.items[i];
        const SkMergeItem *before = item->owner;
        if (!item->is_parent_final && take_parent(merger, item, side))
            is_broken |= item->owner != before;
        item->is_parent_final = true;
    }
    if (!is_broken)
        put_at_top(first);
    SK_RELEASE(&cycle);
}

/* Climbs to a node whose depth is known, or to the top. Gives a node of the cycle if it meets one
 * instead, and otherwise sets the depths on the way. */
static SkMergeItem *measure_depth(SkMergeItem *item, size_t visit)
{
    int steps = 0;
    SkMergeItem *above = item;
    for (; above && !above->depth; above = above->owner, steps++) {
        if (above->visit == visit)
            return above;
        above->visit = visit;
    }
    int known = above ? above->depth : 0;
    for (; item != above; item = item->owner)
        item->depth = known + steps--;
    return NULL;
}

void sk_merge_parents(SkMerger *merger)
{
    for (size_t i = 0; i < merger->items.count; i++) {
        SkMergeItem *item = &merger->items.items[i];
        if (!item->is_kept || !item->target->is_node)
            continue;
        const SkProperty *row = sk_target_property(item->target, SK_ROW_PARENT);
        SkSide side = sk_merge_pick_value(merger, item, row);
        if (!take_parent(merger, item, side))
            take_parent(merger, item, sk_other_side(side));
    }
    size_t visit = 0;
    for (size_t i = 0; i < merger->items.count;) {
        SkMergeItem *in_cycle = measure_depth(&merger->items.items[i], ++visit);
        if (in_cycle)
            break_cycle(merger, in_cycle);
        else
            i++;
    }
}
