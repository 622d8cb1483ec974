/* The order of siblings. Those that both sides have under a parent make the frame, and each of the
 * others follows the one of the frame that it followed on its own side, ours first. */
#include "scene/merge/merger.h"

#include "core/sequence.h"

typedef struct Sibling {
    SkMergeItem *item;
    bool is_in[SK_VERSION_COUNT]; /* It has this same parent there. */
    bool has_moved[SK_SIDE_COUNT];
    uint32_t rank;    /* In the frame, from 1; for any other, that of the one it follows. */
    uint64_t sort_by; /* Scratch. */
} Sibling;

typedef SK_ARRAY(Sibling *) Siblings;

static int compare_siblings(const void *left, const void *right)
{
    uint64_t a = (*(Sibling *const *)left)->sort_by, b = (*(Sibling *const *)right)->sort_by;
    return (a > b) - (a < b);
}

static void sort(Siblings *list)
{
    if (list->count)
        qsort((void *)list->items, list->count, sizeof(Sibling *), compare_siblings);
}

/* By rank, then `tier`, then the side's own order. A position needs 22 bits. */
static uint64_t sort_key(uint32_t rank, unsigned tier, const Sibling *sibling, SkSide side)
{
    return (uint64_t)rank << 32 | tier << 24 | sibling->item->positions[side];
}

static bool is_in_frame(const Sibling *sibling)
{
    return sibling->is_in[SK_OURS] && sibling->is_in[SK_THEIRS];
}

static Siblings in_order_of(const Siblings *all, SkSide side, bool only_frame)
{
    Siblings list = {0};
    for (size_t i = 0; i < all->count; i++) {
        Sibling *sibling = all->items[i];
        sibling->sort_by = sibling->item->positions[side];
        if (only_frame ? is_in_frame(sibling) : sibling->is_in[side])
            SK_PUSH(&list, sibling);
    }
    sort(&list);
    return list;
}

static void rank_as(const Siblings *frame)
{
    for (size_t i = 0; i < frame->count; i++)
        frame->items[i]->rank = (uint32_t)i + 1;
}

/* Marks the fewest whose moving turns the base's order into this one. False if none moved. */
static bool find_moves(const Siblings *frame, SkSide side)
{
    SK_ARRAY(uint32_t) old_positions = {0};
    for (size_t i = 0; i < frame->count; i++) {
        if (frame->items[i]->is_in[SK_BASE])
            SK_PUSH(&old_positions, frame->items[i]->item->positions[SK_BASE]);
    }
    bool *stays = sk_mark_longest_rise(old_positions.items, old_positions.count);
    bool has_moves = false;
    for (size_t i = 0, next = 0; i < frame->count; i++) {
        Sibling *sibling = frame->items[i];
        sibling->has_moved[side] = sibling->is_in[SK_BASE] && !stays[next++];
        has_moves |= sibling->has_moved[side];
    }
    free(stays);
    SK_RELEASE(&old_positions);
    return has_moves;
}

static bool precedes(const Sibling *a, const Sibling *b, int version)
{
    return a->item->positions[version] < b->item->positions[version];
}

/* Whether the ranks keep each pair of the side's neighbours that it put in that order, or that the
 * other side has in that order too. */
static bool ranks_honour(const Siblings *frame, SkSide side)
{
    for (size_t i = 1; i < frame->count; i++) {
        const Sibling *a = frame->items[i - 1], *b = frame->items[i];
        bool was_so = a->is_in[SK_BASE] && b->is_in[SK_BASE] && precedes(a, b, SK_BASE);
        if (a->rank > b->rank && (!was_so || precedes(a, b, sk_other_side(side))))
            return false;
    }
    return true;
}

/* Repeats their moves in our order, which the ranks hold. False if that undoes a move. */
static bool combine_moves(const Siblings frames[SK_SIDE_COUNT])
{
    Siblings combined = {0};
    uint32_t anchor = 0;
    for (size_t i = 0; i < frames[SK_THEIRS].count; i++) {
        Sibling *sibling = frames[SK_THEIRS].items[i];
        bool is_their_move = sibling->has_moved[SK_THEIRS];
        if (!is_their_move && !sibling->has_moved[SK_OURS])
            anchor = sibling->rank;
        sibling->sort_by =
            sort_key(is_their_move ? anchor : sibling->rank, is_their_move, sibling, SK_THEIRS);
        SK_PUSH(&combined, sibling);
    }
    sort(&combined);
    rank_as(&combined);
    SK_RELEASE(&combined);
    return ranks_honour(&frames[SK_OURS], SK_OURS) && ranks_honour(&frames[SK_THEIRS], SK_THEIRS);
}

static char *describe_order(const SkMerger *merger, const Siblings *frame, size_t first)
{
    enum {
        MOST_NAMES = 6
    };
    SkText text = {0};
    sk_text_add(&text, first ? "..., " : "");
    for (size_t i = first; i < frame->count && i < first + MOST_NAMES; i++)
        sk_text_printf(&text, "%s'%s'", i > first ? ", " : "",
                       sk_merge_name(merger, frame->items[i]->item));
    sk_text_add(&text, frame->count > first + MOST_NAMES ? ", ..." : "");
    return sk_text_take(&text);
}

static void rank_frame(SkMerger *merger, const Siblings frames[SK_SIDE_COUNT])
{
    const Siblings *ours = &frames[SK_OURS], *theirs = &frames[SK_THEIRS];
    rank_as(ours);
    size_t first = 0;
    while (first < ours->count && first < theirs->count &&
           ours->items[first] == theirs->items[first])
        first++;
    if (first == ours->count)
        return;
    const SkMergeItem *item = ours->items[first]->item;
    if (!item->target->is_node && !item->target->is_stack)
        return;
    if (merger->versions[SK_BASE]) {
        bool have_we_moved = find_moves(ours, SK_OURS);
        if (!find_moves(theirs, SK_THEIRS))
            return;
        if (!have_we_moved) {
            rank_as(theirs);
            return;
        }
        if (combine_moves(frames))
            return;
    }
    SkConflict conflict = {
        .subject = item->target->is_node ? sk_strdup("order of children")
                                         : sk_format("order of the %s stack", item->target->name),
        .outcomes = {describe_order(merger, ours, first), describe_order(merger, theirs, first)}};
    rank_as(&frames[sk_merge_conflict(merger, item->owner, conflict)]);
}

static void order_siblings(SkMerger *merger, Siblings *all)
{
    Siblings frames[] = {in_order_of(all, SK_OURS, true), in_order_of(all, SK_THEIRS, true)};
    rank_frame(merger, frames);
    for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++) {
        Siblings list = in_order_of(all, side, false);
        for (size_t i = 0; i < list.count; i++) {
            if (!is_in_frame(list.items[i]))
                list.items[i]->rank = i ? list.items[i - 1]->rank : 0;
        }
        SK_RELEASE(&list);
        SK_RELEASE(&frames[side]);
    }
    for (size_t i = 0; i < all->count; i++) {
        Sibling *sibling = all->items[i];
        SkSide side = sibling->is_in[SK_THEIRS] ? SK_THEIRS : sk_merge_holder(sibling->item);
        unsigned tier = is_in_frame(sibling) ? 0 : 1 + side;
        sibling->sort_by = sort_key(sibling->rank, tier, sibling, side);
    }
    sort(all);
}

static Sibling make_sibling(const SkMerger *merger, SkMergeItem *item)
{
    Sibling sibling = {.item = item, .rank = UINT32_MAX}; /* Last, if no side has it here. */
    for (int version = 0; version < SK_VERSION_COUNT; version++) {
        const SkScene *scene = merger->versions[version];
        sibling.is_in[version] =
            sk_merge_has(item, version) &&
            sk_equal(item->parent_key,
                     sk_merge_key_of(scene, sk_scene_parent(scene, item->ids[version])));
    }
    return sibling;
}

/* Siblings compare equal. */
static int compare_lists(const void *left, const void *right)
{
    const SkMergeItem *a = *(SkMergeItem *const *)left, *b = *(SkMergeItem *const *)right;
    if (a->depth != b->depth)
        return a->depth - b->depth;
    if (a->parent_key && b->parent_key)
        return strcmp(a->parent_key, b->parent_key);
    return strcmp(a->target->is_node ? "" : a->target->name,
                  b->target->is_node ? "" : b->target->name);
}

SkMergeItemList sk_merge_order(SkMerger *merger)
{
    SkMergeItemList order = {0};
    for (size_t i = 0; i < merger->items.count; i++) {
        if (merger->items.items[i].is_kept)
            SK_PUSH(&order, &merger->items.items[i]);
    }
    if (order.count)
        qsort((void *)order.items, order.count, sizeof(SkMergeItem *), compare_lists);

    Sibling *siblings = SK_NEW(Sibling, order.count);
    for (size_t first = 0, end = 0; first < order.count; first = end) {
        Siblings list = {0};
        for (; end < order.count && !compare_lists(&order.items[first], &order.items[end]); end++) {
            siblings[end] = make_sibling(merger, order.items[end]);
            SK_PUSH(&list, &siblings[end]);
        }
        order_siblings(merger, &list);
        for (size_t i = 0; i < list.count; i++)
            order.items[first + i] = list.items[i]->item;
        SK_RELEASE(&list);
    }
    free(siblings);
    return order;
}
