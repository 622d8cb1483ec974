/* The life of a world, and the editor's switches. */
#include "game/start_poses.h"
#include "game/world_state.h"

static void start(SkWorld *world, SkScene *scene, const SkSystem *const *systems)
{
    world->scene = scene;
    world->folder = sk_scene_folder(scene);
    world->start_poses = sk_start_poses_create(world->def.assets);
    world->asset_revision = sk_assets_revision(world->def.assets);
    world->blend = 1;
    world->is_exact = true;
    sk_draw_list_init(&world->list);
    sk_runners_start(world, systems);
    SK_RESIZE(&world->entries, sk_scene_slot_count(scene));
    sk_carry_reserve(&world->carry, sk_scene_slot_count(scene));
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id))
        sk_world_take_in(world, id);
    sk_scene_listen(scene, sk_world_follow, world);
}

static void stop(SkWorld *world)
{
    sk_runners_stop(world);
    for (size_t i = 0; i < world->entries.count; i++) {
        SkEntry *entry = &world->entries.items[i];
        while (entry->authored)
            sk_entry_forget_authored(entry, entry->authored->property);
    }
    SK_RELEASE(&world->entries);
    SK_RELEASE(&world->moves);
    SK_RELEASE(&world->to_refresh);
    SK_RELEASE(&world->to_bind);
    SK_RELEASE(&world->news);
    sk_carry_release(&world->carry);
    sk_draw_list_release(&world->list);
    sk_start_poses_destroy(world->start_poses);
    sk_scene_destroy(world->scene);
    sk_scene_destroy(world->authored_scene);
    sk_report_release(&world->messages);
    free(world->folder);
}

SkWorld *sk_world_adopt_with(SkScene *scene, const SkWorldDef *def, const SkSystem *const *systems)
{
    SkWorld *world = SK_NEW(SkWorld, 1);
    world->def = *def;
    start(world, scene, systems);
    return world;
}

SkWorld *sk_world_adopt(SkScene *scene, const SkWorldDef *def)
{
    return sk_world_adopt_with(scene, def, sk_systems);
}

SkWorld *sk_world_create(const SkScene *scene, const SkWorldDef *def)
{
    return sk_world_adopt(sk_scene_clone(scene), def);
}

void sk_world_destroy(SkWorld *world)
{
    if (!world)
        return;
    stop(world);
    free(world);
}

SkKeptFlagList sk_world_keep_flags(const SkWorld *world)
{
    SkKeptFlagList kept = {0};
    for (size_t i = 0; i < world->entries.count; i++) {
        const SkEntry *entry = &world->entries.items[i];
        if (entry->editor_flags)
            SK_PUSH(&kept, (SkKeptFlags){entry->id, entry->editor_flags});
    }
    return kept;
}

void sk_world_restore_flags(SkWorld *world, SkKeptFlagList *kept)
{
    for (size_t i = 0; i < kept->count; i++)
        sk_world_set_flag(world, kept->items[i].id, kept->items[i].flags, true);
    SK_RELEASE(kept);
}

void sk_world_reload(SkWorld *world, const SkScene *scene)
{
    SkKeptFlagList kept = sk_world_keep_flags(world);
    SkScene *copy = sk_scene_clone(scene);
    stop(world);
    *world = (SkWorld){.def = world->def, .preview = world->preview, .watch = world->watch};
    start(world, copy, sk_systems);
    sk_world_restore_flags(world, &kept);
}

SkReport *sk_world_messages(SkWorld *world)
{
    return &world->messages;
}

SkLog *sk_world_log(const SkWorld *world)
{
    return world->def.log;
}

void sk_world_flush_messages(SkWorld *world, SkSubsystem subsystem)
{
    if (world->def.log && world->messages.problems.count)
        sk_log_flush_report(world->def.log, subsystem, &world->messages);
}

void sk_world_set_watch(SkWorld *world, SkWorldWatch *watch)
{
    world->watch = watch;
}

SkWorldWatch *sk_world_watch(const SkWorld *world)
{
    return world->watch;
}

const char *sk_world_settings_folder(const SkWorld *world)
{
    return world->def.mode == SK_WORLD_PLAYING ? world->def.settings_folder : NULL;
}

SkScene *sk_world_scene(SkWorld *world)
{
    return world->scene;
}

SkAssets *sk_world_assets(SkWorld *world)
{
    return world->def.assets;
}

SkJobs *sk_world_jobs(SkWorld *world)
{
    return world->def.jobs;
}

void sk_world_note_edit(SkWorld *world)
{
    world->is_list_current = false;
    if (world->is_stepping)
        return;
    world->animated = 0;
    if (world->step_count > 0)
        world->is_exact = false;
}

void sk_world_finish_loading(SkWorld *world)
{
    sk_world_request_assets(world);
    while (sk_assets_progress(world->def.assets).pending > 0) {
        sk_assets_finish(world->def.assets);
        sk_world_request_assets(world);
    }
}

void sk_world_check(SkWorld *world, SkReport *report)
{
    sk_world_settle(world);
    for (SkId id = sk_scene_next_object(world->scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(world->scene, id)) {
        sk_world_check_rider(world, id, report);
        for (SkItemWalk walk = sk_items_of(world, id.index); sk_items_next(&walk);) {
            if (walk.system->check)
                walk.system->check(world, walk.item, report);
        }
    }
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkSystem *system = world->runners.items[i].system;
        if (!system->target && system->check)
            system->check(world, NULL, report);
    }
}

SkWorldMode sk_world_mode(const SkWorld *world)
{
    return world->def.mode;
}

SkPreview sk_world_preview(const SkWorld *world)
{
    return world->def.mode == SK_WORLD_EDITING ? world->preview : (SkPreview){.simulates = true};
}

static void follow_preview(SkWorld *world, SkPreview before)
{
    SkPreview now = sk_world_preview(world);
    if (now.rest_pose == before.rest_pose && now.no_particles == before.no_particles &&
        now.simulates == before.simulates)
        return;
    sk_world_note_edit(world);
    for (size_t i = 0; i < world->entries.count; i++) {
        if (world->entries.items[i].systems)
            sk_world_queue_refresh(world, &world->entries.items[i]);
    }
}

void sk_world_set_preview(SkWorld *world, SkPreview preview)
{
    SkPreview before = sk_world_preview(world);
    world->preview = preview;
    follow_preview(world, before);
}

void sk_world_set_mode(SkWorld *world, SkWorldMode mode)
{
    SkPreview before = sk_world_preview(world);
    world->def.mode = mode;
    follow_preview(world, before);
    for (size_t i = 0; i < world->entries.count; i++) {
        if (world->entries.items[i].editor_flags)
            sk_world_spread_flags(world, world->entries.items[i].id);
    }
}

void sk_world_set_flag(SkWorld *world, SkId id, SkEditorFlag flag, bool on)
{
    SkEntry *entry = sk_world_entry(world, id);
    if (!entry)
        return;
    entry->editor_flags = on ? entry->editor_flags | flag : entry->editor_flags & ~flag;
    sk_world_spread_flags(world, id);
}

uint32_t sk_world_draw_flags(SkWorld *world, SkId id)
{
    const SkEntry *entry = sk_world_entry(world, id);
    return entry ? entry->draw_flags : SK_DRAW_HIDDEN;
}

bool sk_world_is_shown(SkWorld *world, SkId id)
{
    sk_world_settle(world);
    return !(sk_world_draw_flags(world, id) & SK_DRAW_HIDDEN);
}
