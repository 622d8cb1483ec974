/* The order in which curves are shown. Of two that drive one number, the later wins. */
#include "game/curves/state.h"
#include "game/world_state.h"

typedef struct Rank {
    uint64_t group; /* 0 on the scene's time, then each clip's, and last those with an input. */
    uint32_t object;
    uint32_t position;
    const char *key;
} Rank;

#define INPUT_GROUP UINT64_MAX

static int compare_ranks(const void *left, const void *right)
{
    const Rank *a = left;
    const Rank *b = right;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    if (a->object != b->object)
        return a->object < b->object ? -1 : 1;
    return strcmp(a->key, b->key);
}

static bool feeds(const SkCurveItem *curve, const SkSocket *input)
{
    return sk_id_equal(curve->output.object, input->object) && curve->output.row == input->row &&
           !curve->output.bone && input->component >= curve->output.component &&
           input->component < curve->output.component + curve->curve.channels;
}

/* The first of the ranks whose curve drives that object or one after it. */
static size_t first_driver(const Rank *ranks, size_t count, uint32_t object)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) / 2;
        if (ranks[middle].object < object)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static bool is_waiting(const SkCurveItem *items, const Rank *ranks, size_t count, size_t index)
{
    const SkSocket *input = &items[ranks[index].position].input;
    for (size_t i = first_driver(ranks, count, input->object.index);
         i < count && ranks[i].object == input->object.index; i++) {
        const SkCurveItem *other = &items[ranks[i].position];
        if (other->is_in_cycle && feeds(other, input))
            return true;
    }
    return false;
}

/* Each counts as part of a cycle until all that feed it have their place. The scene refuses cycles,
 * but a merge or an undo may yet make one. */
static void order_inputs(SkPlaying *playing, SkCurveItem *items, const Rank *ranks, size_t count)
{
    for (size_t i = 0; i < count; i++)
        items[ranks[i].position].is_in_cycle = true;
    for (bool has_placed = true; has_placed;) {
        has_placed = false;
        for (size_t i = 0; i < count; i++) {
            SkCurveItem *item = &items[ranks[i].position];
            if (!item->is_in_cycle || is_waiting(items, ranks, count, i))
                continue;
            item->is_in_cycle = false;
            SK_PUSH(&playing->order, ranks[i].position);
            has_placed = true;
        }
    }
}

static size_t rank_curves(SkWorld *world, SkCurveItem *items, size_t count, Rank *ranks)
{
    size_t ranked = 0;
    for (size_t i = 0; i < count; i++) {
        SkCurveItem *item = &items[i];
        item->is_in_cycle = false;
        if (!item->output.row || !item->curve.channels || (item->has_input && !item->input.row))
            continue;
        uint64_t group = sk_scene_has(world->scene, item->clip) ? item->clip.index : 0;
        ranks[ranked++] = (Rank){item->has_input ? INPUT_GROUP : group, item->output.object.index,
                                 (uint32_t)i, sk_scene_key(world->scene, item->item.id)};
    }
    if (ranked)
        qsort(ranks, ranked, sizeof *ranks, compare_ranks);
    return ranked;
}

void sk_curves_order(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    size_t count;
    SkClipItem *clips = sk_world_items(world, &sk_clip_system, &count);
    for (size_t i = 0; i < count; i++)
        clips[i].curves = (SkCurveRange){0};
    SkCurveItem *items = sk_world_items(world, &sk_curve_system, &count);
    Rank *ranks = SK_NEW(Rank, count + 1);
    count = rank_curves(world, items, count, ranks);

    playing->order.count = 0;
    playing->scene_curves = (SkCurveRange){0};
    size_t timed = 0;
    for (; timed < count && ranks[timed].group != INPUT_GROUP; timed++) {
        SkClipItem *clip = sk_world_item(world, &sk_clip_system, items[ranks[timed].position].clip);
        SkCurveRange *range = clip ? &clip->curves : &playing->scene_curves;
        if (range->count++ == 0)
            range->first = timed;
        SK_PUSH(&playing->order, ranks[timed].position);
    }
    order_inputs(playing, items, ranks + timed, count - timed);
    playing->input_curves = (SkCurveRange){timed, playing->order.count - timed};
    world->has_readers = playing->input_curves.count > 0;
    free(ranks);
}
