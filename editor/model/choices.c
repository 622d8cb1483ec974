/* What the pickers of the property panel offer, and what choosing does. */
#include "core/number.h"
#include "core/path.h"
#include "editor/model/internal/arrange.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/rows.h"
#include "editor/model/internal/state.h"
#include "editor/model/properties.h"
#include "game/actors/actors.h"
#include "game/actors/animation.h"
#include "scene/prefab.h"
#include "scene/targets/clip.h"
#include "scene/targets/wire.h"

#include <math.h>

static EdChoice *add_choice(EdChoiceList *choices, const char *label, const char *icon)
{
    SK_PUSH(choices, (EdChoice){.label = sk_strdup(label), .icon = icon});
    return &SK_LAST(choices);
}

static EdChoice *add_text_choice(EdChoiceList *choices, const char *label, const char *icon,
                                 const char *text)
{
    EdChoice *choice = add_choice(choices, label, icon);
    choice->value.text = choice->text = sk_strdup(text);
    return choice;
}

static void list_files(EdEditor *editor, const SkProperty *row, EdChoiceList *choices)
{
    add_choice(choices, "Browse…", "open")->kind = ED_CHOICE_BROWSE;
    EdAssetKind kind = ed_asset_kind_for(row->file_kind);
    SkPathList paths = {0};
    ed_list_assets(editor, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (ed_asset_kind(path) != kind)
            continue;
        EdChoice *choice = add_text_choice(choices, sk_path_name(path), ed_asset_icon(kind), path);
        if (strchr(path, '/'))
            choice->detail = sk_path_folder(path);
    }
    sk_path_list_release(&paths);
}

static void list_bones(EdEditor *editor, const SkProperty *row, EdChoiceList *choices)
{
    SkWorld *world = ed_world(editor);
    SkBoneList bones = {0};
    SkId id = ed_primary(editor);
    sk_world_list_bones(
        world, sk_property_is(row, SK_ROW_BONE) ? sk_scene_parent(ed_scene(editor), id) : id,
        &bones);
    for (size_t i = 0; i < bones.count; i++) {
        SkBone bone = bones.items[i];
        EdChoice *choice = add_text_choice(choices, bone.name, "bone", bone.name);
        const SkModelNode *nodes = sk_world_model(world, bone.mesh)->nodes;
        for (uint32_t up = nodes[bone.index].parent; up != SK_NO_INDEX; up = nodes[up].parent)
            choice->depth++;
    }
    SK_RELEASE(&bones);
}

static const SkWireNode *primary_wire(EdEditor *editor)
{
    return sk_scene_data(ed_scene(editor), ed_primary(editor), &sk_wire_target);
}

/* The actor's own, and the scene's. */
static void list_made_clips(const SkScene *scene, SkId actor, EdChoiceList *choices)
{
    for (SkId id = sk_scene_first_of(scene, &sk_clip_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        const SkClipObject *clip = sk_scene_data(scene, id, &sk_clip_target);
        if (sk_id_is_none(clip->actor) || sk_id_equal(clip->actor, actor))
            add_text_choice(choices, sk_scene_name(scene, id), "clip", sk_scene_name(scene, id));
    }
}

static void list_clips(EdEditor *editor, EdChoiceList *choices)
{
    SkWorld *world = ed_world(editor);
    SkId actor = ed_primary(editor);
    const SkWireNode *wire = primary_wire(editor);
    if (wire) {
        actor = sk_actor_of(world, sk_id_is_none(wire->target) ? actor : wire->target);
        list_made_clips(ed_scene(editor), actor, choices);
    }
    SkId animated = sk_actor_animated_mesh(world, actor);
    const SkModel *model =
        sk_world_model(world, sk_id_is_none(animated) ? ed_primary(editor) : animated);
    for (uint32_t i = 0; model && i < model->clip_count; i++) {
        const SkClip *clip = &model->clips[i];
        SkText length = {0};
        sk_text_add_float(&length, roundf(clip->duration * 100) / 100);
        sk_text_add(&length, " s");
        add_text_choice(choices, clip->name, "clip", clip->name)->detail = sk_text_take(&length);
    }
}

static void add_object_choice(const SkScene *scene, SkId id, EdChoiceList *choices)
{
    EdChoice *choice = add_choice(choices, sk_scene_name(scene, id), ed_object_icon(scene, id));
    choice->value.object = id;
    SkId instance = sk_part_instance(scene, id);
    if (!sk_id_is_none(instance))
        choice->detail = sk_strdup(sk_scene_name(scene, instance));
    choice->depth = sk_scene_node(scene, id) ? sk_scene_depth(scene, id) - 1 : 0;
}

static void list_of_target(const SkScene *scene, const SkTarget *target, bool in_prefabs,
                           EdChoiceList *choices)
{
    for (SkId id = sk_scene_first_of(scene, target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (sk_id_is_none(sk_part_instance(scene, id)) != in_prefabs)
            add_object_choice(scene, id, choices);
    }
}

static void list_objects(EdEditor *editor, const SkProperty *row, EdChoiceList *choices)
{
    const SkScene *scene = ed_scene(editor);
    const SkTarget *target = row->refers_to ? sk_target_find(row->refers_to, NULL) : NULL;
    if (target && !target->is_node) {
        char *label = sk_format("New %s", target->name);
        add_choice(choices, label, "add")->kind = ED_CHOICE_NEW;
        free(label);
        list_of_target(scene, target, false, choices);
        list_of_target(scene, target, true, choices);
        return;
    }
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);) {
        bool makes_cycle = sk_property_is(row, SK_ROW_PARENT) && ed_is_selected(editor, id);
        if (!makes_cycle && (!target || sk_scene_target(scene, id) == target))
            add_object_choice(scene, id, choices);
        id = makes_cycle ? sk_scene_walk_past(scene, id, SK_NO_ID)
                         : sk_scene_walk(scene, id, SK_NO_ID);
    }
}

void ed_property_choices(EdEditor *editor, const SkProperty *row, EdChoiceList *choices)
{
    if (row->type == SK_TYPE_CHOICE) {
        for (int32_t i = 0; row->choices[i]; i++)
            add_choice(choices, row->choices[i], NULL)->value.integer = i;
    } else if (sk_animation_is_guessed(row)) {
        add_choice(choices, "Guess by name", NULL);
    } else {
        add_choice(choices,
                   row->type == SK_TYPE_CLIP && !primary_wire(editor) ? "Rest pose" : "None", NULL);
    }
    if (row->type == SK_TYPE_PATH)
        list_files(editor, row, choices);
    else if (row->type == SK_TYPE_BONE)
        list_bones(editor, row, choices);
    else if (row->type == SK_TYPE_CLIP)
        list_clips(editor, choices);
    else if (row->type == SK_TYPE_OBJECT)
        list_objects(editor, row, choices);

    EdPropertyState state = ed_property_state(editor, row);
    for (size_t i = 0; i < choices->count && !state.mixed; i++) {
        EdChoice *choice = &choices->items[i];
        choice->is_current =
            choice->kind == ED_CHOICE_VALUE && sk_value_equal(row, choice->value, state.value);
    }
}

void ed_choices_release(EdChoiceList *choices)
{
    for (size_t i = 0; i < choices->count; i++) {
        free(choices->items[i].label);
        free(choices->items[i].detail);
        free(choices->items[i].text);
    }
    SK_RELEASE(choices);
}

/* Choosing. */

/* A mesh that is still called "Mesh" takes the name of its first model. */
static bool set_file(EdEditor *editor, SkId id, const SkProperty *row, const void *path,
                     SkError *err)
{
    SkScene *scene = ed_scene(editor);
    bool takes_name = row->file_kind == SK_FILE_KIND_MODEL && !sk_scene_get(scene, id, row).text &&
                      sk_starts_with(sk_scene_name(scene, id), sk_scene_target(scene, id)->label);
    char *name = ed_name_from_path(path);
    bool ok = sk_scene_set(scene, id, row, (SkValue){.text = path}, err) &&
              (!takes_name || ed_name_uniquely(scene, id, name, err));
    free(name);
    return ok;
}

bool ed_property_set_file(EdEditor *editor, const SkProperty *row, const char *path, SkError *err)
{
    EdAssetKind kind = ed_asset_kind_for(row->file_kind);
    if (!ed_path_suits(kind, path))
        return sk_fail(err, "'%s' is no %s", sk_path_name(path), ed_asset_noun(kind));
    ed_interrupt_gesture(editor);
    char *reference = ed_take_in_asset(editor, path, err);
    bool ok = reference && (kind != ED_ASSET_PREFAB || ed_check_prefab(editor, reference, err)) &&
              ed_edit_rows(editor, row, set_file, reference, err);
    free(reference);
    return ok;
}

static bool browse(EdEditor *editor, const SkProperty *row, SkError *err)
{
    char *path = ed_pick_asset(editor, ed_asset_kind_for(row->file_kind));
    bool ok = !path || ed_property_set_file(editor, row, path, err);
    free(path);
    return ok;
}

/* The first object makes what all of them then refer to. */
static bool refer_to_new(EdEditor *editor, SkId id, const SkProperty *row, const void *how,
                         SkError *err)
{
    SkId *made = *(SkId *const *)how;
    EdPreset preset;
    if (sk_id_is_none(*made) && ed_find_preset(row->refers_to, &preset, err))
        *made = ed_make_preset(ed_scene(editor), &preset, SK_NO_ID, err);
    return !sk_id_is_none(*made) &&
           sk_scene_set(ed_scene(editor), id, row, (SkValue){.object = *made}, err);
}

static bool set_bone_keeping_pose(EdEditor *editor, SkId id, const SkProperty *row,
                                  const void *bone, SkError *err)
{
    (void)row;
    return ed_attach_node(editor, id, sk_scene_parent(ed_scene(editor), id), bone, true, err);
}

bool ed_property_choose(EdEditor *editor, const SkProperty *row, const EdChoice *choice,
                        bool keeps_pose, SkError *err)
{
    if (choice->kind == ED_CHOICE_BROWSE)
        return browse(editor, row, err);
    if (choice->kind == ED_CHOICE_NEW) {
        SkId made = SK_NO_ID, *shared = &made;
        bool ok = ed_edit_rows(editor, row, refer_to_new, &shared, err);
        if (ok)
            ed_select(editor, made, ED_SELECT_ONLY);
        return ok;
    }
    if (row->type == SK_TYPE_PATH && choice->text)
        return ed_property_set_file(editor, row, choice->text, err);
    if (keeps_pose && sk_property_is(row, SK_ROW_BONE))
        return ed_edit_rows(editor, row, set_bone_keeping_pose, choice->text, err);
    return ed_property_set(editor, row, ED_ALL_COMPONENTS, choice->value, err);
}
