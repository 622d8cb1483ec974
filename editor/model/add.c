/* Adding objects and placing assets. */
#include "core/path.h"
#include "editor/model/brushes.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "editor/model/internal/values.h"
#include "scene/targets/actor.h"
#include "scene/targets/gui.h"
#include "scene/targets/instance.h"
#include "scene/targets/material.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"
#include "scene/targets/terrain.h"
#include "scene/targets/wire.h"

#include <math.h>

void ed_set_spawn_point_source(EdEditor *editor, EdSpawnPointFn *source, void *user)
{
    editor->spawn_point = source;
    editor->spawn_point_user = user;
}

static bool is_widget(const EdPreset *preset)
{
    const SkTarget *target = sk_target_find(preset->target, NULL);
    return target && target->is_gui && sk_widget_kind(target) != SK_WIDGET_ROOT;
}

static bool can_carry(const SkTarget *carrier, const EdPreset *preset)
{
    if (is_widget(preset))
        return carrier->is_gui && sk_widget_kind(carrier) <= SK_WIDGET_PANEL;
    if (carrier->is_gui)
        return sk_equal(preset->target, sk_wire_target.name);
    if (sk_equal(preset->target, sk_scatter_target.name))
        return carrier == &sk_terrain_target;
    if (carrier == &sk_actor_target)
        return !sk_equal(preset->target, sk_actor_target.name) &&
               !sk_equal(preset->target, sk_instance_target.name);
    return preset->is_attachment && (carrier == &sk_mesh_target || carrier == &sk_instance_target);
}

static SkId default_parent(EdEditor *editor, const EdPreset *preset)
{
    const SkScene *scene = ed_scene(editor);
    SkId id = ed_primary(editor);
    while (!sk_id_is_none(id) && !can_carry(sk_scene_target(scene, id), preset))
        id = sk_scene_parent(scene, id);
    return id;
}

static bool put_in_place(EdEditor *editor, SkId id, const EdPlacement *placement, float lift,
                         SkError *err)
{
    SkScene *scene = ed_scene(editor);
    if (!sk_scene_set_named(scene, id, "bone", (SkValue){.text = placement->bone}, err))
        return false;
    if (!placement->has_point)
        return true;
    vec3s point = placement->point;
    point.z += lift;
    SkPoses poses = sk_world_poses(ed_world(editor));
    point = glms_mat4_mulv3(glms_mat4_inv(sk_scene_parent_space(scene, &poses, id)), point, 1);
    for (int i = 0; i < 3; i++)
        point.raw[i] = (float)(round(point.raw[i] * 1000.0) / 1000); /* Millimetres read well. */
    return sk_scene_set_named(scene, id, "position", sk_value_vec3(point), err);
}

/* Metres. Anything larger is a piece of a level, whose doorways and hollows matter. */
static const float LARGEST_PROP = 3;

/* For a new mesh. The choice depends on its model, so this waits for that. */
static bool give_collider(EdEditor *editor, SkId id, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    const SkMeshNode *mesh = sk_scene_data(scene, id, &sk_mesh_target);
    if (!mesh || !mesh->file || mesh->node.bone)
        return true;
    SkPoses poses = sk_world_poses(ed_world(editor));
    mat4s unused;
    poses.bone(poses.user, scene, id, "", &unused);
    const SkModel *model = sk_world_model(ed_world(editor), id);
    if (!model || !model->part_count)
        return true;
    bool is_large =
        glms_vec3_max(glms_vec3_sub(model->bounds.max, model->bounds.min)) > LARGEST_PROP;
    SkMeshCollision collision = is_large ? SK_COLLISION_EXACT : SK_COLLISION_CONVEX;
    return sk_scene_set_named(
        scene, id, "collision",
        (SkValue){.integer = model->skin_count ? SK_COLLISION_BONES : collision}, err);
}

/* A widget that is given no GUI gets a new one. */
static bool find_gui(SkScene *scene, SkId *parent, SkError *err)
{
    EdPreset preset;
    if (sk_id_is_none(sk_widget_root(scene, *parent)) && ed_find_preset("hud", &preset, err))
        *parent = ed_make_preset(scene, &preset, *parent, err);
    return !sk_id_is_none(*parent);
}

/* A wire starts with the event that its widget has. */
static bool suit_wire_to_widget(SkScene *scene, SkId id, SkError *err)
{
    const SkTarget *carrier = sk_scene_target(scene, sk_scene_parent(scene, id));
    if (sk_scene_target(scene, id) != &sk_wire_target || !carrier || !carrier->is_gui)
        return true;
    SkWireEvent event = sk_widget_kind(carrier) == SK_WIDGET_ROOT ? SK_WIRE_CLOSE : SK_WIRE_PRESS;
    return sk_scene_set_named(scene, id, "event", (SkValue){.integer = event}, err);
}

static SkId add_preset(EdEditor *editor, const EdPreset *preset, const EdPlacement *placement,
                       SkError *err)
{
    ed_interrupt_gesture(editor);
    EdPlacement place =
        placement ? *placement : (EdPlacement){.parent = default_parent(editor, preset)};
    /* Before the node exists, or the spawn point would be found on top of it. */
    if (!place.has_point && sk_id_is_none(place.parent)) {
        place.has_point = true;
        place.point =
            editor->spawn_point ? editor->spawn_point(editor->spawn_point_user) : glms_vec3_zero();
    }
    char *label = sk_format("Add %s", preset->label);
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    SkScene *scene = ed_scene(editor);
    SkId id = !is_widget(preset) || find_gui(scene, &place.parent, err)
                  ? ed_make_preset(scene, preset, place.parent, err)
                  : SK_NO_ID;
    bool is_in_world = sk_scene_node(scene, id) && sk_id_is_none(sk_widget_root(scene, id));
    bool ok = !sk_id_is_none(id) && suit_wire_to_widget(scene, id, err) &&
              (!is_in_world || put_in_place(editor, id, &place, preset->lift, err));
    if (!ed_gesture_end(editor, gesture, ok && give_collider(editor, id, err)))
        return SK_NO_ID;
    ed_select(editor, id, ED_SELECT_ONLY);
    return id;
}

SkId ed_add(EdEditor *editor, const char *preset, const EdPlacement *placement, SkError *err)
{
    EdPreset found;
    if (!ed_find_preset(preset, &found, err))
        return SK_NO_ID;
    /* A scene has one of these, so the one that is there is shown. */
    const SkTarget *target = sk_target_find(found.target, NULL);
    bool is_single = target->is_scene_wide && !target->is_stack && !target->is_node;
    SkId present = is_single ? sk_scene_first_of(ed_scene(editor), target) : SK_NO_ID;
    if (sk_id_is_none(present))
        return add_preset(editor, &found, placement, err);
    ed_select(editor, present, ED_SELECT_ONLY);
    return present;
}

/* Assets. */

typedef struct Placer {
    const char *target;
    const char *parameter;
} Placer;

static const Placer placers[ED_ASSET_KIND_COUNT] = {
    [ED_ASSET_MODEL] = {"mesh", "file"},        [ED_ASSET_LEVEL] = {"import", "file"},
    [ED_ASSET_PREFAB] = {"instance", "prefab"}, [ED_ASSET_SCENE] = {"instance", "prefab"},
    [ED_ASSET_SOUND] = {"sound", "file"},
};

bool ed_can_place_asset(const char *path)
{
    return placers[ed_asset_kind(path)].target != NULL;
}

SkId ed_place_asset(EdEditor *editor, const char *path, const EdPlacement *placement, SkError *err)
{
    Placer placer = placers[ed_asset_kind(path)];
    if (!placer.target) {
        sk_fail(err, "'%s' is no model, prefab, level or sound", sk_path_name(path));
        return SK_NO_ID;
    }
    ed_interrupt_gesture(editor);
    char *reference = ed_take_in_asset(editor, path, err);
    if (!reference)
        return SK_NO_ID;
    char *name = ed_name_from_path(reference);
    EdPreset preset = {.target = placer.target,
                       .label = name,
                       .values = {{placer.parameter, reference}},
                       .is_attachment = ed_asset_kind(path) == ED_ASSET_SOUND};
    bool is_prefab = sk_equal(placer.target, sk_instance_target.name);
    SkId id = !is_prefab || ed_check_prefab(editor, reference, err)
                  ? add_preset(editor, &preset, placement, err)
                  : SK_NO_ID;
    free(name);
    free(reference);
    return id;
}

static SkId material_showing(SkScene *scene, const SkProperty *row, const char *path, SkError *err)
{
    for (SkId id = sk_scene_first_of(scene, &sk_material_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (sk_equal(sk_scene_get(scene, id, row).text, path))
            return id;
    }
    char *name = ed_name_from_path(path);
    EdPreset preset = {.target = "material", .label = name, .values = {{row->name, path}}};
    SkId id = ed_make_preset(scene, &preset, SK_NO_ID, err);
    free(name);
    return id;
}

static bool show_image(SkScene *scene, SkId id, const char *path, SkError *err)
{
    const SkProperty *own_row = ed_file_row(sk_scene_target(scene, id), SK_FILE_KIND_IMAGE);
    if (own_row)
        return sk_scene_set(scene, id, own_row, (SkValue){.text = path}, err);
    const SkProperty *map_row = ed_file_row(&sk_material_target, SK_FILE_KIND_IMAGE);
    if (!map_row || !sk_target_find_property(sk_scene_target(scene, id), "material", NULL))
        return sk_fail(err, "'%s' cannot show an image", sk_scene_name(scene, id));
    SkId material = material_showing(scene, map_row, path, err);
    return !sk_id_is_none(material) &&
           sk_scene_set_named(scene, id, "material", (SkValue){.object = material}, err);
}

bool ed_apply_image(EdEditor *editor, SkId id, const char *path, SkError *err)
{
    ed_interrupt_gesture(editor);
    if (!sk_scene_has(ed_scene(editor), id))
        return sk_fail(err, "the object has been deleted");
    char *reference = ed_take_in_asset(editor, path, err);
    if (!reference)
        return false;
    EdGesture gesture = ed_begin_on(editor, "Texture", &(SkIdList){&id, 1, 1});
    bool ok = ed_gesture_end(editor, gesture, show_image(ed_scene(editor), id, reference, err));
    free(reference);
    return ok;
}

bool ed_apply_image_to_face(EdEditor *editor, EdFace face, const char *path, SkError *err)
{
    ed_interrupt_gesture(editor);
    if (!ed_face(editor, face))
        return sk_fail(err, "the face is gone");
    SkFaceLook look = ed_face(editor, face)->look;
    char *reference = ed_take_in_asset(editor, path, err);
    if (!reference)
        return false;
    EdGesture gesture = ed_gesture_begin(editor, "Texture face");
    const SkProperty *map_row = ed_file_row(&sk_material_target, SK_FILE_KIND_IMAGE);
    look.material = material_showing(ed_scene(editor), map_row, reference, err);
    free(reference);
    return ed_gesture_end(editor, gesture,
                          !sk_id_is_none(look.material) &&
                              ed_set_face_look(editor, face, look, err));
}

const char *ed_object_icon(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    if (sk_scene_data(scene, id, &sk_shape_target)) {
        const SkProperty *type = sk_target_find_property(target, "type", NULL);
        return type->choices[sk_scene_get(scene, id, type).integer];
    }
    if (target == &sk_instance_target)
        return "prefab";
    return target ? target->name : "";
}
