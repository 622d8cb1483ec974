/* Does the work that changes, steps and loads have put off, in its one order: refresh, animate,
 * bind, solve, teleport; and for a draw list, place and collect. */
#include "game/world_state.h"

void sk_world_queue_refresh(SkWorld *world, SkEntry *entry)
{
    if (entry->needs_refresh)
        return;
    entry->needs_refresh = true;
    SK_PUSH(&world->to_refresh, entry->id.index);
}

void sk_world_queue_news(SkWorld *world, uint32_t index)
{
    SkEntry *entry = &world->entries.items[index];
    if (entry->is_news)
        return;
    entry->is_news = true;
    SK_PUSH(&world->news, index);
}

static void refresh_item(SkWorld *world, const SkSystem *system, SkItem *item)
{
    if (system->refresh && !system->refresh(world, item))
        return;
    sk_carry_mark(&world->carry, item->id.index, SK_MARK_PLACE);
    if (!system->target->is_node)
        sk_world_queue_news(world, item->id.index);
}

static void refresh_queued(SkWorld *world)
{
    for (size_t i = 0; i < world->to_refresh.count; i++) {
        uint32_t index = world->to_refresh.items[i];
        SkEntry *entry = &world->entries.items[index];
        entry->needs_refresh = false;
        for (SkItemWalk walk = sk_items_of(world, index); sk_items_next(&walk);)
            refresh_item(world, walk.system, walk.item);
    }
    world->to_refresh.count = 0;
}

static void refresh_asset_users(SkWorld *world)
{
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkRunner *runner = &world->runners.items[i];
        for (size_t item = 0; runner->system->uses_assets && item < runner->count; item++)
            refresh_item(world, runner->system, sk_runner_item(runner, item));
    }
}

static bool has_new_assets(const SkWorld *world)
{
    return world->asset_revision != sk_assets_revision(world->def.assets);
}

static void refresh(SkWorld *world)
{
    refresh_queued(world);
    /* A refresh that waits for a file is itself news to the items before it. */
    while (has_new_assets(world)) {
        world->asset_revision = sk_assets_revision(world->def.assets);
        world->is_list_current = false;
        refresh_asset_users(world);
    }
}

void sk_world_request_assets(SkWorld *world)
{
    sk_world_animate(world, 0);
}

void sk_world_animate(SkWorld *world, size_t count)
{
    bool was_settling = world->is_settling;
    world->is_settling = true;
    refresh(world);
    while (world->animated < count) {
        const SkRunner *runner = &world->runners.items[world->animated++];
        if (runner->system->animate && (runner->count || !runner->system->target)) {
            runner->system->animate(world);
            refresh(world);
        }
    }
    world->is_settling = was_settling;
}

static void teleport(void *user, uint32_t index)
{
    for (SkItemWalk walk = sk_items_of(user, index); sk_items_next(&walk);) {
        if (walk.system->teleport)
            walk.system->teleport(user, walk.item);
    }
}

static bool is_settled(const SkWorld *world)
{
    return world->animated == world->runners.count && !world->to_refresh.count &&
           !world->to_bind.count && !world->carry.marked[SK_MARK_SOLVE].count &&
           !world->carry.marked[SK_MARK_TELEPORT].count && !has_new_assets(world);
}

void sk_world_settle(SkWorld *world)
{
    if (world->is_settling || is_settled(world))
        return;
    world->is_settling = true;
    sk_world_animate(world, world->runners.count);
    sk_world_bind_riders(world);
    sk_carry_solve(&world->carry, world->def.jobs);
    sk_carry_visit(&world->carry, SK_MARK_TELEPORT, teleport, world);
    world->is_settling = false;
}

static bool is_news(const SkWorld *world, SkId id)
{
    return id.index < world->entries.count && world->entries.items[id.index].is_news;
}

static bool uses_news(const SkWorld *world, const SkSystem *system, const SkItem *item)
{
    const SkIdList *more = system->also_uses ? system->also_uses(item) : NULL;
    for (size_t i = 0; more && i < more->count; i++) {
        if (is_news(world, more->items[i]))
            return true;
    }
    return is_news(world, item->uses);
}

static void tell_news(SkWorld *world)
{
    if (!world->news.count)
        return;
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkRunner *runner = &world->runners.items[i];
        for (size_t position = 0; runner->system->place && position < runner->count; position++) {
            const SkItem *item = sk_runner_item(runner, position);
            if (uses_news(world, runner->system, item))
                sk_carry_mark(&world->carry, item->id.index, SK_MARK_PLACE);
        }
    }
    for (size_t i = 0; i < world->news.count; i++)
        world->entries.items[world->news.items[i]].is_news = false;
    world->news.count = 0;
}

static void place(void *user, uint32_t index)
{
    SkWorld *world = user;
    for (SkItemWalk walk = sk_items_of(world, index); sk_items_next(&walk);) {
        if (walk.system->place)
            walk.system->place(world, walk.item, &world->list);
    }
}

static void collect(SkWorld *world, SkDrawList *list)
{
    list->lights.count = 0;
    list->particles.count = 0;
    list->levels.count = 0;
    list->post_layers.count = 0;
    list->time = sk_world_time(world);
    for (size_t i = 0; i < world->runners.count; i++) {
        if (world->runners.items[i].system->collect)
            world->runners.items[i].system->collect(world, list);
    }
}

SkDrawList *sk_world_draw_list(SkWorld *world)
{
    sk_world_settle(world);
    if (world->is_list_current)
        return &world->list;
    world->is_settling = true;
    tell_news(world);
    sk_carry_visit(&world->carry, SK_MARK_PLACE, place, world);
    collect(world, &world->list);
    world->is_settling = false;
    world->is_list_current = true;
    return &world->list;
}

void sk_world_put_draw(SkWorld *world, SkDrawId *id, const SkDraw *draw)
{
    if (*id)
        *sk_draw_list_edit(&world->list, *id) = *draw;
    else
        *id = sk_draw_list_add(&world->list, draw);
}

void sk_world_remove_draw(SkWorld *world, SkDrawId *draw)
{
    if (*draw)
        sk_draw_list_remove(&world->list, *draw);
    *draw = 0;
}
