/* The sound target. */
#include "game/sound/state.h"

static const SkSoundNode *node_of(SkWorld *world, SkId sound)
{
    return sk_scene_data(sk_world_scene(world), sound, &sk_sound_target);
}

static double length_of(const SkSoundItem *item)
{
    bool is_loading = item->link.asset && sk_asset_state(item->link.asset) == SK_ASSET_LOADING;
    return is_loading ? INFINITY : sk_sound_seconds(sk_asset_link_data(&item->link));
}

static bool refresh(SkWorld *world, void *data)
{
    SkSoundItem *item = data;
    const SkSoundNode *node = node_of(world, item->item.id);
    if (!sk_equal(item->link.path, node->file) && item->play.key)
        sk_play_start(&item->play, world, 0);
    if (item->is_streamed != node->is_streamed)
        sk_asset_link_release(&item->link);
    item->is_streamed = node->is_streamed;
    if (sk_asset_link_update(&item->link, world, sk_sound_kind(node->is_streamed), node->file))
        sk_play_renew(&item->play);
    if (!item->has_begun && node->plays_at_start)
        sk_play_start(&item->play, world, 0);
    item->has_begun = true;
    return false;
}

/* Refreshed, since a script may have made it or changed its file a moment ago. */
static SkSoundItem *current_item(SkWorld *world, SkId sound)
{
    SkSoundItem *item = sk_world_item(world, &sk_sound_system, sound);
    if (item)
        refresh(world, item);
    return item;
}

void sk_sound_play(SkWorld *world, SkId sound, double from)
{
    SkSoundItem *item = current_item(world, sound);
    if (item)
        sk_play_start(&item->play, world, from);
}

void sk_sound_stop(SkWorld *world, SkId sound, float fade)
{
    SkSoundItem *item = current_item(world, sound);
    if (item)
        sk_play_fade(&item->play, fade, true);
}

SkSoundProgress sk_sound_progress(SkWorld *world, SkId sound)
{
    const SkSoundItem *item = current_item(world, sound);
    if (!item)
        return (SkSoundProgress){0};
    bool is_playing = item->play.key &&
                      (node_of(world, sound)->is_looping || item->play.seconds < length_of(item));
    return (SkSoundProgress){is_playing, is_playing ? item->play.seconds : 0,
                             sk_sound_seconds(sk_asset_link_data(&item->link))};
}

static void step(SkWorld *world)
{
    size_t count;
    SkSoundItem *items = sk_world_items(world, &sk_sound_system, &count);
    for (SkSoundItem *item = items; item < items + count; item++) {
        const SkSoundNode *node = node_of(world, item->item.id);
        sk_play_step(&item->play, node, length_of(item));
        if (item->play.key && !node->is_flat)
            sk_trail_follow(&item->trail, world, item->item.id);
        else
            item->trail = (SkTrail){0};
    }
}

static void reset(SkWorld *world, void *data)
{
    SkSoundItem *item = data;
    *item = (SkSoundItem){item->item, item->link, .is_streamed = item->is_streamed};
    refresh(world, item);
}

static void release(SkWorld *world, void *item)
{
    (void)world;
    sk_asset_link_release(&((SkSoundItem *)item)->link);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const SkSoundItem *item = data;
    sk_asset_link_report(&item->link, world, item->item.id, "file", report);
}

const SkSystem sk_sound_system = {
    .target = &sk_sound_target,
    .item_size = sizeof(SkSoundItem),
    .uses_assets = true,
    .phase = SK_PHASE_AUDIO,
    .refresh = refresh,
    .release = release,
    .check = check,
    .step = step,
    .reset = reset,
};
