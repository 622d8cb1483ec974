/* Compares and describes values across scenes, where ids mean nothing and keys do. */
#include "scene/merge/merger.h"

#include "core/number.h"

const char *sk_merge_key_of(const SkScene *scene, SkId id)
{
    return sk_scene_has(scene, id) ? sk_scene_key(scene, id) : NULL;
}

static SkTuple with_keys_for_objects(const SkScene *scene, SkTuple tuple)
{
    for (SkCell *cell = tuple.cells; cell < tuple.cells + tuple.count; cell++) {
        if (cell->kind != SK_CELL_OBJECT)
            continue;
        const char *key = sk_merge_key_of(scene, cell->object);
        *cell = (SkCell){.kind = key ? SK_CELL_TEXT : SK_CELL_NIL, .text = key};
    }
    return tuple;
}

bool sk_merge_tuples_equal(const SkScene *scene_a, const SkTuple *a, const SkScene *scene_b,
                           const SkTuple *b)
{
    SkTuple keyed_a = with_keys_for_objects(scene_a, *a);
    SkTuple keyed_b = with_keys_for_objects(scene_b, *b);
    return sk_tuple_equal(&keyed_a, &keyed_b);
}

bool sk_merge_same_value(const SkProperty *row, const SkScene *scene_a, SkValue a,
                         const SkScene *scene_b, SkValue b)
{
    if (row->type == SK_TYPE_OBJECT)
        return sk_equal(sk_merge_key_of(scene_a, a.object), sk_merge_key_of(scene_b, b.object));
    if (row->type != SK_TYPE_LIST)
        return sk_value_equal(row, a, b);
    bool is_equal = sk_list_count(a.list) == sk_list_count(b.list);
    for (size_t i = 0; is_equal && i < sk_list_count(a.list); i++)
        is_equal = sk_merge_tuples_equal(scene_a, &a.list->items[i], scene_b, &b.list->items[i]);
    return is_equal;
}

bool sk_merge_values_equal(const SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                           int version_a, int version_b)
{
    const SkScene *scene_a = merger->versions[version_a];
    const SkScene *scene_b = merger->versions[version_b];
    SkValue a = sk_scene_get(scene_a, item->ids[version_a], row);
    SkValue b = sk_scene_get(scene_b, item->ids[version_b], row);
    return sk_merge_same_value(row, scene_a, a, scene_b, b);
}

const SkProperty *sk_merge_changed_row(const SkMerger *merger, const SkMergeItem *item, SkSide side)
{
    const SkTarget *target = sk_scene_target(merger->versions[side], item->ids[side]);
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (!sk_merge_values_equal(merger, item, row, side, SK_BASE))
            return row;
    }
    return NULL;
}

char *sk_merge_describe(const SkScene *scene, const SkTuple *tuple, int first)
{
    SkText text = {0};
    for (int i = first; i < tuple->count; i++) {
        const SkCell *cell = &tuple->cells[i];
        sk_text_add(&text, i > first ? ", " : "");
        if (cell->kind == SK_CELL_NUMBER)
            sk_text_add_float(&text, (float)cell->number);
        else if (cell->kind == SK_CELL_BOOL)
            sk_text_add(&text, cell->flag ? "true" : "false");
        else if (cell->kind == SK_CELL_TEXT)
            sk_text_printf(&text, "\"%s\"", cell->text);
        else if (cell->kind == SK_CELL_OBJECT && sk_scene_has(scene, cell->object))
            sk_text_printf(&text, "'%s'", sk_scene_name(scene, cell->object));
        else
            sk_text_add(&text, "none");
    }
    return sk_text_take(&text);
}

static char *describe_list(const SkScene *scene, const SkList *list)
{
    enum {
        MOST_ENTRIES = 6
    };
    SkText text = {0};
    for (size_t i = 0; i < sk_list_count(list) && i < MOST_ENTRIES; i++) {
        char *entry = sk_merge_describe(scene, &list->items[i], 0);
        sk_text_printf(&text, "%s(%s)", i ? " " : "", entry);
        free(entry);
    }
    if (sk_list_count(list) > MOST_ENTRIES)
        sk_text_printf(&text, " and %zu more", list->count - MOST_ENTRIES);
    return text.length ? sk_text_take(&text) : sk_strdup("none");
}

static char *describe_value(const SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                            SkSide side)
{
    const SkScene *scene = merger->versions[side];
    SkValue value = sk_scene_get(scene, item->ids[side], row);
    if (row->type == SK_TYPE_LIST)
        return describe_list(scene, value.list);
    SkTuple tuple;
    sk_value_to_tuple(row, value, &tuple);
    return sk_merge_describe(scene, &tuple, 0);
}

SkSide sk_merge_pick_value(SkMerger *merger, const SkMergeItem *item, const SkProperty *row)
{
    if (!sk_merge_has(item, SK_OURS) || !sk_merge_has(item, SK_THEIRS))
        return sk_merge_holder(item);
    if (sk_merge_values_equal(merger, item, row, SK_OURS, SK_THEIRS))
        return SK_OURS;
    for (SkSide side = SK_OURS; sk_merge_has(item, SK_BASE) && side < SK_SIDE_COUNT; side++) {
        if (sk_merge_values_equal(merger, item, row, side, SK_BASE))
            return sk_other_side(side);
    }
    SkConflict conflict = {.subject = sk_strdup(row->name),
                           .outcomes = {describe_value(merger, item, row, SK_OURS),
                                        describe_value(merger, item, row, SK_THEIRS)}};
    return sk_merge_conflict(merger, item, conflict);
}
