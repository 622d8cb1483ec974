/* Shows the curves and the clips at the world's time. */
#include "game/curves/state.h"
#include "game/world_state.h"

enum {
    FETCH_AHEAD = 6 /* Curves. */
};

void sk_playing_touch(SkWorld *world)
{
    sk_playing(world)->is_shown = false;
    world->animated = 0;
    world->is_list_current = false;
}

void sk_curves_note_model(SkWorld *world)
{
    sk_playing(world)->has_lengths = false;
    sk_playing_touch(world);
}

void sk_playing_prepare(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    if (!playing->has_order)
        sk_curves_order(world);
    if (!playing->has_order || !playing->has_lengths)
        sk_clips_prepare(world);
    playing->has_order = playing->has_lengths = true;
}

static void apply(SkWorld *world, SkCurveItem *item, double input, float weight)
{
    const SkSocket *output = &item->output;
    const SkEntry *entry = sk_world_entry(world, output->object);
    if (!entry || weight <= 0)
        return;
    float numbers[SK_CURVE_MAX_CHANNELS];
    sk_curve_sample(&item->curve, input, numbers);
    if (output->bone) {
        sk_layers_add_curve(world, item, numbers, weight);
        return;
    }
    SkValue value = sk_property_read(output->row, entry->data);
    for (int i = 0; i < item->curve.channels; i++) {
        int component = output->component + i;
        if (weight < 1)
            numbers[i] =
                glm_lerp(sk_value_number(output->row, value, component), numbers[i], weight);
        sk_value_set_number(output->row, &value, component, numbers[i]);
    }
    sk_world_set_running(world, output->object, output->row, value);
    item->is_applied = true;
}

/* What curves drive lies all over memory, so it is fetched while earlier ones are worked out: first
 * an object's entry, and later what that points to. */
static void fetch_ahead(const SkWorld *world, const SkCurveItem *later, const SkCurveItem *sooner)
{
    __builtin_prefetch(later->curve.keys.items);
    __builtin_prefetch(later->curve.keys.items + 1);
    if (later->output.object.index < world->entries.count)
        __builtin_prefetch(&world->entries.items[later->output.object.index]);
    const SkEntry *entry = sk_world_entry(world, sooner->output.object);
    if (!entry)
        return;
    __builtin_prefetch((const char *)entry->data + sooner->output.row->offset);
    __builtin_prefetch(entry->authored);
    __builtin_prefetch(&world->carry.nodes.items[entry->id.index]);
    __builtin_prefetch(&world->carry.locals.items[entry->id.index]);
}

static void apply_range(SkWorld *world, SkCurveItem *items, SkCurveRange range, double time,
                        float weight)
{
    const uint32_t *order = sk_playing(world)->order.items;
    const size_t ahead = FETCH_AHEAD;
    size_t end = range.first + range.count;
    for (size_t i = range.first; i < end; i++) {
        if (i + 3 * ahead < end) {
            __builtin_prefetch(&items[order[i + 3 * ahead]].curve);
            fetch_ahead(world, &items[order[i + 2 * ahead]], &items[order[i + ahead]]);
        }
        apply(world, &items[order[i]], time, weight);
    }
}

/* How much say a curve with an input has. */
static float weight_of(SkWorld *world, const SkCurveItem *item)
{
    const SkClipItem *clip = sk_world_item(world, &sk_clip_system, item->clip);
    if (!sk_world_entry(world, item->input.object))
        return 0;
    return clip ? clip->shown_weight : 1;
}

static void let_go(SkWorld *world, SkCurveItem *item)
{
    if (item->is_applied)
        sk_world_clear_running(world, item->output.object, item->output.row);
    item->is_applied = false;
}

/* What has less than its full say blends with the authored value, and not with its own last. */
static void let_go_of_faded(SkWorld *world, SkCurveItem *items)
{
    SkPlaying *playing = sk_playing(world);
    for (size_t i = 0; i < playing->abandoned.count; i++)
        sk_world_clear_running(world, playing->abandoned.items[i].object,
                               playing->abandoned.items[i].row);
    playing->abandoned.count = 0;
    for (size_t i = 0; i < playing->clips.count; i++) {
        const SkClipItem *clip = sk_world_item(world, &sk_clip_system, playing->clips.items[i]);
        for (size_t at = 0; clip->shown_weight < 1 && at < clip->curves.count; at++)
            let_go(world, &items[playing->order.items[clip->curves.first + at]]);
    }
    for (size_t i = 0; i < playing->input_curves.count; i++) {
        SkCurveItem *item = &items[playing->order.items[playing->input_curves.first + i]];
        if (weight_of(world, item) < 1)
            let_go(world, item);
    }
}

static void show_clips(SkWorld *world, SkCurveItem *items)
{
    const SkPlaying *playing = sk_playing(world);
    for (size_t i = 0; i < playing->clips.count; i++) {
        const SkClipItem *clip = sk_world_item(world, &sk_clip_system, playing->clips.items[i]);
        sk_layers_add_takes(world, clip);
        apply_range(world, items, clip->curves, clip->shown_time, clip->shown_weight);
    }
}

static void show_inputs(SkWorld *world, SkCurveItem *items)
{
    const SkPlaying *playing = sk_playing(world);
    for (size_t i = 0; i < playing->input_curves.count; i++) {
        SkCurveItem *item = &items[playing->order.items[playing->input_curves.first + i]];
        const SkEntry *entry = sk_world_entry(world, item->input.object);
        if (!entry)
            continue;
        SkValue value = sk_property_read(item->input.row, entry->data);
        apply(world, item, sk_value_number(item->input.row, value, item->input.component),
              weight_of(world, item));
    }
}

/* Whether the curves with inputs can be shown again by themselves. The others are then left alone,
 * so a value that the author is dragging stays as it is. */
static bool are_inputs_plain(SkWorld *world, const SkCurveItem *items)
{
    const SkPlaying *playing = sk_playing(world);
    for (size_t i = 0; i < playing->input_curves.count; i++) {
        const SkCurveItem *item = &items[playing->order.items[playing->input_curves.first + i]];
        float weight = weight_of(world, item);
        if (weight > 0 ? item->output.bone || weight < 1 : item->is_applied)
            return false;
    }
    return true;
}

static void animate(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    double time = sk_world_time(world);
    size_t count;
    SkCurveItem *items = sk_world_items(world, &sk_curve_system, &count);
    if (playing->is_shown && playing->shown_time == time && are_inputs_plain(world, items)) {
        show_inputs(world, items);
        return;
    }
    sk_playing_prepare(world);
    sk_clips_show(world);
    sk_layers_clear(world);
    let_go_of_faded(world, items);
    apply_range(world, items, playing->scene_curves, time, 1);
    show_clips(world, items);
    show_inputs(world, items);
    playing->is_shown = true;
    playing->shown_time = time;
    sk_layers_finish(world);
}

static void restart(SkWorld *world)
{
    SkPlaying *playing = sk_playing(world);
    playing->clips.count = 0;
    playing->has_lengths = false;
    sk_clip_calls_clear(playing);
    sk_playing_touch(world);
}

static void release_state(void *state)
{
    SkPlaying *playing = state;
    sk_clip_calls_clear(playing);
    SK_RELEASE(&playing->order);
    SK_RELEASE(&playing->abandoned);
    SK_RELEASE(&playing->clips);
    SK_RELEASE(&playing->calls);
    SK_RELEASE(&playing->layers);
}

const SkSystem sk_playing_system = {
    .state_size = sizeof(SkPlaying),
    .phase = SK_PHASE_CURVES,
    .release_state = release_state,
    .step = sk_clips_step,
    .animate = animate,
    .restart = restart,
};
