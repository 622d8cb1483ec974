#include "scene/history.h"

#include "scene/path_map.h"
#include "scene/store.h"

#include <assert.h>

struct SkHistory {
    SkScene *scene;
    SK_ARRAY(SkStep) steps;
    size_t position;
    uint64_t last_serial;
    SkStepFn *listener;
    void *listener_user;
    bool is_replaying; /* The changes heard are the history's own. */

    bool is_open;
    bool insists;
    SkStep open;
    /* Within the open step's last run of sets, each object's sets form a chain, newest first, so
     * that a repeated one is found at once. A link is 1 + an index into open.changes. */
    size_t run_start;
    SK_ARRAY(uint32_t) newest_set;   /* By slot. It may be stale; see newest_set_of. */
    SK_ARRAY(uint32_t) older_set;    /* By change. */
    SK_ARRAY(uint32_t) newest_patch; /* A link by tile, which may be stale too. */
};

static void release_change(const SkChange *change)
{
    if (change->kind == SK_CHANGE_SET) {
        sk_value_release(change->property, change->before);
        sk_value_release(change->property, change->after);
    } else if (change->kind == SK_CHANGE_PATCH) {
        free((void *)change->patch.before);
        free((void *)change->patch.after);
    }
}

static void drop_changes(SkStep *step)
{
    for (size_t i = 0; i < step->changes.count; i++)
        release_change(&step->changes.items[i]);
    SK_RELEASE(&step->changes);
}

static void release_step(SkStep *step)
{
    drop_changes(step);
    free(step->label);
    *step = (SkStep){0};
}

static uint32_t newest_set_of(SkHistory *history, SkId id)
{
    SK_RESIZE(&history->newest_set, sk_scene_slot_count(history->scene));
    uint32_t link = history->newest_set.items[id.index];
    bool is_current = link > history->run_start && link <= history->open.changes.count &&
                      sk_id_equal(history->open.changes.items[link - 1].object, id);
    return is_current ? link : 0;
}

static void record_set(SkHistory *history, SkChange change)
{
    change.after = sk_value_copy(change.property, change.after);
    uint32_t newest = newest_set_of(history, change.object);
    for (uint32_t link = newest; link; link = history->older_set.items[link - 1]) {
        SkChange *earlier = &history->open.changes.items[link - 1];
        if (earlier->property == change.property) {
            sk_value_release(earlier->property, earlier->after);
            earlier->after = change.after;
            return;
        }
    }
    change.before = sk_value_copy(change.property, change.before);
    SK_PUSH(&history->open.changes, change);
    SK_RESIZE(&history->older_set, history->open.changes.count);
    SK_LAST(&history->older_set) = newest;
    history->newest_set.items[change.object.index] = (uint32_t)history->open.changes.count;
}

/* A stroke that crosses a tile many times keeps it once. */
static void record_patch(SkHistory *history, SkChange change)
{
    SkPatch *patch = &change.patch;
    if (patch->tile >= history->newest_patch.count)
        SK_RESIZE(&history->newest_patch, patch->tile + 1);
    uint32_t link = history->newest_patch.items[patch->tile];
    SkChange *earlier =
        link && link <= history->open.changes.count ? &history->open.changes.items[link - 1] : NULL;
    if (earlier && earlier->kind == SK_CHANGE_PATCH && earlier->patch.buffer == patch->buffer &&
        earlier->patch.tile == patch->tile) {
        memcpy((void *)earlier->patch.after, patch->after, patch->length);
        return;
    }
    patch->before = sk_memdup(patch->before, patch->length);
    patch->after = sk_memdup(patch->after, patch->length);
    SK_PUSH(&history->open.changes, change);
    history->run_start = history->open.changes.count;
    history->newest_patch.items[patch->tile] = (uint32_t)history->open.changes.count;
}

static void record(const SkScene *scene, const SkChange *change, void *user)
{
    (void)scene;
    SkHistory *history = user;
    if (history->is_replaying || change->is_derived || change->kind == SK_CHANGE_KEY)
        return;
    assert(history->is_open && "a scene with a history changes only inside a transaction");
    if (change->kind == SK_CHANGE_SET) {
        record_set(history, *change);
    } else if (change->kind == SK_CHANGE_PATCH) {
        record_patch(history, *change);
    } else {
        SK_PUSH(&history->open.changes, *change);
        history->run_start = history->open.changes.count;
    }
}

static SkChange reversed_change(SkChange change)
{
    SkChange reversed = change;
    if (change.kind == SK_CHANGE_SET) {
        reversed.before = change.after;
        reversed.after = change.before;
        return reversed;
    }
    if (change.kind == SK_CHANGE_PATCH) {
        reversed.patch.before = change.patch.after;
        reversed.patch.after = change.patch.before;
        return reversed;
    }
    reversed.from = change.to;
    reversed.to = change.from;
    if (change.kind != SK_CHANGE_MOVE)
        reversed.kind = change.kind == SK_CHANGE_CREATE ? SK_CHANGE_DELETE : SK_CHANGE_CREATE;
    return reversed;
}

SkChange sk_step_change(const SkStep *step, SkStepEvent event, size_t index)
{
    if (event == SK_STEP_UNDONE)
        return reversed_change(step->changes.items[step->changes.count - 1 - index]);
    return step->changes.items[index];
}

static void replay(SkHistory *history, const SkStep *step, SkStepEvent event)
{
    history->is_replaying = true;
    for (size_t i = 0; i < step->changes.count; i++)
        sk_scene_make(history->scene, sk_step_change(step, event, i));
    history->is_replaying = false;
}

static void announce(const SkHistory *history, SkStepEvent event, const SkStep *step)
{
    if (history->listener)
        history->listener(history, event, step, history->listener_user);
}

SkHistory *sk_history_create(SkScene *scene)
{
    SkHistory *history = SK_NEW(SkHistory, 1);
    history->scene = scene;
    scene->has_history = true;
    sk_scene_listen(scene, record, history);
    return history;
}

void sk_history_destroy(SkHistory *history)
{
    if (!history)
        return;
    sk_scene_unlisten(history->scene, record, history);
    history->scene->has_history = false;
    for (size_t i = 0; i < history->steps.count; i++)
        release_step(&history->steps.items[i]);
    release_step(&history->open);
    SK_RELEASE(&history->steps);
    SK_RELEASE(&history->newest_set);
    SK_RELEASE(&history->older_set);
    SK_RELEASE(&history->newest_patch);
    free(history);
}

SkScene *sk_history_scene(const SkHistory *history)
{
    return history->scene;
}

void sk_history_begin(SkHistory *history, const char *label)
{
    assert(!history->is_open);
    history->is_open = true;
    history->insists = false;
    history->open.label = sk_strdup(label ? label : "");
    history->run_start = 0;
}

/* Drops the sets that ended where they began. */
static void drop_idle_sets(SkStep *step)
{
    size_t kept = 0;
    for (size_t i = 0; i < step->changes.count; i++) {
        const SkChange *change = &step->changes.items[i];
        if (change->kind == SK_CHANGE_SET &&
            sk_value_equal(change->property, change->before, change->after))
            release_change(change);
        else
            step->changes.items[kept++] = *change;
    }
    step->changes.count = kept;
}

bool sk_history_commit(SkHistory *history)
{
    history->is_open = false;
    drop_idle_sets(&history->open);
    if (!history->open.changes.count && !history->insists) {
        release_step(&history->open);
        return false;
    }
    while (history->steps.count > history->position)
        release_step(&history->steps.items[--history->steps.count]);
    history->open.serial = ++history->last_serial;
    SK_PUSH(&history->steps, history->open);
    history->open = (SkStep){0};
    history->position++;
    announce(history, SK_STEP_COMMITTED, &SK_LAST(&history->steps));
    return true;
}

uint64_t sk_history_insist(SkHistory *history)
{
    history->insists = true;
    return history->last_serial + 1;
}

bool sk_history_rewind(SkHistory *history)
{
    bool had_changes = history->open.changes.count > 0;
    replay(history, &history->open, SK_STEP_UNDONE);
    drop_changes(&history->open);
    history->insists = false;
    history->run_start = 0;
    return had_changes;
}

void sk_history_cancel(SkHistory *history)
{
    sk_history_rewind(history);
    sk_history_commit(history);
}

bool sk_history_undo(SkHistory *history)
{
    if (!history->position || history->open.changes.count)
        return false;
    const SkStep *step = &history->steps.items[--history->position];
    replay(history, step, SK_STEP_UNDONE);
    announce(history, SK_STEP_UNDONE, step);
    return true;
}

bool sk_history_redo(SkHistory *history)
{
    if (history->position == history->steps.count || history->open.changes.count)
        return false;
    const SkStep *step = &history->steps.items[history->position++];
    replay(history, step, SK_STEP_REDONE);
    announce(history, SK_STEP_REDONE, step);
    return true;
}

size_t sk_history_step_count(const SkHistory *history)
{
    return history->steps.count;
}

const SkStep *sk_history_step(const SkHistory *history, size_t index)
{
    return &history->steps.items[index];
}

size_t sk_history_position(const SkHistory *history)
{
    return history->position;
}

uint64_t sk_history_state(const SkHistory *history)
{
    return history->position ? history->steps.items[history->position - 1].serial : 0;
}

void sk_history_listen(SkHistory *history, SkStepFn *listener, void *user)
{
    history->listener = listener;
    history->listener_user = user;
}

static void map_in_place(const SkProperty *property, SkValue *value, SkPathMapFn *map, void *user)
{
    SkValue mapped = sk_value_map_paths(property, *value, map, user);
    sk_value_release(property, *value);
    *value = mapped;
}

void sk_history_map_paths(SkHistory *history, SkPathMapFn *map, void *user)
{
    for (size_t i = 0; i < history->steps.count; i++) {
        const SkStep *step = &history->steps.items[i];
        for (size_t j = 0; j < step->changes.count; j++) {
            SkChange *change = &step->changes.items[j];
            if (change->kind == SK_CHANGE_SET && sk_property_may_hold_paths(change->property)) {
                map_in_place(change->property, &change->before, map, user);
                map_in_place(change->property, &change->after, map, user);
            }
        }
    }
    history->is_replaying = true;
    sk_scene_map_paths(history->scene, map, user);
    history->is_replaying = false;
}
