/* A merge under way. It settles which objects stay, then their parents, their order and values. */
#pragma once

#include "core/name_map.h"
#include "scene/merge.h"

/* A version is a side or the base. */
enum {
    SK_BASE = SK_SIDE_COUNT,
    SK_VERSION_COUNT,
};

/* One key of the author's, in each version. A prefab's parts have none. */
typedef struct SkMergeItem SkMergeItem;

struct SkMergeItem {
    const char *key;
    const SkTarget *target;
    SkId ids[SK_VERSION_COUNT];           /* None where it is absent. */
    uint32_t positions[SK_VERSION_COUNT]; /* In the order of an export. */

    /* For an object that only one side has, and did not add: the topmost such object above it. The
     * whole tree stays or goes together. */
    SkMergeItem *lost_root;
    char *objection; /* On a lost root: why the side that has it would miss it. */
    bool is_kept;

    const char *parent_key; /* NULL at the top. */
    SkMergeItem *owner;     /* The parent, or the instance that the parent is a part of. */
    bool is_parent_final;
    size_t visit; /* The last search for cycles that came by. */
    int depth;

    SkId merged;
};

typedef SK_ARRAY(SkMergeItem *) SkMergeItemList;

typedef struct SkMerger {
    const SkMergeDef *def;
    const SkScene *versions[SK_VERSION_COUNT];
    SK_ARRAY(SkMergeItem) items; /* Ours in their order, then the rest of theirs. */
    SkNameMap keys;
    SkConflictList *conflicts;
    SkScene *merged;
} SkMerger;

static inline SkSide sk_other_side(SkSide side)
{
    return side == SK_OURS ? SK_THEIRS : SK_OURS;
}

static inline bool sk_merge_has(const SkMergeItem *item, int version)
{
    return !sk_id_is_none(item->ids[version]);
}

/* Ours, if we have it. */
static inline SkSide sk_merge_holder(const SkMergeItem *item)
{
    return sk_merge_has(item, SK_OURS) ? SK_OURS : SK_THEIRS;
}

static inline bool sk_merge_can_refer(const SkProperty *row)
{
    return row->type == SK_TYPE_OBJECT || row->type == SK_TYPE_LIST;
}

/* merge.c */

/* The item of a key, or of the instance that a part's key starts with. NULL gives NULL. */
SkMergeItem *sk_merge_item(const SkMerger *merger, const char *key);
const char *sk_merge_name(const SkMerger *merger, const SkMergeItem *item);
/* Records the conflict, taking over its subject and outcomes, and gives the side chosen. */
SkSide sk_merge_conflict(SkMerger *merger, const SkMergeItem *item, SkConflict conflict);

/* compare.c */

/* NULL for none, and for an object that has been deleted. */
const char *sk_merge_key_of(const SkScene *scene, SkId id);
/* A reference is equal to one with the same key. */
bool sk_merge_tuples_equal(const SkScene *scene_a, const SkTuple *a, const SkScene *scene_b,
                           const SkTuple *b);
bool sk_merge_same_value(const SkProperty *row, const SkScene *scene_a, SkValue a,
                         const SkScene *scene_b, SkValue b);
bool sk_merge_values_equal(const SkMerger *merger, const SkMergeItem *item, const SkProperty *row,
                           int version_a, int version_b);
/* The first row in which the side differs from the base, or NULL. */
const SkProperty *sk_merge_changed_row(const SkMerger *merger, const SkMergeItem *item,
                                       SkSide side);
/* A tuple's cells from `first` on, for people. The caller frees it. */
char *sk_merge_describe(const SkScene *scene, const SkTuple *tuple, int first);
/* The side whose value the row takes. */
SkSide sk_merge_pick_value(SkMerger *merger, const SkMergeItem *item, const SkProperty *row);

/* The stages. */

void sk_merge_objects(SkMerger *merger);
void sk_merge_parents(SkMerger *merger);
/* The kept items: each after its owner, and siblings in their merged order. */
SkMergeItemList sk_merge_order(SkMerger *merger);
/* Sets either the rows that can refer to objects, or the others. */
bool sk_merge_values(SkMerger *merger, const SkMergeItem *item, bool references, SkError *err);
/* The merged scene's object or part of that key, or none. */
SkId sk_merge_find(SkMerger *merger, const char *key);
