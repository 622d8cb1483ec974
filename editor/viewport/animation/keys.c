/* The selected keys, and what can be done with them. */
#include "game/curves/keys.h"
#include "editor/viewport/animation/state.h"
#include "game/curves/clips.h"
#include "scene/list.h"

#include <math.h>

/* Seconds: the least that trimming leaves of a take. */
#define SHORTEST_TAKE 0.05F

static bool is_curve(const EdKeySet *set)
{
    return set->row == sk_curve_row(SK_CURVE_KEYS);
}

/* NULL once its object is gone. */
static const SkList *entries_of(const EdAnimator *animator, const EdKeySet *set)
{
    const SkScene *scene = ed_scene(animator->editor);
    return sk_scene_has(scene, set->object) ? sk_scene_get(scene, set->object, set->row).list
                                            : NULL;
}

static unsigned selected_in(const EdKeySet *set, size_t entry)
{
    return set && entry < set->channels.count ? set->channels.items[entry] : 0;
}

static EdKeySet *find_set(const EdAnimator *animator, const EdTrack *track)
{
    for (size_t i = 0; i < animator->sets.count; i++) {
        EdKeySet *set = &animator->sets.items[i];
        if (sk_id_equal(set->object, track->object) && set->row == track->row)
            return set;
    }
    return NULL;
}

static void drop_starts(EdAnimator *animator)
{
    for (size_t i = 0; i < animator->sets.count; i++) {
        EdKeySet *set = &animator->sets.items[i];
        sk_value_release(set->row, set->start);
        free(set->start_channels);
        set->start.list = NULL;
        set->start_channels = NULL;
    }
}

void ed_key_sets_release(EdAnimator *animator)
{
    drop_starts(animator);
    for (size_t i = 0; i < animator->sets.count; i++)
        SK_RELEASE(&animator->sets.items[i].channels);
    SK_RELEASE(&animator->sets);
}

/* Selecting. */

unsigned ed_key_selected(const EdAnimator *animator, const EdTrack *track, size_t entry)
{
    return selected_in(find_set(animator, track), entry);
}

void ed_key_select(EdAnimator *animator, const EdTrack *track, size_t entry, unsigned channels)
{
    EdKeySet *set = find_set(animator, track);
    if (!set) {
        SK_PUSH(&animator->sets, (EdKeySet){.object = track->object, .row = track->row});
        set = &SK_LAST(&animator->sets);
    }
    if (entry >= set->channels.count)
        SK_RESIZE(&set->channels, entry + 1);
    set->channels.items[entry] = (uint8_t)channels;
}

void ed_keys_select_all(EdAnimator *animator, bool on)
{
    ed_key_sets_release(animator);
    const EdTrackList *tracks = on ? ed_animator_tracks(animator) : NULL;
    for (size_t i = 0; tracks && i < tracks->count; i++) {
        for (size_t at = sk_list_count(ed_track_entries(animator, &tracks->items[i])); at-- > 0;)
            ed_key_select(animator, &tracks->items[i], at, ED_ALL_CHANNELS);
    }
}

EdKeyBounds ed_keys_bounds(EdAnimator *animator)
{
    EdKeyBounds bounds = {0, INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (size_t i = 0; i < animator->sets.count; i++) {
        const EdKeySet *set = &animator->sets.items[i];
        const SkList *entries = entries_of(animator, set);
        for (size_t at = 0; at < sk_list_count(entries); at++) {
            const SkTuple *entry = &entries->items[at];
            if (!selected_in(set, at))
                continue;
            bounds.count++;
            bounds.first = fminf(bounds.first, (float)entry->cells[0].number);
            bounds.last = fmaxf(bounds.last, (float)entry->cells[0].number);
            for (int channel = 0; is_curve(set) && channel < sk_key_channels(entry); channel++) {
                if (!(selected_in(set, at) >> channel & 1))
                    continue;
                bounds.low = fminf(bounds.low, (float)entry->cells[1 + channel].number);
                bounds.high = fmaxf(bounds.high, (float)entry->cells[1 + channel].number);
            }
        }
    }
    return bounds;
}

/* Drags. */

void ed_keys_begin(EdAnimator *animator, const char *label)
{
    animator->drag = ed_gesture_begin(animator->editor, label);
    drop_starts(animator);
    for (size_t i = 0; i < animator->sets.count; i++) {
        EdKeySet *set = &animator->sets.items[i];
        set->start = sk_value_copy(set->row, (SkValue){.list = entries_of(animator, set)});
        set->start_channels = SK_NEW(uint8_t, sk_list_count(set->start.list) + 1);
        for (size_t at = 0; at < sk_list_count(set->start.list); at++)
            set->start_channels[at] = (uint8_t)selected_in(set, at);
    }
}

bool ed_keys_are_held(const EdAnimator *animator)
{
    return ed_gesture_is_live(animator->editor, animator->drag);
}

void ed_keys_end(EdAnimator *animator, bool commits)
{
    commits = commits && ed_keys_are_held(animator);
    for (size_t i = 0; !commits && i < animator->sets.count; i++) {
        EdKeySet *set = &animator->sets.items[i];
        set->channels.count = 0;
        for (size_t at = 0; at < sk_list_count(set->start.list); at++)
            SK_PUSH(&set->channels, set->start_channels[at]);
    }
    drop_starts(animator);
    ed_gesture_end(animator->editor, animator->drag, commits);
}

/* A selected entry, as it was when the drag began. `key` is NULL unless it is a curve's. */
typedef struct Held {
    EdAnimator *animator;
    const EdKeySet *set;
    size_t index;
    unsigned channels;
    SkCurveKey *key;
    SkTuple *entry;
} Held;

typedef void HeldFn(const Held *held, const void *how);

static void put_selected(EdKeySet *set, SkList *list, const SkTuple *entry, unsigned channels)
{
    size_t count = list->count;
    size_t place = ed_entries_put(list, set->row, entry);
    SK_RESIZE(&set->channels, list->count);
    if (list->count > count)
        memmove(&set->channels.items[place + 1], &set->channels.items[place], count - place);
    set->channels.items[place] = (uint8_t)channels;
}

static void edit_set(EdAnimator *animator, EdKeySet *set, HeldFn *edit, const void *how)
{
    const SkList *start = set->start.list;
    SkCurve curve = {0};
    if (is_curve(set))
        sk_curve_read_keys(&curve, start);
    SkList list = {0};
    for (size_t i = 0; i < start->count; i++) {
        if (!set->start_channels[i])
            sk_list_add(&list, &start->items[i]);
    }
    set->channels.count = 0;
    SK_RESIZE(&set->channels, list.count);
    for (size_t i = 0; i < start->count; i++) {
        SkTuple entry = start->items[i];
        Held held = {
            animator, set, i, set->start_channels[i], is_curve(set) ? &curve.keys.items[i] : NULL,
            &entry};
        if (!held.channels)
            continue;
        edit(&held, how);
        if (held.key)
            entry = sk_key_tuple(held.key, curve.channels);
        put_selected(set, &list, &entry, held.channels);
    }
    /* What is refused, such as an edit of a prefab's curve, stays as it was. */
    sk_scene_set(ed_scene(animator->editor), set->object, set->row, (SkValue){.list = &list}, NULL);
    sk_list_release(&list);
    sk_curve_release(&curve);
}

static void preview(EdAnimator *animator, HeldFn *edit, const void *how)
{
    for (size_t i = 0; ed_keys_are_held(animator) && i < animator->sets.count; i++) {
        if (animator->sets.items[i].start.list)
            edit_set(animator, &animator->sets.items[i], edit, how);
    }
    ed_gesture_preview(animator->editor, animator->drag);
}

static void set_column(const Held *held, size_t column, float number)
{
    const SkProperty *limits = &held->set->row->columns[column];
    sk_entry_set(held->set->row, held->entry, column,
                 (SkValue){.numbers = {glm_clamp(number, limits->min, limits->max)}});
}

static bool is_take(const Held *held)
{
    return held->set->row == sk_clip_row(SK_CLIP_TAKES);
}

static float moved_time(const Held *held, const EdKeyMove *move)
{
    float time = (float)held->entry->cells[0].number;
    if (move->time_scale == 1 && move->time_shift == 0)
        return time;
    double moved =
        move->time_pivot + ((double)time - move->time_pivot) * move->time_scale + move->time_shift;
    int rate = move->snaps ? ed_animator_frame_rate(held->animator) : 0;
    rate = rate ? rate : 10000;
    return (float)(round(moved * rate) / rate);
}

static void move_one(const Held *held, const void *how)
{
    const EdKeyMove *move = how;
    SkCurveKey *key = held->key;
    if (!key) {
        set_column(held, 0, moved_time(held, move));
        if (is_take(held) && move->time_scale != 1)
            set_column(held, SK_TAKE_SPEED,
                       sk_entry_get(held->set->row, held->entry, SK_TAKE_SPEED).numbers[0] /
                           move->time_scale);
        return;
    }
    key->input = moved_time(held, move);
    for (int i = 0; i < SK_CURVE_MAX_CHANNELS; i++) {
        bool is_moved =
            (held->channels >> i & 1) && (move->value_scale != 1 || move->value_shift != 0);
        double value = move->value_pivot +
                       ((double)key->values[i] - move->value_pivot) * move->value_scale +
                       move->value_shift;
        if (is_moved && move->value_step > 0)
            value = round(value / move->value_step) * move->value_step;
        key->values[i] = is_moved ? (float)value : key->values[i];
        for (int side = 0; side < 2; side++)
            key->slopes[side][i] *= (is_moved ? move->value_scale : 1) / move->time_scale;
    }
}

void ed_keys_preview_move(EdAnimator *animator, EdKeyMove move)
{
    preview(animator, move_one, &move);
}

static void take_slopes(SkCurveKey *key)
{
    key->has_slopes = true;
    if (key->segment == SK_SEGMENT_TCB)
        key->segment = SK_SEGMENT_BEZIER;
}

static void turn_one(const Held *held, const void *how)
{
    const EdTangent *tangent = how;
    if (!sk_id_equal(held->set->object, tangent->curve) || held->index != tangent->entry)
        return;
    take_slopes(held->key);
    held->key->slopes[tangent->side][tangent->channel] = tangent->slope;
    if (!tangent->is_broken)
        held->key->slopes[!tangent->side][tangent->channel] = tangent->slope;
    if (tangent->weight > 0)
        held->key->weights[tangent->side] = fminf(tangent->weight, 1);
}

void ed_keys_preview_tangent(EdAnimator *animator, EdTangent tangent)
{
    preview(animator, turn_one, &tangent);
}

typedef struct TakeEdit {
    SkKeySide side;
    float seconds;
} TakeEdit;

static float tidy_seconds(float seconds)
{
    return roundf(seconds * 1000) / 1000;
}

static void trim_one(const Held *held, const void *how)
{
    const TakeEdit *trim = how;
    if (!is_take(held))
        return;
    SkTake take = sk_take_read(ed_world(held->animator->editor), held->entry);
    float spare = fmaxf(take.end - take.start - SHORTEST_TAKE, 0);
    if (trim->side == SK_SIDE_OUT) {
        set_column(held, SK_TAKE_TO,
                   tidy_seconds(take.to + fmaxf(trim->seconds, -spare) * take.speed));
        return;
    }
    float seconds = glm_clamp(trim->seconds, -fminf(take.start, take.from / take.speed), spare);
    set_column(held, SK_TAKE_TIME, tidy_seconds(take.start + seconds));
    set_column(held, SK_TAKE_FROM, tidy_seconds(take.from + seconds * take.speed));
}

void ed_keys_preview_trim(EdAnimator *animator, SkKeySide side, float seconds)
{
    preview(animator, trim_one, &(TakeEdit){side, seconds});
}

static void fade_one(const Held *held, const void *how)
{
    const TakeEdit *fade = how;
    if (!is_take(held))
        return;
    SkTake take = sk_take_read(ed_world(held->animator->editor), held->entry);
    bool is_in = fade->side == SK_SIDE_IN;
    float seconds = is_in ? take.fade_in + fade->seconds : take.fade_out - fade->seconds;
    set_column(held, is_in ? SK_TAKE_FADE_IN : SK_TAKE_FADE_OUT,
               tidy_seconds(fminf(seconds, take.end - take.start)));
}

void ed_keys_preview_fade(EdAnimator *animator, SkKeySide side, float seconds)
{
    preview(animator, fade_one, &(TakeEdit){side, seconds});
}

/* Whole edits. */

static void edit_all(EdAnimator *animator, const char *label, HeldFn *edit, const void *how)
{
    ed_keys_begin(animator, label);
    preview(animator, edit, how);
    ed_keys_end(animator, true);
}

static void set_segment(const Held *held, const void *segment)
{
    if (held->key)
        held->key->segment = *(const SkSegment *)segment;
}

void ed_keys_set_segment(EdAnimator *animator, SkSegment segment)
{
    edit_all(animator, "Interpolation of Keys", set_segment, &segment);
}

static void set_tangents(const Held *held, const void *is_flat)
{
    SkCurveKey *key = held->key;
    if (!key)
        return;
    key->has_slopes = false;
    key->tension = key->continuity = key->bias = 0;
    if (!*(const bool *)is_flat)
        return;
    take_slopes(key);
    for (int i = 0; i < SK_CURVE_MAX_CHANNELS; i++) {
        if (held->channels >> i & 1)
            key->slopes[SK_SIDE_IN][i] = key->slopes[SK_SIDE_OUT][i] = 0;
    }
}

void ed_keys_set_tangents(EdAnimator *animator, bool is_flat)
{
    edit_all(animator, "Tangents of Keys", set_tangents, &is_flat);
}

static SkList entries_where(const EdAnimator *animator, const EdKeySet *set, bool is_selected)
{
    const SkList *entries = entries_of(animator, set);
    SkList list = {0};
    for (size_t i = 0; i < sk_list_count(entries); i++) {
        if ((selected_in(set, i) != 0) == is_selected)
            sk_list_add(&list, &entries->items[i]);
    }
    return list;
}

bool ed_keys_delete(EdAnimator *animator, SkError *err)
{
    SkScene *scene = ed_scene(animator->editor);
    EdGesture gesture = ed_gesture_begin(animator->editor, "Delete Keys");
    bool ok = true;
    for (size_t i = 0; ok && i < animator->sets.count; i++) {
        const EdKeySet *set = &animator->sets.items[i];
        if (!entries_of(animator, set))
            continue;
        SkList rest = entries_where(animator, set, false);
        ok = is_curve(set) && rest.count == 0
                 ? sk_scene_delete(scene, set->object, err)
                 : sk_scene_set(scene, set->object, set->row, (SkValue){.list = &rest}, err);
        sk_list_release(&rest);
    }
    if (ok)
        ed_key_sets_release(animator);
    return ed_gesture_end(animator->editor, gesture, ok);
}

/* Adds the entries, `shift` later, and selects them. */
static bool add_selected(EdAnimator *animator, SkId object, const SkProperty *row,
                         const SkList *entries, float shift, SkError *err)
{
    EdTrack track = {.object = object, .row = row};
    ed_key_select(animator, &track, 0, ed_key_selected(animator, &track, 0));
    EdKeySet *set = find_set(animator, &track);
    SkList list = ed_entries_copy(ed_scene(animator->editor), object, row);
    SK_RESIZE(&set->channels, list.count);
    for (size_t i = 0; i < entries->count; i++) {
        SkTuple entry = entries->items[i];
        double time = entry.cells[0].number + shift;
        double on_step = round(time * SK_STEPS_PER_SECOND) / SK_STEPS_PER_SECOND;
        entry.cells[0].number = fabs(time - on_step) < 1e-4 ? on_step : time;
        put_selected(set, &list, &entry, ED_ALL_CHANNELS);
    }
    bool ok = sk_scene_set(ed_scene(animator->editor), object, row, (SkValue){.list = &list}, err);
    sk_list_release(&list);
    return ok;
}

bool ed_keys_insert(EdAnimator *animator, const EdTrack *track, float input, SkError *err)
{
    SkCurveKey key = ed_key_on_curve(&track->curve, input);
    SkTuple entry = sk_key_tuple(&key, track->curve.channels);
    SkId curve = track->object;
    EdGesture gesture = ed_gesture_begin(animator->editor, "Add Key");
    ed_key_sets_release(animator);
    return ed_gesture_end(animator->editor, gesture,
                          add_selected(animator, curve, sk_curve_row(SK_CURVE_KEYS),
                                       &(SkList){.items = &entry, .count = 1}, 0, err));
}

/* The clipboard. */

void ed_copied_keys_release(EdAnimator *animator)
{
    for (size_t i = 0; i < animator->copied.count; i++) {
        sk_value_release(sk_curve_row(SK_CURVE_DRIVES), animator->copied.items[i].drives);
        sk_list_release(&animator->copied.items[i].entries);
    }
    SK_RELEASE(&animator->copied);
}

void ed_keys_copy(EdAnimator *animator)
{
    const SkProperty *drives = sk_curve_row(SK_CURVE_DRIVES);
    ed_copied_keys_release(animator);
    for (size_t i = 0; i < animator->sets.count; i++) {
        const EdKeySet *set = &animator->sets.items[i];
        EdCopiedKeys copied = {.row = set->row, .entries = entries_where(animator, set, true)};
        if (copied.entries.count == 0)
            continue;
        if (is_curve(set))
            copied.drives = sk_value_copy(
                drives, sk_scene_get(ed_scene(animator->editor), set->object, drives));
        SK_PUSH(&animator->copied, copied);
    }
}

bool ed_keys_can_paste(const EdAnimator *animator)
{
    return animator->copied.count > 0;
}

static SkId paste_target(EdAnimator *animator, const EdCopiedKeys *copied, SkError *err)
{
    const SkScene *scene = ed_scene(animator->editor);
    if (copied->row != sk_curve_row(SK_CURVE_KEYS)) {
        sk_fail(err, "takes and events can be pasted only into a clip");
        return animator->clip;
    }
    if (animator->copied.count == 1 && animator->picked.count == 1 &&
        sk_scene_has(scene, animator->picked.items[0]))
        return animator->picked.items[0];
    SkSocket socket = sk_socket_read(scene, copied->drives.list, NULL);
    if (socket.row && sk_scene_has(scene, socket.object))
        return ed_curve_for(animator, socket, err);
    sk_fail(err, "what these keys drove is gone: click the name of a track to paste them into it");
    return SK_NO_ID;
}

bool ed_keys_paste(EdAnimator *animator, SkError *err)
{
    float first = INFINITY;
    for (size_t i = 0; i < animator->copied.count; i++)
        first = fminf(first, (float)animator->copied.items[i].entries.items[0].cells[0].number);
    EdGesture gesture = ed_gesture_begin(animator->editor, "Paste Keys");
    ed_key_sets_release(animator);
    bool ok = true;
    for (size_t i = 0; ok && i < animator->copied.count; i++) {
        const EdCopiedKeys *copied = &animator->copied.items[i];
        SkId object = paste_target(animator, copied, err);
        ok = !sk_id_is_none(object) && add_selected(animator, object, copied->row, &copied->entries,
                                                    ed_animator_time(animator) - first, err);
    }
    if (!ok)
        ed_key_sets_release(animator);
    return ed_gesture_end(animator->editor, gesture, ok);
}
