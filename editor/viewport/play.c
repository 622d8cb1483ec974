#include "editor/viewport/play.h"

#include "editor/model/debug/debugger.h"
#include "editor/model/properties.h"
#include "game/actors/player.h"
#include "scene/copy.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"

/* The same object in another scene. Ids will not do, since both scenes may have made new ones. */
static SkId twin_in(const SkScene *other, const SkScene *scene, SkId id)
{
    return sk_scene_has(scene, id) ? sk_scene_find_key(other, sk_scene_key(scene, id)) : SK_NO_ID;
}

static bool is_part(const SkScene *scene, SkId id)
{
    return !sk_id_is_none(sk_part_instance(scene, id));
}

/* Listing. */

static void note(EdPlay *play, EdPlayChangeKind kind, const char *key, const SkProperty *property,
                 char *description)
{
    SK_PUSH(&play->changes, (EdPlayChange){kind, sk_strdup(key), property, description, true});
}

/* Notes the tops of what `scene` has and `other` lacks. */
static void note_unmatched(EdPlay *play, EdPlayChangeKind kind, const SkScene *scene,
                           const SkScene *other)
{
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        SkId parent = sk_scene_parent(scene, id);
        bool is_top = sk_id_is_none(parent) || !sk_id_is_none(twin_in(other, scene, parent));
        if (is_top && !is_part(scene, id) && !sk_is_stand_in(scene, id) &&
            sk_id_is_none(twin_in(other, scene, id)))
            note(play, kind, sk_scene_key(scene, id), NULL,
                 sk_format("%s %s", kind == ED_PLAY_ADDED ? "Add" : "Delete",
                           sk_scene_name(scene, id)));
    }
}

static bool is_pose_row(const SkProperty *row)
{
    return sk_property_is(row, SK_ROW_BONE) || sk_property_is(row, SK_ROW_POSITION) ||
           sk_property_is(row, SK_ROW_ROTATION) || sk_property_is(row, SK_ROW_SCALE);
}

static void note_differences(EdPlay *play, SkId id, SkId twin)
{
    const SkScene *scene = ed_scene(play->editor);
    const SkScene *ending = play->ending;
    const char *key = sk_scene_key(scene, id);
    const char *name = sk_scene_name(scene, id);
    SkId parent = sk_scene_parent(ending, twin);
    bool has_moved =
        !sk_equal(sk_scene_key(scene, sk_scene_parent(scene, id)), sk_scene_key(ending, parent));
    if (has_moved)
        note(play, ED_PLAY_MOVED, key, NULL,
             sk_id_is_none(parent)
                 ? sk_format("Move %s to the top", name)
                 : sk_format("Move %s under %s", name, sk_scene_name(ending, parent)));

    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (sk_property_is(row, SK_ROW_PARENT) || row == sk_instance_overrides_row() ||
            (has_moved && is_pose_row(row)))
            continue;
        SkValue value = sk_scene_get(ending, twin, row);
        if (sk_value_equal(row, sk_scene_get(scene, id, row), value))
            continue;
        SkText text = {0};
        sk_text_printf(&text, "%s: %s = ", name, row->label);
        ed_describe_value(ending, row, value, &text);
        note(play, ED_PLAY_SET, key, row, sk_text_take(&text));
    }
}

static void list_changes(EdPlay *play)
{
    const SkScene *scene = ed_scene(play->editor);
    note_unmatched(play, ED_PLAY_ADDED, play->ending, scene);
    for (SkId twin = sk_scene_next_object(play->ending, SK_NO_ID); !sk_id_is_none(twin);
         twin = sk_scene_next_object(play->ending, twin)) {
        SkId id = twin_in(scene, play->ending, twin);
        if (!sk_id_is_none(id))
            note_differences(play, id, twin);
    }
    note_unmatched(play, ED_PLAY_DELETED, scene, play->ending);
}

/* The world's copy, with each node where the game has taken it. */
static SkScene *capture(SkWorld *world)
{
    const float tolerance = 1e-3F;
    SkScene *ending = sk_scene_clone(sk_world_scene(world));
    SkPoses poses = sk_world_poses(world);
    for (SkId id = sk_scene_walk(ending, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(ending, id, SK_NO_ID)) {
        mat4s running = sk_world_matrix(world, id);
        mat4s authored = sk_scene_world_matrix(ending, &poses, id);
        float gap = 0;
        for (int i = 0; i < 4; i++)
            gap += glms_vec4_distance(running.col[i], authored.col[i]) /
                   (1 + glms_vec4_norm(authored.col[i]) / 100);
        if (gap > tolerance)
            sk_scene_set_world_matrix(ending, &poses, id, running, NULL);
    }
    return ending;
}

/* Starting and stopping. */

static void restart_world(EdPlay *play, SkWorldMode mode)
{
    play->is_playing = mode == SK_WORLD_PLAYING;
    sk_world_set_mode(ed_world(play->editor), mode);
    sk_world_reload(ed_world(play->editor), ed_scene(play->editor));
    ed_debugger_follow_play(ed_debugger(play->editor));
}

void ed_play_start(EdPlay *play)
{
    ed_interrupt_gesture(play->editor);
    ed_play_forget(play);
    play->start_state = sk_history_state(ed_history(play->editor));
    restart_world(play, SK_WORLD_PLAYING);
}

/* Serials only rise, so the steps up to the start's are those made before it. If the author undid
 * some of them and then edited, the rest are as near to the start as the history can get. */
static size_t start_position(const EdPlay *play)
{
    const SkHistory *history = ed_history(play->editor);
    size_t position = sk_history_step_count(history);
    while (position > 0 && sk_history_step(history, position - 1)->serial > play->start_state)
        position--;
    return position;
}

void ed_play_stop(EdPlay *play)
{
    ed_interrupt_gesture(play->editor);
    sk_world_set_blend(ed_world(play->editor), 1);
    /* Another scene has nothing to offer this one. */
    play->ending = sk_world_has_changed_scene(ed_world(play->editor))
                       ? sk_scene_clone(ed_scene(play->editor))
                       : capture(ed_world(play->editor));
    restart_world(play, SK_WORLD_EDITING);
    ed_jump_in_history(play->editor, start_position(play));
    list_changes(play);
    if (play->changes.count == 0)
        ed_play_forget(play);
}

void ed_play_forget(EdPlay *play)
{
    for (size_t i = 0; i < play->changes.count; i++) {
        free(play->changes.items[i].key);
        free(play->changes.items[i].description);
    }
    SK_RELEASE(&play->changes);
    sk_scene_destroy(play->ending);
    play->ending = NULL;
}

/* Keeping. */

typedef struct Keeper {
    SkScene *scene;
    const SkScene *ending;
    SkId *copies; /* By the ending's slot: what has been made for the objects that play added. */
    SkError *err;
} Keeper;

static SkId kept_id(const Keeper *keeper, SkId in_ending)
{
    SkId twin = twin_in(keeper->scene, keeper->ending, in_ending);
    return sk_id_is_none(twin) && !sk_id_is_none(in_ending) ? keeper->copies[in_ending.index]
                                                            : twin;
}

static bool keep_value(const Keeper *keeper, SkId id, SkId source, const SkProperty *row)
{
    SkValue value = sk_scene_get(keeper->ending, source, row);
    if (row->type == SK_TYPE_OBJECT)
        value.object = kept_id(keeper, value.object);
    return sk_scene_set(keeper->scene, id, row, value, keeper->err);
}

static bool find_place(const Keeper *keeper, SkId source, SkPlace *place)
{
    SkId parent = sk_scene_parent(keeper->ending, source);
    *place = sk_scene_end_of(keeper->scene, kept_id(keeper, parent));
    if (!sk_id_is_none(parent) && sk_id_is_none(place->parent))
        return sk_fail(keeper->err, "'%s' needs its parent '%s', which is not in the scene",
                       sk_scene_name(keeper->ending, source),
                       sk_scene_name(keeper->ending, parent));
    return true;
}

static bool keep_addition(const Keeper *keeper, SkId source)
{
    SkIdList roots = {&source, 1, 1};
    SkIdList copies = {0};
    SkCopy copy = {.source = keeper->ending, .roots = &roots};
    bool ok = find_place(keeper, source, &copy.place) &&
              sk_scene_copy(keeper->scene, &copy, &copies, keeper->err);
    SkId made = ok ? copies.items[0] : SK_NO_ID;
    for (SkId id = source; !sk_id_is_none(id) && !sk_id_is_none(made);) {
        keeper->copies[id.index] = made;
        made = sk_scene_walk(keeper->scene, made, copies.items[0]);
        id = sk_scene_walk(keeper->ending, id, source);
    }
    /* A node that was there before has come along with its new parent: the copy must go, since
     * the node itself moves in a change of its own. */
    for (SkId id = source; ok && !sk_id_is_none(id);) {
        bool is_old = !sk_id_is_none(twin_in(keeper->scene, keeper->ending, id));
        if (is_old)
            ok = sk_scene_delete(keeper->scene, keeper->copies[id.index], keeper->err);
        id = (is_old ? sk_scene_walk_past : sk_scene_walk)(keeper->ending, id, source);
    }
    SK_RELEASE(&copies);
    return ok;
}

static bool keep_move(const Keeper *keeper, SkId id, SkId source)
{
    SkPlace place;
    bool ok =
        find_place(keeper, source, &place) &&
        (sk_id_equal(place.previous, id) || sk_scene_move(keeper->scene, id, place, keeper->err));
    for (size_t i = 0; ok && i < SK_NODE_ROW_COUNT; i++) {
        const SkProperty *row = sk_target_property(sk_scene_target(keeper->scene, id), i);
        ok = !is_pose_row(row) || keep_value(keeper, id, source, row);
    }
    return ok;
}

static bool keep_change(const Keeper *keeper, const EdPlayChange *change)
{
    SkId id = sk_scene_find_key(keeper->scene, change->key);
    SkId source = sk_scene_find_key(keeper->ending, change->key);
    if (change->kind == ED_PLAY_ADDED)
        return !sk_id_is_none(id) || keep_addition(keeper, source);
    if (sk_id_is_none(id))
        return true;
    if (change->kind == ED_PLAY_DELETED)
        return sk_scene_delete(keeper->scene, id, keeper->err);
    if (change->kind == ED_PLAY_MOVED)
        return keep_move(keeper, id, source);
    return keep_value(keeper, id, source, change->property);
}

bool ed_play_keep(EdPlay *play, SkError *err)
{
    if (!play->ending)
        return true;
    EdGesture gesture = ed_gesture_begin(play->editor, "Keep changes from play");
    Keeper keeper = {ed_scene(play->editor), play->ending,
                     SK_NEW(SkId, sk_scene_slot_count(play->ending)), err};
    bool ok = true;
    for (size_t i = 0; ok && i < play->changes.count; i++)
        ok = !play->changes.items[i].is_chosen || keep_change(&keeper, &play->changes.items[i]);
    free(keeper.copies);
    if (ok)
        ed_play_forget(play);
    return ed_gesture_end(play->editor, gesture, ok);
}
