/* Making keys from the values of properties. */
#include "editor/model/internal/rows.h"
#include "editor/model/log.h"
#include "editor/model/selection.h"
#include "editor/viewport/animation/state.h"
#include "game/curves/curves.h"
#include "game/curves/keys.h"
#include "scene/list.h"
#include "scene/prefab.h"
#include "scene/variables.h"

#include <math.h>

static const SkCurveObject *curve_of(const EdAnimator *animator, SkId id)
{
    return sk_scene_data(ed_scene(animator->editor), id, &sk_curve_target);
}

/* Appends this clip's curves that run on time and drive the object, or with none a selected one. */
static void find_curves(EdAnimator *animator, SkId object, SkIdList *curves)
{
    const SkScene *scene = ed_scene(animator->editor);
    for (SkId id = sk_scene_first_of(scene, &sk_curve_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        const SkCurveObject *curve = curve_of(animator, id);
        SkId subject = sk_curve_target.owner(curve);
        bool is_wanted = sk_id_is_none(object) ? ed_is_selected(animator->editor, subject)
                                               : sk_id_equal(subject, object);
        if (is_wanted && !curve->input && ed_is_in_clip(animator, curve))
            SK_PUSH(curves, id);
    }
}

static const SkIdList *selection_curves(EdAnimator *animator)
{
    if (!animator->has_selection_curves) {
        animator->selection_curves.count = 0;
        find_curves(animator, SK_NO_ID, &animator->selection_curves);
    }
    animator->has_selection_curves = true;
    return &animator->selection_curves;
}

static bool is_same_row(const SkSocket *a, const SkSocket *b)
{
    return sk_id_equal(a->object, b->object) && a->row == b->row && sk_equal(a->bone, b->bone);
}

SkId ed_curve_for(EdAnimator *animator, SkSocket socket, SkError *err)
{
    SkScene *scene = ed_scene(animator->editor);
    SkIdList curves = {0};
    find_curves(animator, socket.object, &curves);
    SkId id = SK_NO_ID;
    for (size_t i = 0; i < curves.count; i++) {
        SkSocket output = ed_curve_output(scene, curves.items[i]);
        if (is_same_row(&output, &socket) && output.component == socket.component)
            id = curves.items[i];
    }
    SK_RELEASE(&curves);
    if (!sk_id_is_none(id))
        return id;
    id = sk_scene_add(scene, &sk_curve_target, NULL, SK_NO_ID, err);
    SkTuple drives = sk_socket_tuple(&socket);
    char *name = sk_format("%s %s", socket.bone ? socket.bone : sk_scene_name(scene, socket.object),
                           socket.row->name);
    bool ok = !sk_id_is_none(id) &&
              sk_scene_set_named(scene, id, "name", (SkValue){.text = name}, err) &&
              sk_scene_set_tuple(scene, id, sk_curve_row(SK_CURVE_DRIVES), &drives, err) &&
              sk_scene_set_named(scene, id, "clip", (SkValue){.object = animator->clip}, err);
    free(name);
    return ok ? id : SK_NO_ID;
}

SkList ed_entries_copy(const SkScene *scene, SkId object, const SkProperty *row)
{
    const SkList *list = sk_scene_get(scene, object, row).list;
    SkList copy = {0};
    for (size_t i = 0; i < sk_list_count(list); i++)
        sk_list_add(&copy, &list->items[i]);
    return copy;
}

static void remove_entry(SkList *list, size_t index)
{
    if (index >= list->count)
        return;
    SkList removed = {0};
    SK_PUSH(&removed, list->items[index]);
    SK_REMOVE(list, index);
    sk_list_release(&removed);
}

size_t ed_entries_put(SkList *list, const SkProperty *row, const SkTuple *entry)
{
    size_t place = sk_list_place(row, list, entry);
    sk_list_add(list, entry);
    sk_list_move_last(list, place);
    if (row == sk_curve_row(SK_CURVE_KEYS) && place > 0 &&
        list->items[place - 1].cells[0].number == list->items[place].cells[0].number)
        remove_entry(list, --place);
    return place;
}

SkCurveKey ed_key_on_curve(const SkCurve *curve, float input)
{
    SkCurveKey key = {.input = input, .segment = curve->keys.items[0].segment};
    for (size_t i = 0; i < curve->keys.count && curve->keys.items[i].input <= input; i++) {
        if (curve->keys.items[i].input == input)
            return curve->keys.items[i];
        key.segment = curve->keys.items[i].segment;
    }
    sk_curve_sample(curve, input, key.values);
    return key;
}

/* The key that is nearer to the playhead than any other step is, or NULL. */
static const SkTuple *key_at_playhead(const EdAnimator *animator, SkId curve)
{
    const SkList *keys = curve_of(animator, curve)->keys;
    for (size_t i = 0; i < sk_list_count(keys); i++) {
        if (fabs(keys->items[i].cells[0].number - ed_animator_time(animator)) < SK_STEP_SECONDS / 2)
            return &keys->items[i];
    }
    return NULL;
}

/* `channels` is for a curve that has no keys yet. Gives how many it has, or 0 on failure. */
static int key_curve(EdAnimator *animator, SkId id, int channels, const float *numbers,
                     const float *before, SkError *err)
{
    SkScene *scene = ed_scene(animator->editor);
    const SkProperty *row = sk_curve_row(SK_CURVE_KEYS);
    SkSocket output = ed_curve_output(scene, id);
    const SkTuple *here = key_at_playhead(animator, id);
    float time = here ? (float)here->cells[0].number : ed_animator_time(animator);
    SkList list = ed_entries_copy(scene, id, row);
    SkCurve curve = {0};
    sk_curve_read_keys(&curve, &list);
    SkCurveKey key = {.segment = sk_property_holds_floats(output.row) ? SK_SEGMENT_BEZIER
                                                                      : SK_SEGMENT_STEP};
    if (list.count) {
        key = ed_key_on_curve(&curve, time);
        channels = curve.channels;
    } else if (before && time > 0) {
        memcpy(key.values, before + output.component, (size_t)channels * sizeof(float));
        SkTuple first = sk_key_tuple(&key, channels);
        ed_entries_put(&list, row, &first);
    }
    key.input = time;
    for (int i = 0; i < channels && output.component + i < sk_property_components(output.row); i++)
        key.values[i] = numbers[output.component + i];
    SkTuple entry = sk_key_tuple(&key, channels);
    ed_entries_put(&list, row, &entry);
    bool ok = sk_scene_set(scene, id, row, (SkValue){.list = &list}, err);
    sk_list_release(&list);
    sk_curve_release(&curve);
    return ok ? channels : 0;
}

/* A bit for each component of the row. */
static unsigned components_of(const EdAnimator *animator, SkId id, const SkSocket *output)
{
    const SkList *keys = curve_of(animator, id)->keys;
    return ((1U << (sk_list_count(keys) ? sk_key_channels(keys->items) : 1)) - 1)
           << output->component;
}

/* A row with no curve gets one for all its components. Otherwise only what has changed is keyed,
 * and a component that has no curve gets its own. */
bool ed_put_key(EdAnimator *animator, SkSocket socket, const float *numbers, const float *before,
                SkError *err)
{
    int count = sk_property_components(socket.row);
    unsigned changed = 0;
    for (int i = 0; i < count; i++)
        changed |= (unsigned)(!before || numbers[i] != before[i]) << i;
    SkIdList curves = {0};
    find_curves(animator, socket.object, &curves);
    unsigned covered = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < curves.count; i++) {
        SkSocket output = ed_curve_output(ed_scene(animator->editor), curves.items[i]);
        unsigned own =
            is_same_row(&output, &socket) ? components_of(animator, curves.items[i], &output) : 0;
        covered |= own;
        if (own & changed)
            ok = key_curve(animator, curves.items[i], 1, numbers, before, err) > 0;
    }
    SK_RELEASE(&curves);
    int channels = covered ? 1 : count;
    unsigned wanted = covered ? (before ? changed & ~covered : 0) : changed != 0;
    for (socket.component = 0; ok && socket.component < count; socket.component++) {
        if (!(wanted >> socket.component & 1))
            continue;
        SkId id = ed_curve_for(animator, socket, err);
        ok = !sk_id_is_none(id) && key_curve(animator, id, channels, numbers, before, err) > 0;
    }
    return ok;
}

/* Properties. */

static bool can_key(const EdAnimator *animator, SkId id, const SkProperty *row)
{
    const SkTarget *target = sk_scene_target(ed_scene(animator->editor), id);
    return row && sk_property_is_numeric(row) && !sk_row_is_variable(row) &&
           target != &sk_curve_target && target != &sk_clip_target &&
           !ed_viewport_play(animator->viewport)->is_playing;
}

static SkValue shown_value(const EdAnimator *animator, SkId id, const SkProperty *row)
{
    SkWorld *world = ed_world(animator->editor);
    sk_world_settle(world);
    return sk_scene_get(sk_world_scene(world), id, row);
}

static void numbers_of(const SkProperty *row, SkValue value, float *numbers)
{
    for (int i = 0; i < sk_property_components(row); i++)
        numbers[i] = sk_value_number(row, value, i);
}

static EdKeyState state_of(EdAnimator *animator, SkId id, const SkProperty *row)
{
    if (!can_key(animator, id, row))
        return ED_KEY_IMPOSSIBLE;
    const SkIdList *curves = selection_curves(animator);
    EdKeyState state = ED_KEY_UNANIMATED;
    for (size_t i = 0; i < curves->count && state != ED_KEY_HERE; i++) {
        if (!sk_id_equal(sk_curve_target.owner(curve_of(animator, curves->items[i])), id))
            continue;
        SkSocket output = ed_curve_output(ed_scene(animator->editor), curves->items[i]);
        if (is_same_row(&output, &(SkSocket){.object = id, .row = row}))
            state = key_at_playhead(animator, curves->items[i]) ? ED_KEY_HERE : ED_KEY_BETWEEN;
    }
    return state;
}

EdKeyState ed_key_state(EdAnimator *animator, const SkProperty *row)
{
    return state_of(animator, ed_primary(animator->editor), row);
}

static void pause_clock(EdAnimator *animator)
{
    EdTimeline *timeline = ed_viewport_timeline(animator->viewport);
    if (timeline->is_running)
        ed_timeline_pause(timeline);
}

static bool key_as_shown(EdAnimator *animator, SkId id, const SkProperty *row, SkError *err)
{
    float numbers[SK_MAX_COMPONENTS] = {0};
    numbers_of(row, shown_value(animator, id, row), numbers);
    return ed_put_key(animator, (SkSocket){.object = id, .row = row}, numbers, NULL, err);
}

static bool unkey(EdAnimator *animator, SkId id, const SkProperty *row, SkError *err)
{
    SkScene *scene = ed_scene(animator->editor);
    SkIdList curves = {0};
    find_curves(animator, id, &curves);
    bool ok = true;
    for (size_t i = 0; ok && i < curves.count; i++) {
        SkId curve = curves.items[i];
        SkSocket output = ed_curve_output(scene, curve);
        const SkTuple *key = key_at_playhead(animator, curve);
        if (!key || !is_same_row(&output, &(SkSocket){.object = id, .row = row}))
            continue;
        SkList list = ed_entries_copy(scene, curve, sk_curve_row(SK_CURVE_KEYS));
        remove_entry(&list, (size_t)(key - curve_of(animator, curve)->keys->items));
        ok = list.count ? sk_scene_set_named(scene, curve, "key", (SkValue){.list = &list}, err)
                        : sk_scene_delete(scene, curve, err);
        sk_list_release(&list);
    }
    SK_RELEASE(&curves);
    return ok;
}

bool ed_toggle_key(EdAnimator *animator, const SkProperty *row, SkError *err)
{
    EdEditor *editor = animator->editor;
    bool removes = ed_key_state(animator, row) == ED_KEY_HERE;
    char *label = sk_format("%s %s", removes ? "Remove Key of" : "Key", row->label);
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    pause_clock(animator);
    bool ok = true;
    for (size_t i = 0; ok && i < ed_selection(editor)->count; i++) {
        SkId id = ed_selection(editor)->items[i];
        const SkProperty *own = ed_matching_row(sk_scene_target(ed_scene(editor), id), row);
        if (can_key(animator, id, own))
            ok = (removes ? unkey : key_as_shown)(animator, id, own, err);
    }
    return ed_gesture_end(editor, gesture, ok);
}

static bool key_object(EdAnimator *animator, SkId id, SkError *err)
{
    const SkTarget *target = sk_scene_target(ed_scene(animator->editor), id);
    bool ok = true;
    for (size_t i = 0; ok && i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        bool is_pose = target->is_node && (i == SK_ROW_POSITION || i == SK_ROW_ROTATION);
        if (is_pose || state_of(animator, id, row) > ED_KEY_UNANIMATED)
            ok = key_as_shown(animator, id, row, err);
    }
    return ok;
}

bool ed_key_selection(EdAnimator *animator, SkError *err)
{
    EdEditor *editor = animator->editor;
    EdGesture gesture = ed_gesture_begin(editor, "Key");
    pause_clock(animator);
    SkBone bone = ed_animator_bone(animator);
    if (bone.name) {
        const SkTarget *mesh = sk_scene_target(ed_scene(editor), bone.mesh);
        SkBoneOffset offset = sk_world_bone_offset(ed_world(editor), bone.mesh, bone.index);
        SkSocket socket = {bone.mesh, sk_target_property(mesh, SK_ROW_ROTATION), 0, bone.name};
        return ed_gesture_end(editor, gesture,
                              ed_put_key(animator, socket, offset.rotation.raw, NULL, err));
    }
    bool ok = true;
    for (size_t i = 0; ok && i < ed_selection(editor)->count; i++)
        ok = key_object(animator, ed_selection(editor)->items[i], err);
    return ed_gesture_end(editor, gesture, ok);
}

/* Edits that become keys. For the length of the gesture the scene holds the value that is shown, so
 * that a drag or a typed sum starts from it. */

static void watch_object(EdAnimator *animator, SkId id, bool watches_all)
{
    SkScene *scene = ed_scene(animator->editor);
    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (state_of(animator, id, row) < (watches_all ? ED_KEY_UNANIMATED : ED_KEY_BETWEEN))
            continue;
        pause_clock(animator);
        bool is_part = !sk_id_is_none(sk_part_instance(scene, id));
        SK_PUSH(&animator->watched,
                (EdWatchedRow){id, row, sk_scene_get(scene, id, row),
                               shown_value(animator, id, row),
                               is_part && sk_part_is_overridden(scene, id, row)});
    }
}

static void begin_watching(void *user)
{
    EdAnimator *animator = user;
    EdEditor *editor = animator->editor;
    bool watches_all = ed_viewport_option(animator->viewport, ED_OPTION_AUTO_KEY);
    animator->watched.count = 0;
    if (!watches_all && selection_curves(animator)->count == 0)
        return;
    for (size_t i = 0; i < ed_selection(editor)->count; i++)
        watch_object(animator, ed_selection(editor)->items[i], watches_all);
    for (size_t i = 0; i < animator->watched.count; i++) {
        const EdWatchedRow *watched = &animator->watched.items[i];
        if (!sk_value_equal(watched->row, watched->authored, watched->shown))
            sk_scene_set(ed_scene(editor), watched->object, watched->row, watched->shown, NULL);
    }
}

static bool key_watched(EdAnimator *animator, const EdWatchedRow *watched, SkError *err)
{
    SkScene *scene = ed_scene(animator->editor);
    SkId id = watched->object;
    const SkProperty *row = watched->row;
    if (!sk_scene_has(scene, id))
        return true;
    SkValue value = sk_scene_get(scene, id, row);
    bool was_plain_part = !sk_id_is_none(sk_part_instance(scene, id)) && !watched->was_overridden;
    if (was_plain_part && sk_part_is_overridden(scene, id, row))
        sk_part_revert(scene, id, row, NULL);
    else if (!sk_value_equal(row, value, watched->authored))
        sk_scene_set(scene, id, row, watched->authored, NULL);
    if (sk_value_equal(row, value, watched->shown))
        return true;
    float numbers[SK_MAX_COMPONENTS] = {0};
    float before[SK_MAX_COMPONENTS] = {0};
    numbers_of(row, value, numbers);
    numbers_of(row, watched->shown, before);
    return ed_put_key(animator, (SkSocket){.object = id, .row = row}, numbers, before, err);
}

static void finish_watching(void *user)
{
    EdAnimator *animator = user;
    for (size_t i = 0; i < animator->watched.count; i++) {
        SkError err = {0};
        if (!key_watched(animator, &animator->watched.items[i], &err))
            ed_log(animator->editor, ED_MESSAGE_ERROR, "no key was made: %s", err.message);
    }
    animator->watched.count = 0;
}

void ed_keying_start(EdAnimator *animator)
{
    ed_set_keyer(animator->editor, (EdKeyer){begin_watching, finish_watching, animator});
}
