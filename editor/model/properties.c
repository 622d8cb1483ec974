#include "editor/model/properties.h"

#include "editor/model/internal/arrange.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/rows.h"
#include "editor/model/internal/state.h"
#include "editor/model/internal/values.h"
#include "editor/model/scripts.h"
#include "game/actors/animation.h"
#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/curve.h"
#include "scene/targets/instance.h"
#include "scene/variables.h"

static SkValue value_of(const SkScene *scene, SkId id, const SkProperty *row)
{
    if (!sk_row_is_variable(row))
        return sk_scene_get(scene, id, row);
    SkValue value;
    sk_variable_get(scene, id, row, &value, NULL);
    return value;
}

const SkProperty *ed_matching_row(const SkTarget *target, const SkProperty *row)
{
    if (sk_row_is_variable(row))
        return target == &sk_actor_target ? row : NULL;
    for (size_t i = 0; target && i < sk_target_property_count(target); i++) {
        const SkProperty *own = sk_target_property(target, i);
        if (own == row ||
            (own->type == row->type && sk_equal(own->name, row->name) &&
             sk_property_components(own) == sk_property_components(row) &&
             own->choices == row->choices && own->check_entry == row->check_entry &&
             own->file_kind == row->file_kind && sk_equal(own->refers_to, row->refers_to)))
            return own;
    }
    return NULL;
}

/* Reading. */

/* A widget has no place in the world. */
static bool is_used_by(const SkTarget *target, const SkProperty *row)
{
    for (int common = SK_ROW_BONE; target->is_gui && common <= SK_ROW_INHERIT_SCALE; common++) {
        if (sk_property_is(row, (SkCommonRow)common))
            return false;
    }
    return true;
}

static bool is_shared_and_in_effect(EdEditor *editor, const SkProperty *row)
{
    const SkScene *scene = ed_scene(editor);
    const SkIdList *selection = ed_selection(editor);
    bool applies = false;
    for (size_t i = 0; i < selection->count; i++) {
        const SkTarget *target = sk_scene_target(scene, selection->items[i]);
        const SkProperty *own = ed_matching_row(target, row);
        if (!own || !is_used_by(target, own))
            return false;
        applies |= !own->applies || own->applies(sk_scene_data(scene, selection->items[i], target));
    }
    return applies;
}

void ed_property_rows(EdEditor *editor, EdRowList *rows)
{
    const SkTarget *target = sk_scene_target(ed_scene(editor), ed_primary(editor));
    const char *variables_group = NULL;
    for (size_t i = 0; target && i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        /* The list of values gives way to a row for each variable, after the rest of its group. */
        bool lists_variables =
            row->check_entry == sk_variable_check_entry && target == &sk_actor_target;
        if (variables_group && !sk_equal(row->group, variables_group)) {
            ed_variable_rows(editor, rows);
            variables_group = NULL;
        }
        if (lists_variables)
            variables_group = row->group;
        else if (is_shared_and_in_effect(editor, row))
            SK_PUSH(rows, row);
    }
}

static SkValue shown_value(const SkScene *scene, SkId id, const SkProperty *row)
{
    if (sk_property_is(row, SK_ROW_NAME))
        return (SkValue){.text = sk_scene_name(scene, id)};
    return value_of(scene, id, row);
}

static unsigned differences(const SkProperty *row, SkValue a, SkValue b)
{
    if (row->type != SK_TYPE_FLOAT && row->type != SK_TYPE_BOOL)
        return !sk_value_equal(row, a, b);
    unsigned bits = 0;
    for (int i = 0; i < sk_property_components(row); i++) {
        bool differs =
            row->type == SK_TYPE_BOOL ? a.flags[i] != b.flags[i] : a.numbers[i] != b.numbers[i];
        bits |= (unsigned)differs << i;
    }
    return bits;
}

static bool is_part(const SkScene *scene, SkId id)
{
    return !sk_id_is_none(sk_part_instance(scene, id));
}

/* Resetting these would only lose the object's name, place or prefab. */
static bool is_identity(const SkProperty *row)
{
    return sk_property_is(row, SK_ROW_NAME) || sk_property_is(row, SK_ROW_PARENT) ||
           row == sk_instance_prefab_row();
}

EdPropertyState ed_property_state(EdEditor *editor, const SkProperty *row)
{
    const SkScene *scene = ed_scene(editor);
    const SkIdList *selection = ed_selection(editor);
    EdPropertyState state = {.value = row->initial};
    bool has_value = false;
    for (size_t i = selection->count; i-- > 0;) {
        SkId id = selection->items[i];
        const SkProperty *own = ed_matching_row(sk_scene_target(scene, id), row);
        if (!own)
            continue;
        if (!has_value)
            state.value = shown_value(scene, id, own);
        has_value = true;
        state.mixed |= differences(row, state.value, shown_value(scene, id, own));
        if (sk_row_is_variable(own)) {
            state.can_reset |= sk_variable_is_set(scene, id, own);
            state.is_overridden |= is_part(scene, id) && sk_variable_is_set(scene, id, own);
        } else if (is_part(scene, id)) {
            state.is_overridden |= sk_part_is_overridden(scene, id, own);
            state.is_read_only |= sk_property_is(own, SK_ROW_PARENT) ||
                                  own == sk_instance_prefab_row() || own->type == SK_TYPE_LIST;
        } else {
            state.can_reset |= !is_identity(own) && !sk_scene_is_default(scene, id, own);
        }
    }
    state.can_reset |= state.is_overridden;
    return state;
}

static bool warn_of_file(EdEditor *editor, const SkProperty *row, const char *path,
                         SkError *warning)
{
    if (row->file_kind == SK_FILE_KIND_PREFAB)
        return !ed_check_prefab(editor, path, warning);
    if (row->file_kind == SK_FILE_KIND_MODEL) {
        SkAsset *asset =
            sk_assets_request(ed_assets(editor), &sk_model_kind, editor->document->folder, path);
        const char *cause = sk_asset_error(asset);
        if (cause)
            sk_fail(warning, "%s", cause);
        sk_asset_drop(asset);
        return cause != NULL;
    }
    char *found = ed_find_reference(editor, path, warning);
    bool is_missing = !found;
    free(found);
    return is_missing ||
           (row->file_kind == SK_FILE_KIND_SCRIPT && !ed_check_script(editor, path, warning));
}

bool ed_property_warning(EdEditor *editor, const SkProperty *row, SkError *warning)
{
    SkId id = ed_primary(editor);
    const SkScene *scene = ed_scene(editor);
    const SkProperty *own = ed_matching_row(sk_scene_target(scene, id), row);
    SkValue unused;
    if (own && sk_row_is_variable(own))
        return !sk_variable_get(scene, id, own, &unused, warning);
    const char *text = own && sk_property_holds_text(own) ? value_of(scene, id, own).text : NULL;
    if (!text || own->type == SK_TYPE_TEXT)
        return false;
    if (own->type == SK_TYPE_PATH)
        return !sk_scene_has_unsaved_buffer(scene, text) &&
               warn_of_file(editor, own, text, warning);
    SkWorld *world = ed_world(editor);
    bool is_missing = own->type == SK_TYPE_BONE
                          ? sk_id_is_none(sk_world_ridden_bone(world, id).mesh)
                          : sk_world_model(world, id) && !sk_world_clip(world, id);
    if (sk_animation_is_guessed(own))
        is_missing = !sk_animation_row_finds(world, id, own);
    if (!is_missing || sk_assets_progress(ed_assets(editor)).pending > 0)
        return false;
    sk_fail(warning, "the model has no %s '%s'", own->type == SK_TYPE_BONE ? "bone" : "clip", text);
    return true;
}

/* Changing. */

static bool for_each_row(EdEditor *editor, const SkProperty *row, EdRowFn *edit, const void *how,
                         SkError *err)
{
    /* An edit may change the selection, as when it swaps the parts of a prefab. */
    size_t count = ed_selection(editor)->count;
    SkId *ids = count > 0 ? sk_memdup(ed_selection(editor)->items, count * sizeof *ids) : NULL;
    const SkScene *scene = ed_scene(editor);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const SkProperty *own = ed_matching_row(sk_scene_target(scene, ids[i]), row);
        if (own && sk_scene_has(scene, ids[i]))
            ok = edit(editor, ids[i], own, how, err);
    }
    free(ids);
    return ok;
}

EdGesture ed_property_begin(EdEditor *editor, const SkProperty *row)
{
    char *verb = sk_format("%s of", row->label);
    EdGesture gesture = ed_begin_on(editor, verb, ed_selection(editor));
    free(verb);
    if (sk_property_is_numeric(row))
        ed_gesture_may_key(editor);
    return gesture;
}

bool ed_edit_rows(EdEditor *editor, const SkProperty *row, EdRowFn *edit, const void *how,
                  SkError *err)
{
    EdGesture gesture = ed_property_begin(editor, row);
    return ed_gesture_end(editor, gesture, for_each_row(editor, row, edit, how, err));
}

static bool store(EdEditor *editor, SkId id, const SkProperty *row, SkValue value, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    if (sk_row_is_variable(row))
        return sk_variable_set(scene, id, row, &value, err);
    SkId parent = sk_scene_parent(scene, id);
    if (sk_property_is(row, SK_ROW_PARENT))
        return sk_id_equal(parent, value.object) ||
               ed_attach_node(editor, id, value.object, NULL, true, err);
    if (sk_property_is(row, SK_ROW_BONE))
        return sk_equal(sk_scene_node(scene, id)->bone, value.text) ||
               ed_attach_node(editor, id, parent, value.text, false, err);
    if (row == sk_instance_prefab_row() && value.text && *value.text &&
        !ed_check_prefab(editor, value.text, err))
        return false;
    return sk_scene_set(scene, id, row, value, err);
}

typedef struct Setting {
    int component;
    SkValue value;
    const char *typed;
} Setting;

static bool set_row(EdEditor *editor, SkId id, const SkProperty *row, const void *how, SkError *err)
{
    const Setting *setting = how;
    SkValue value = setting->value;
    int component = setting->component;
    if (component != ED_ALL_COMPONENTS && sk_property_components(row) > 1) {
        value = value_of(ed_scene(editor), id, row);
        if (row->type == SK_TYPE_BOOL)
            value.flags[component] = setting->value.flags[component];
        else
            value.numbers[component] = setting->value.numbers[component];
    }
    return store(editor, id, row, value, err);
}

bool ed_property_set(EdEditor *editor, const SkProperty *row, int component, SkValue value,
                     SkError *err)
{
    /* The value may be borrowed from one of the objects. */
    Setting setting = {.component = component, .value = sk_value_copy(row, value)};
    bool ok = ed_edit_rows(editor, row, set_row, &setting, err);
    sk_value_release(row, setting.value);
    return ok;
}

bool ed_property_preview(EdEditor *editor, EdGesture gesture, const SkProperty *row, int component,
                         SkValue value, SkError *err)
{
    if (!ed_gesture_is_live(editor, gesture))
        return ed_fail_quietly(err);
    bool ok =
        for_each_row(editor, row, set_row, &(Setting){.component = component, .value = value}, err);
    ed_gesture_preview(editor, gesture);
    return ok;
}

static bool type_row(EdEditor *editor, SkId id, const SkProperty *row, const void *how,
                     SkError *err)
{
    const Setting *setting = how;
    SkValue value = value_of(ed_scene(editor), id, row);
    return ed_parse_value(ed_scene(editor), row, setting->component, setting->typed, &value, err) &&
           store(editor, id, row, value, err);
}

bool ed_property_type(EdEditor *editor, const SkProperty *row, int component, const char *text,
                      SkError *err)
{
    return ed_edit_rows(editor, row, type_row, &(Setting){.component = component, .typed = text},
                        err);
}

static bool reset_row(EdEditor *editor, SkId id, const SkProperty *row, const void *how,
                      SkError *err)
{
    (void)how;
    SkScene *scene = ed_scene(editor);
    if (sk_row_is_variable(row))
        return sk_variable_set(scene, id, row, NULL, err);
    return is_part(scene, id) ? sk_part_revert(scene, id, row, err)
                              : store(editor, id, row, row->initial, err);
}

bool ed_property_reset(EdEditor *editor, const SkProperty *row, SkError *err)
{
    return ed_edit_rows(editor, row, reset_row, NULL, err);
}
