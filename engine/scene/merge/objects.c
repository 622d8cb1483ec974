/* Which objects stay. A deletion stands unless the other side changed what was deleted, put
 * something under it or began to use it. */
#include "scene/merge/merger.h"

static const SkTarget *target_in(const SkMerger *merger, const SkMergeItem *item, int version)
{
    return sk_merge_has(item, version)
               ? sk_scene_target(merger->versions[version], item->ids[version])
               : NULL;
}

/* For a key that names a different kind of object on each side. */
static SkSide pick_target(SkMerger *merger, const SkMergeItem *item)
{
    for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++) {
        if (target_in(merger, item, side) == target_in(merger, item, SK_BASE) &&
            !sk_merge_changed_row(merger, item, side))
            return sk_other_side(side);
    }
    SkConflict conflict = {.subject = sk_strdup("target"),
                           .outcomes = {sk_strdup(target_in(merger, item, SK_OURS)->name),
                                        sk_strdup(target_in(merger, item, SK_THEIRS)->name)}};
    return sk_merge_conflict(merger, item, conflict);
}

/* Leaves the item with only those versions that are the same kind of object. Returns whether one
 * side lacks it, and may have deleted it. */
static bool settle_target(SkMerger *merger, SkMergeItem *item)
{
    bool is_on_both = sk_merge_has(item, SK_OURS) && sk_merge_has(item, SK_THEIRS);
    if (is_on_both && target_in(merger, item, SK_OURS) != target_in(merger, item, SK_THEIRS)) {
        SkSide loser = sk_other_side(pick_target(merger, item));
        item->ids[loser] = item->ids[SK_BASE] = SK_NO_ID;
    }
    item->target = target_in(merger, item, sk_merge_holder(item));
    if (target_in(merger, item, SK_BASE) != item->target)
        item->ids[SK_BASE] = SK_NO_ID;
    return !is_on_both && (sk_merge_has(item, SK_BASE) || !merger->versions[SK_BASE]);
}

static SkMergeItem *item_of(const SkMerger *merger, SkSide side, SkId id)
{
    return sk_merge_item(merger, sk_merge_key_of(merger->versions[side], id));
}

static SkMergeItem *item_above(const SkMerger *merger, const SkMergeItem *item)
{
    SkSide side = sk_merge_holder(item);
    return item_of(merger, side, sk_scene_parent(merger->versions[side], item->ids[side]));
}

static bool is_uncontested_loss(const SkMergeItem *item)
{
    return item && item->lost_root && !item->lost_root->objection;
}

/* True if the reference raised a new objection. */
static bool defend_referent(SkMerger *merger, const SkMergeItem *user, const SkProperty *row,
                            SkSide side, SkId referent)
{
    SkMergeItem *used = item_of(merger, side, referent);
    if (!is_uncontested_loss(used))
        return false;
    const char *user_name = sk_merge_name(merger, user);
    const char *used_name = sk_merge_name(merger, used);
    used->lost_root->objection =
        sk_property_is(row, SK_ROW_PARENT)
            ? sk_format("kept, and '%s' put under '%s'", user_name, used_name)
            : sk_format("kept, and '%s' used as the %s of '%s'", used_name, row->name, user_name);
    return true;
}

static bool defend_referents(SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                             SkSide side)
{
    SkValue value = sk_scene_get(merger->versions[side], item->ids[side], row);
    if (row->type == SK_TYPE_OBJECT)
        return defend_referent(merger, item, row, side, value.object);
    bool has_objected = false;
    for (size_t i = 0; i < sk_list_count(value.list); i++) {
        const SkTuple *entry = &value.list->items[i];
        for (const SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
            if (cell->kind == SK_CELL_OBJECT)
                has_objected |= defend_referent(merger, item, row, side, cell->object);
        }
    }
    return has_objected;
}

/* Objects to the loss of what the item has begun to refer to. If the item's own loss is contested,
 * that goes for all that it refers to. */
static bool defend_references(SkMerger *merger, const SkMergeItem *item, SkSide side)
{
    bool counts_all =
        !sk_merge_has(item, SK_BASE) || (item->lost_root && item->lost_root->objection);
    bool has_objected = false;
    for (size_t i = 0; i < sk_target_property_count(item->target); i++) {
        const SkProperty *row = sk_target_property(item->target, i);
        if (sk_merge_can_refer(row) &&
            (counts_all || !sk_merge_values_equal(merger, item, row, side, SK_BASE)))
            has_objected |= defend_referents(merger, item, row, side);
    }
    return has_objected;
}

static void defend_changes(SkMerger *merger, const SkMergeItem *item)
{
    if (!sk_merge_has(item, SK_BASE)) {
        item->lost_root->objection = sk_strdup("kept");
        return;
    }
    const SkProperty *row = sk_merge_changed_row(merger, item, sk_merge_holder(item));
    if (row)
        item->lost_root->objection =
            sk_format("kept, and the %s of '%s' changed", row->name, sk_merge_name(merger, item));
}

static void raise_objections(SkMerger *merger)
{
    for (bool has_objected = true; has_objected;) {
        has_objected = false;
        for (size_t i = 0; i < merger->items.count; i++) {
            const SkMergeItem *item = &merger->items.items[i];
            for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++)
                has_objected |= sk_merge_has(item, side) && defend_references(merger, item, side);
        }
    }
}

static bool keeps_lost_tree(SkMerger *merger, const SkMergeItem *root)
{
    if (!root->objection)
        return false;
    SkSide holder = sk_merge_holder(root);
    SkConflict conflict = {.subject = sk_format("the whole %s", root->target->name),
                           .choice = holder};
    conflict.outcomes[holder] = sk_strdup(root->objection);
    conflict.outcomes[sk_other_side(holder)] =
        sk_strdup(sk_merge_has(root, SK_BASE) ? "deleted" : "absent");
    return sk_merge_conflict(merger, root, conflict) == holder;
}

static bool is_kept(SkMerger *merger, const SkMergeItem *item)
{
    if (sk_merge_has(item, SK_OURS) && sk_merge_has(item, SK_THEIRS))
        return true;
    const SkMergeItem *above = item_above(merger, item);
    if (above && !above->is_kept)
        return false;
    return item->lost_root != item || keeps_lost_tree(merger, item);
}

/* An object that one side lacks comes after its parent in the items, so each loop finds the
 * parent's answer ready. */
void sk_merge_objects(SkMerger *merger)
{
    for (size_t i = 0; i < merger->items.count; i++) {
        SkMergeItem *item = &merger->items.items[i];
        item->is_kept = true;
        if (!settle_target(merger, item))
            continue;
        SkMergeItem *above = item_above(merger, item);
        item->lost_root = above && above->lost_root ? above->lost_root : item;
        if (is_uncontested_loss(item))
            defend_changes(merger, item);
    }
    raise_objections(merger);
    for (size_t i = 0; i < merger->items.count; i++)
        merger->items.items[i].is_kept = is_kept(merger, &merger->items.items[i]);
}
