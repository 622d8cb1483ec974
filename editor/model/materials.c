#include "editor/model/materials.h"

#include "core/path.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "editor/model/selection.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"
#include "scene/targets/material.h"
#include "scene/targets/shape.h"

/* The same in every file, so that sharing over an old one keeps the scenes that use it whole. */
#define SHARED_KEY "MATERIAL"

static const SkProperty *wearing_row(const SkScene *scene, SkId id)
{
    return sk_scene_has(scene, id)
               ? sk_target_find_property(sk_scene_target(scene, id), "material", NULL)
               : NULL;
}

SkId ed_selected_material(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId id = ed_primary(editor);
    const SkProperty *row = wearing_row(scene, id);
    if (row && row->type == SK_TYPE_OBJECT)
        id = sk_scene_get(scene, id, row).object;
    return sk_scene_data(scene, id, &sk_material_target) ? id : SK_NO_ID;
}

/* Ends the gesture. None for the material is a failure, whose cause is in `err` already. */
static bool dress_selection(EdEditor *editor, EdGesture gesture, SkId material, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    bool ok = !sk_id_is_none(material);
    for (size_t i = 0; ok && i < ed_selection(editor)->count; i++) {
        SkId id = ed_selection(editor)->items[i];
        const SkProperty *row = wearing_row(scene, id);
        if (row && row->type == SK_TYPE_OBJECT)
            ok = sk_scene_set(scene, id, row, (SkValue){.object = material}, err);
    }
    if (ed_gesture_end(editor, gesture, ok))
        ed_select(editor, material, ED_SELECT_ONLY);
    return ok;
}

bool ed_new_material(EdEditor *editor, SkError *err)
{
    EdGesture gesture = ed_gesture_begin(editor, "New material");
    EdPreset preset = {.target = sk_material_target.name, .label = sk_material_target.label};
    return dress_selection(editor, gesture,
                           ed_make_preset(ed_scene(editor), &preset, SK_NO_ID, err), err);
}

/* A material of an instance of this prefab, or none. */
static SkId find_shared(const SkScene *scene, const char *reference)
{
    SkId id = sk_scene_first_of(scene, &sk_material_target);
    for (; !sk_id_is_none(id); id = sk_scene_next_sibling(scene, id)) {
        const SkInstanceNode *instance =
            sk_scene_data(scene, sk_part_instance(scene, id), &sk_instance_target);
        if (instance && sk_equal(instance->prefab, reference))
            break;
    }
    return id;
}

static SkId bring_in(SkScene *scene, const char *reference, SkError *err)
{
    if (!sk_id_is_none(find_shared(scene, reference)))
        return find_shared(scene, reference);
    EdPreset preset = {.target = sk_instance_target.name,
                       .label = sk_path_name(reference),
                       .values = {{"prefab", reference}}};
    if (sk_id_is_none(ed_make_preset(scene, &preset, SK_NO_ID, err)))
        return SK_NO_ID;
    SkId material = find_shared(scene, reference);
    if (sk_id_is_none(material))
        sk_fail(err, "'%s' holds no material", sk_path_name(reference));
    return material;
}

bool ed_use_shared_material(EdEditor *editor, const char *path, SkError *err)
{
    ed_interrupt_gesture(editor);
    char *reference = ed_take_in_asset(editor, path, err);
    bool ok = reference && ed_check_prefab(editor, reference, err);
    if (ok) {
        EdGesture gesture = ed_gesture_begin(editor, "Use a shared material");
        ok = dress_selection(editor, gesture, bring_in(ed_scene(editor), reference, err), err);
    }
    free(reference);
    return ok;
}

static SkScene *scene_with_copy(const SkScene *source, SkId material)
{
    SkScene *scene = sk_scene_create();
    SkId copy = sk_scene_add(scene, &sk_material_target, SHARED_KEY, SK_NO_ID, NULL);
    sk_scene_set_named(scene, copy, "name", (SkValue){.text = sk_scene_name(source, material)},
                       NULL);
    for (size_t i = 0; i < sk_material_target.property_count; i++) {
        const SkProperty *row = &sk_material_target.properties[i];
        sk_scene_set(scene, copy, row, sk_scene_get(source, material, row), NULL);
    }
    return scene;
}

typedef struct Swap {
    SkId from, to;
} Swap;

static bool swap_in_list(SkScene *scene, SkId id, const SkProperty *row, Swap swap, SkError *err)
{
    const SkList *list = sk_scene_get(scene, id, row).list;
    SkList changed = {0};
    bool differs = false;
    for (size_t i = 0; i < sk_list_count(list); i++) {
        SkTuple entry = list->items[i];
        for (SkCell *cell = entry.cells; cell < entry.cells + entry.count; cell++) {
            if (cell->kind == SK_CELL_OBJECT && sk_id_equal(cell->object, swap.from)) {
                cell->object = swap.to;
                differs = true;
            }
        }
        sk_list_add(&changed, &entry);
    }
    bool ok = !differs || sk_scene_set(scene, id, row, (SkValue){.list = &changed}, err);
    sk_list_release(&changed);
    return ok;
}

static bool swap_everywhere(SkScene *scene, Swap swap, SkError *err)
{
    bool ok = true;
    for (size_t slot = 0; ok && slot < sk_scene_slot_count(scene); slot++) {
        SkId id = sk_scene_id_at(scene, slot);
        const SkTarget *target = sk_scene_has(scene, id) ? sk_scene_target(scene, id) : NULL;
        for (size_t i = 0; ok && target && i < target->property_count; i++) {
            const SkProperty *row = &target->properties[i];
            if (row->type == SK_TYPE_LIST)
                ok = swap_in_list(scene, id, row, swap, err);
            else if (row->type == SK_TYPE_OBJECT &&
                     sk_id_equal(sk_scene_get(scene, id, row).object, swap.from))
                ok = sk_scene_set(scene, id, row, (SkValue){.object = swap.to}, err);
        }
    }
    return ok;
}

static bool replace_by_shared(EdEditor *editor, SkId material, const char *file, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    char *reference = ed_reference_to(editor, file);
    EdGesture gesture = ed_begin_on(editor, "Share", &(SkIdList){&material, 1, 1});
    SkId shared = bring_in(scene, reference, err);
    bool ok = !sk_id_is_none(shared) && swap_everywhere(scene, (Swap){material, shared}, err) &&
              sk_scene_delete(scene, material, err);
    if (ed_gesture_end(editor, gesture, ok))
        ed_select(editor, shared, ED_SELECT_ONLY);
    free(reference);
    return ok;
}

bool ed_share_material(EdEditor *editor, SkId material, const char *path, SkError *err)
{
    ed_interrupt_gesture(editor);
    if (!sk_scene_data(ed_scene(editor), material, &sk_material_target))
        return sk_fail(err, "no material is selected");
    char *file = ed_script_path(path);
    SkScene *prefab = scene_with_copy(ed_scene(editor), material);
    bool ok = ed_check_can_save_prefab(editor, &(SkIdList){&material, 1, 1}, file, err) &&
              ed_write_prefab(editor, prefab, file, err) &&
              replace_by_shared(editor, material, file, err);
    sk_scene_destroy(prefab);
    free(file);
    return ok;
}

SkScene *ed_material_sample(EdEditor *editor, SkId material, int32_t shape_type)
{
    SkScene *scene = scene_with_copy(ed_scene(editor), material);
    sk_scene_set_file(scene, sk_scene_file(ed_scene(editor)));
    SkId shape = sk_scene_add(scene, &sk_shape_target, NULL, SK_NO_ID, NULL);
    sk_scene_set_named(scene, shape, "type", (SkValue){.integer = shape_type}, NULL);
    sk_scene_set_named(scene, shape, "material",
                       (SkValue){.object = sk_scene_find_key(scene, SHARED_KEY)}, NULL);
    return scene;
}

char *ed_material_map_file(EdEditor *editor, SkId material, const SkProperty *row)
{
    const char *reference = sk_scene_get(ed_scene(editor), material, row).text;
    return reference ? ed_find_reference(editor, reference, NULL) : NULL;
}
