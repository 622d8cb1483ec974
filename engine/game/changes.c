/* What a game does to the scene itself, and how a reset takes it back. */
#include "game/sound/sounds.h"
#include "game/world_state.h"
#include "scene/copy.h"
#include "scene/loose.h"

SkScene *sk_world_clone_without_running(const SkWorld *world)
{
    SkScene *clone = sk_scene_clone(world->scene);
    for (size_t i = 0; i < world->entries.count; i++) {
        const SkEntry *entry = &world->entries.items[i];
        for (const SkAuthored *row = entry->authored; row; row = row->next)
            sk_property_write(row->property, (void *)sk_scene_data(clone, entry->id, entry->target),
                              row->value);
    }
    return clone;
}

void sk_world_begin_changes(SkWorld *world)
{
    if (world->authored_scene)
        return;
    world->authored_scene = sk_world_clone_without_running(world);
    sk_scene_loosen(world->scene);
}

static void follow_file(SkWorld *world)
{
    free(world->folder);
    world->folder = sk_scene_folder(world->scene);
}

void sk_world_undo_changes(SkWorld *world)
{
    SkScene *authored = world->authored_scene;
    if (!authored)
        return;
    world->authored_scene = NULL;
    world->has_changed_scene = false;
    SkKeptFlagList flags = sk_world_keep_flags(world);
    sk_scene_become(world->scene, authored);
    follow_file(world);
    sk_world_restore_flags(world, &flags);
}

bool sk_world_change_scene(SkWorld *world, SkScene *next, SkError *err)
{
    sk_world_begin_changes(world);
    world->has_changed_scene = true;
    sk_sounds_leave_scene(world);
    sk_scene_clear(world->scene);
    sk_scene_set_file(world->scene, sk_scene_file(next));
    follow_file(world);
    if (world->follower.changes_scene)
        world->follower.changes_scene(world->follower.user);
    sk_scene_loosen(next);
    bool ok = sk_scene_copy(world->scene, &(SkCopy){.source = next, .keeps_keys = true}, NULL, err);
    sk_scene_destroy(next);
    return ok;
}

bool sk_world_has_changed_scene(const SkWorld *world)
{
    return world->has_changed_scene;
}

static void mirror(SkWorld *world, const SkScene *source, const SkChange *change)
{
    if (change->kind == SK_CHANGE_CREATE && sk_scene_reserves(world->scene, change->object))
        sk_world_reset(world);
    /* Otherwise an edit to the very value that is running would pass for no change. */
    if (change->kind == SK_CHANGE_SET)
        sk_world_clear_running(world, change->object, change->property);
    if (!world->authored_scene) {
        sk_scene_mirror(world->scene, source, change);
        return;
    }
    sk_scene_mirror(world->authored_scene, source, change);
    sk_world_note_edit(world);
    if (!world->has_changed_scene)
        sk_scene_mirror_loosely(world->scene, source, change);
}

void sk_world_mirror(const SkScene *source, const SkChange *change, void *world)
{
    mirror(world, source, change);
}
