#include "scene/merge/merger.h"

#include "scene/prefab.h"

SkMergeItem *sk_merge_item(const SkMerger *merger, const char *key)
{
    if (!key)
        return NULL;
    char *own_key = sk_strndup(key, strcspn(key, "/"));
    uint32_t index = 0;
    bool is_known = sk_name_map_get(&merger->keys, own_key, &index);
    free(own_key);
    return is_known ? &merger->items.items[index] : NULL;
}

const char *sk_merge_name(const SkMerger *merger, const SkMergeItem *item)
{
    SkSide side = sk_merge_holder(item);
    return sk_scene_name(merger->versions[side], item->ids[side]);
}

SkSide sk_merge_conflict(SkMerger *merger, const SkMergeItem *item, SkConflict conflict)
{
    conflict.key = sk_strdup(item ? item->key : "");
    conflict.name = sk_strdup(item ? sk_merge_name(merger, item) : "the scene");
    if (merger->def->choose)
        conflict.choice = merger->def->choose(&conflict, merger->def->user);
    SK_PUSH(merger->conflicts, conflict);
    return conflict.choice;
}

void sk_conflict_list_release(SkConflictList *conflicts)
{
    for (size_t i = 0; i < conflicts->count; i++) {
        SkConflict *conflict = &conflicts->items[i];
        free(conflict->key);
        free(conflict->name);
        free(conflict->subject);
        free(conflict->outcomes[SK_OURS]);
        free(conflict->outcomes[SK_THEIRS]);
    }
    SK_RELEASE(conflicts);
}

void sk_conflict_format(const SkConflict *conflict, SkText *out)
{
    sk_text_printf(out, *conflict->key ? "conflict in '%s'" : "conflict in %s", conflict->name);
    if (*conflict->key && !sk_equal(conflict->key, conflict->name))
        sk_text_printf(out, " (%s)", conflict->key);
    sk_text_printf(out, ", %s: ours: %s; theirs: %s", conflict->subject,
                   conflict->outcomes[SK_OURS], conflict->outcomes[SK_THEIRS]);
}

/* What only the base has is gone on both sides, and needs no item. */
static void gather(SkMerger *merger, int version)
{
    const SkScene *scene = merger->versions[version];
    uint32_t position = 0;
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        if (!sk_id_is_none(sk_part_instance(scene, id)))
            continue;
        const char *key = sk_scene_key(scene, id);
        uint32_t index = (uint32_t)merger->items.count;
        if (index == 0 || !sk_name_map_get(&merger->keys, key, &index)) {
            if (version == SK_BASE)
                continue;
            sk_name_map_put(&merger->keys, key, index);
            SK_PUSH(&merger->items, (SkMergeItem){.key = key});
        }
        SkMergeItem *item = &merger->items.items[index];
        item->ids[version] = id;
        item->positions[version] = position++;
    }
}

SkId sk_merge_find(SkMerger *merger, const char *key)
{
    const SkMergeItem *item = sk_merge_item(merger, key);
    if (!item || !item->is_kept)
        return SK_NO_ID;
    const char *slash = strchr(key, '/');
    return slash ? sk_instance_part(merger->merged, item->merged, slash + 1, NULL) : item->merged;
}

static bool build(SkMerger *merger, const SkMergeItemList *order, SkError *err)
{
    for (size_t i = 0; i < order->count; i++) {
        SkMergeItem *item = order->items[i];
        SkId parent = sk_merge_find(merger, item->parent_key);
        item->merged = sk_scene_add(merger->merged, item->target, item->key, parent, err);
        if (sk_id_is_none(item->merged) || !sk_merge_values(merger, item, false, err))
            return false;
    }
    for (size_t i = 0; i < order->count; i++) {
        if (!sk_merge_values(merger, order->items[i], true, err))
            return false;
    }
    return true;
}

SkScene *sk_scene_merge(const SkMergeDef *def, SkConflictList *conflicts, SkError *err)
{
    SkMerger merger = {.def = def,
                       .versions = {def->sides[SK_OURS], def->sides[SK_THEIRS], def->base},
                       .conflicts = conflicts,
                       .merged = sk_scene_create()};
    for (int version = 0; version < SK_VERSION_COUNT; version++) {
        if (merger.versions[version])
            gather(&merger, version);
    }
    sk_merge_objects(&merger);
    sk_merge_parents(&merger);
    SkMergeItemList order = sk_merge_order(&merger);
    if (!build(&merger, &order, err)) {
        sk_scene_destroy(merger.merged);
        merger.merged = NULL;
    }
    SK_RELEASE(&order);
    for (size_t i = 0; i < merger.items.count; i++)
        free(merger.items.items[i].objection);
    SK_RELEASE(&merger.items);
    sk_name_map_release(&merger.keys);
    return merger.merged;
}
