/* Sets the merged objects' parameters. A list is one value, but for a prefab's overrides, where
 * each entry is a parameter of a part. */
#include "scene/merge/merger.h"

#include "scene/list.h"
#include "scene/targets/instance.h"

/* Appends the entry with references that hold in the merged scene, unless it needs an object that
 * the merge has dropped. It borrows the text. */
static void carry_entry(SkMerger *merger, SkSide side, const SkProperty *row, SkTuple entry,
                        SkList *merged)
{
    for (SkCell *cell = entry.cells; cell < entry.cells + entry.count; cell++) {
        if (cell->kind == SK_CELL_OBJECT)
            cell->object =
                sk_merge_find(merger, sk_merge_key_of(merger->versions[side], cell->object));
    }
    if (sk_entry_clear_deleted(merger->merged, row, &entry))
        SK_PUSH(merged, entry);
}

typedef struct Override {
    const SkTuple *entry;
    int version;
} Override;

static int compare_subjects(const SkTuple *a, const SkTuple *b)
{
    int order = strcmp(a->cells[SK_OVERRIDE_PART].text, b->cells[SK_OVERRIDE_PART].text);
    return order ? order
                 : sk_compare_nocase(a->cells[SK_OVERRIDE_PARAMETER].text,
                                     b->cells[SK_OVERRIDE_PARAMETER].text);
}

/* Repeats within one version keep their order, since the last one counts. */
static int compare_overrides(const void *left, const void *right)
{
    const Override *a = left, *b = right;
    int order = compare_subjects(a->entry, b->entry);
    if (order || a->version != b->version)
        return order ? order : a->version - b->version;
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static bool overrides_equal(const SkMerger *merger, const SkTuple *const *entries, int a, int b)
{
    if (!entries[a] || !entries[b])
        return entries[a] == entries[b];
    return sk_merge_tuples_equal(merger->versions[a], entries[a], merger->versions[b], entries[b]);
}

static SkSide pick_override(SkMerger *merger, const SkMergeItem *item,
                            const SkTuple *const entries[SK_VERSION_COUNT], const SkTuple *subject)
{
    if (overrides_equal(merger, entries, SK_OURS, SK_THEIRS))
        return SK_OURS;
    for (SkSide side = SK_OURS; sk_merge_has(item, SK_BASE) && side < SK_SIDE_COUNT; side++) {
        if (overrides_equal(merger, entries, side, SK_BASE))
            return sk_other_side(side);
    }
    SkConflict conflict = {.subject = sk_format("%s of its part '%s'",
                                                subject->cells[SK_OVERRIDE_PARAMETER].text,
                                                subject->cells[SK_OVERRIDE_PART].text)};
    for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++)
        conflict.outcomes[side] =
            entries[side]
                ? sk_merge_describe(merger->versions[side], entries[side], SK_OVERRIDE_VALUES)
                : sk_strdup("as in the prefab");
    return sk_merge_conflict(merger, item, conflict);
}

static void merge_overrides(SkMerger *merger, const SkMergeItem *item, SkList *merged)
{
    SK_ARRAY(Override) all = {0};
    for (int version = 0; version < SK_VERSION_COUNT; version++) {
        if (!sk_merge_has(item, version))
            continue;
        const SkList *list =
            sk_scene_get(merger->versions[version], item->ids[version], sk_instance_overrides_row())
                .list;
        for (size_t i = 0; i < sk_list_count(list); i++)
            SK_PUSH(&all, (Override){&list->items[i], version});
    }
    if (all.count)
        qsort(all.items, all.count, sizeof(Override), compare_overrides);
    for (size_t i = 0; i < all.count;) {
        const SkTuple *subject = all.items[i].entry;
        const SkTuple *entries[SK_VERSION_COUNT] = {0};
        for (; i < all.count && compare_subjects(subject, all.items[i].entry) == 0; i++)
            entries[all.items[i].version] = all.items[i].entry;
        SkSide side = pick_override(merger, item, entries, subject);
        if (entries[side])
            carry_entry(merger, side, sk_instance_overrides_row(), *entries[side], merged);
    }
    SK_RELEASE(&all);
}

static bool do_overrides_differ(const SkMerger *merger, const SkMergeItem *item,
                                const SkProperty *row)
{
    return row == sk_instance_overrides_row() && sk_merge_has(item, SK_OURS) &&
           sk_merge_has(item, SK_THEIRS) &&
           !sk_merge_values_equal(merger, item, row, SK_OURS, SK_THEIRS);
}

static bool merge_list(SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                       SkError *err)
{
    SkList merged = {0}; /* Borrows the entries' text. */
    if (do_overrides_differ(merger, item, row)) {
        merge_overrides(merger, item, &merged);
    } else {
        SkSide side = sk_merge_pick_value(merger, item, row);
        const SkList *list = sk_scene_get(merger->versions[side], item->ids[side], row).list;
        for (size_t i = 0; i < sk_list_count(list); i++)
            carry_entry(merger, side, row, list->items[i], &merged);
    }
    bool ok = !merged.count ||
              sk_scene_set(merger->merged, item->merged, row, (SkValue){.list = &merged}, err);
    SK_RELEASE(&merged);
    return ok;
}

static bool merge_row(SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                      SkError *err)
{
    if (row->type == SK_TYPE_LIST)
        return merge_list(merger, item, row, err);
    SkSide side = sk_merge_pick_value(merger, item, row);
    const SkScene *scene = merger->versions[side];
    if (sk_scene_is_default(scene, item->ids[side], row))
        return true;
    SkValue value = sk_scene_get(scene, item->ids[side], row);
    if (row->type != SK_TYPE_OBJECT)
        return sk_scene_set(merger->merged, item->merged, row, value, err);
    /* This is refused only if the key went to another kind of object: then it refers to none. */
    value.object = sk_merge_find(merger, sk_merge_key_of(scene, value.object));
    sk_scene_set(merger->merged, item->merged, row, value, NULL);
    return true;
}

bool sk_merge_values(SkMerger *merger, const SkMergeItem *item, bool references, SkError *err)
{
    for (size_t i = 0; i < sk_target_property_count(item->target); i++) {
        const SkProperty *row = sk_target_property(item->target, i);
        if (sk_merge_can_refer(row) == references && !sk_property_is(row, SK_ROW_PARENT) &&
            !merge_row(merger, item, row, err))
            return false;
    }
    return true;
}
