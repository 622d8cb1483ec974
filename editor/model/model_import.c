#include "editor/model/model_import.h"

#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/properties.h"
#include "editor/model/selection.h"
#include "scene/targets/camera.h"
#include "scene/targets/light.h"
#include "scene/targets/mesh.h"

static SkId selected_mesh(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId top = ed_primary(editor);
    SkId id = sk_scene_node(scene, top) ? top : SK_NO_ID;
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_mesh_target))
        id = sk_scene_walk(scene, id, top);
    return id;
}

const SkModel *ed_selected_model(EdEditor *editor)
{
    return sk_world_model(ed_world(editor), selected_mesh(editor));
}

char *ed_selected_model_file(EdEditor *editor)
{
    SkValue file = {0};
    SkId mesh = selected_mesh(editor);
    if (!sk_id_is_none(mesh))
        file = sk_scene_get(ed_scene(editor), mesh,
                            sk_target_find_property(&sk_mesh_target, "file", NULL));
    const SkMounts *mounts = sk_assets_mounts(ed_assets(editor));
    char *folder = sk_scene_folder(ed_scene(editor));
    char *found = file.text ? sk_mounts_find(mounts, folder, file.text, NULL) : NULL;
    free(folder);
    if (!found || !sk_mounts_is_archived(mounts, found))
        return found;
    free(found);
    return NULL;
}

/* Settings. */

typedef struct Change {
    EdEditor *editor;
    const char *model_file;
    SkImportSettings *settings;
    EdImportField field;
    size_t index;
    const char *text;
} Change;

static bool read_number(const char *text, float least, float most, float *number, SkError *err)
{
    double value;
    if (!ed_evaluate(text, &value, err))
        return false;
    if (!(value >= least && value <= most))
        return sk_fail(err, "it must be from %g to %g", least, most);
    *number = (float)value;
    return true;
}

static bool set_placing(const Change *change, SkError *err)
{
    if (change->field == ED_IMPORT_SCALE)
        return read_number(change->text, 1e-6F, 1e6F, &change->settings->scale, err);
    return read_number(change->text, -360, 360, &change->settings->facing, err);
}

/* The way from the model to an asset. The caller frees it. */
static char *path_from_model(const Change *change, SkError *err)
{
    char *found = ed_find_asset(change->editor, change->text, err);
    if (!found)
        return NULL;
    char *folder = sk_path_folder(change->model_file);
    char *way = sk_path_relative(folder, found);
    free(folder);
    free(found);
    return way ? way : sk_strdup(change->text);
}

static bool set_clip_file(const Change *change, SkError *err)
{
    SkPathList *files = &change->settings->clip_files;
    char *path = change->text ? path_from_model(change, err) : NULL;
    if (change->text && !path)
        return false;
    if (change->index < files->count) {
        free(files->items[change->index]);
        SK_REMOVE(files, change->index);
    }
    if (path)
        SK_PUSH(files, path);
    return true;
}

static void replace(char **field, const char *text)
{
    free(*field);
    *field = sk_strdup(text);
}

static bool set_cut_name(const Change *change, SkError *err)
{
    const SkModel *model = ed_selected_model(change->editor);
    if (change->text && !*change->text)
        return sk_fail(err, "a clip needs a name");
    if (change->index >= change->settings->clip_ranges.count) {
        if (!change->text || !model || !model->clip_count || model->clips[0].duration <= 0)
            return sk_fail(err, "the model has no clip to cut from");
        SK_PUSH(&change->settings->clip_ranges,
                (SkClipRange){.name = sk_strdup(change->text), .end = model->clips[0].duration});
        return true;
    }
    SkClipRange *cut = &change->settings->clip_ranges.items[change->index];
    replace(&cut->name, change->text);
    if (!change->text) {
        free(cut->source);
        SK_REMOVE(&change->settings->clip_ranges, change->index);
    }
    return true;
}

static bool set_cut_range(const Change *change, SkError *err)
{
    if (change->index >= change->settings->clip_ranges.count)
        return sk_fail(err, "that clip is gone from the settings");
    SkClipRange *cut = &change->settings->clip_ranges.items[change->index];
    if (change->field == ED_IMPORT_CUT_SOURCE) {
        replace(&cut->source, change->text);
        return true;
    }
    float *time = change->field == ED_IMPORT_CUT_START ? &cut->start : &cut->end;
    return read_number(change->text, 0, 1e6F, time, err) &&
           (cut->start < cut->end || sk_fail(err, "a clip must end after it starts"));
}

SkMaterialSettings *ed_material_settings(const SkImportSettings *settings, const char *name)
{
    for (size_t i = 0; i < settings->materials.count; i++) {
        if (sk_equal(settings->materials.items[i].name, name))
            return &settings->materials.items[i];
    }
    return NULL;
}

static bool set_map(const Change *change, SkError *err)
{
    const SkModel *model = ed_selected_model(change->editor);
    const char *name = model && change->index < model->material_count
                           ? model->materials[change->index].name
                           : NULL;
    if (!name || !*name)
        return sk_fail(err, "only a material with a name can be changed");
    char *path = change->text ? path_from_model(change, err) : NULL;
    if (change->text && !path)
        return false;
    SkMaterialSettings *material = ed_material_settings(change->settings, name);
    if (!material) {
        SK_PUSH(&change->settings->materials, (SkMaterialSettings){.name = sk_strdup(name)});
        material = &SK_LAST(&change->settings->materials);
    }
    replace(
        &material->maps[change->field == ED_IMPORT_COLOR_MAP ? SK_MAP_BASE_COLOR : SK_MAP_NORMAL],
        path);
    free(path);
    return true;
}

bool ed_set_import_field(EdEditor *editor, EdImportField field, size_t index, const char *text,
                         SkError *err)
{
    static bool (*const setters[ED_IMPORT_FIELD_COUNT])(const Change *, SkError *) = {
        [ED_IMPORT_SCALE] = set_placing,        [ED_IMPORT_FACING] = set_placing,
        [ED_IMPORT_CLIP_FILE] = set_clip_file,  [ED_IMPORT_CUT_NAME] = set_cut_name,
        [ED_IMPORT_CUT_SOURCE] = set_cut_range, [ED_IMPORT_CUT_START] = set_cut_range,
        [ED_IMPORT_CUT_END] = set_cut_range,    [ED_IMPORT_COLOR_MAP] = set_map,
        [ED_IMPORT_NORMAL_MAP] = set_map,
    };
    char *file = ed_selected_model_file(editor);
    if (!file)
        return sk_fail(err, "select a mesh whose model is a file of its own");
    SkImportSettings settings;
    bool ok = sk_import_settings_read(&settings, file, err) &&
              setters[field](&(Change){editor, file, &settings, field, index, text}, err) &&
              sk_import_settings_write(&settings, file, err);
    if (ok)
        sk_assets_poll(ed_assets(editor));
    sk_import_settings_release(&settings);
    free(file);
    return ok;
}

/* Lights and cameras. */

typedef struct Setting {
    const char *name;
    SkValue value;
} Setting;

/* A model's numbers may lie outside a row's range. */
static bool set_clamped(SkScene *scene, SkId id, Setting setting, SkError *err)
{
    const SkProperty *row = sk_target_find_property(sk_scene_target(scene, id), setting.name, err);
    bool has_range = row && row->type == SK_TYPE_FLOAT && sk_property_has_range(row);
    if (has_range)
        setting.value.numbers[0] = glm_clamp(setting.value.numbers[0], row->min, row->max);
    return row && sk_scene_set(scene, id, row, setting.value, err);
}

/* `settings` ends with a NULL name. */
static bool add_on_bone(SkScene *scene, const SkTarget *target, SkId mesh, const char *bone,
                        const Setting *settings, SkError *err)
{
    SkId id = sk_scene_add(scene, target, NULL, mesh, err);
    bool ok = !sk_id_is_none(id) &&
              sk_scene_set_named(scene, id, "name", (SkValue){.text = bone}, err) &&
              sk_scene_set_named(scene, id, "bone", (SkValue){.text = bone}, err);
    for (; ok && settings->name; settings++)
        ok = set_clamped(scene, id, *settings, err);
    return ok;
}

static bool add_light(SkScene *scene, SkId mesh, const SkModel *model, const SkModelLight *light,
                      SkError *err)
{
    _Static_assert((int)SK_MODEL_LIGHT_SPOT == (int)SK_LIGHT_NODE_SPOT, "they share an order");
    SkValue color = {0};
    for (int i = 0; i < 3; i++)
        color.numbers[i] = glm_clamp_zo(sk_linear_to_srgb(light->color.raw[i]));
    bool is_spot = light->type == SK_MODEL_LIGHT_SPOT && light->outer_angle > 0;
    const Setting settings[] = {
        {"type", {.integer = (int32_t)light->type}},
        {"color", color},
        {"intensity", {.numbers = {light->intensity}}},
        {"range", {.numbers = {light->range}}},
        {is_spot ? "spot_angle" : NULL, {.numbers = {light->outer_angle}}},
        {"spot_softness", {.numbers = {is_spot ? 1 - light->inner_angle / light->outer_angle : 0}}},
        {0},
    };
    return add_on_bone(scene, &sk_light_target, mesh, model->nodes[light->node].name, settings,
                       err);
}

static bool add_camera(SkScene *scene, SkId mesh, const SkModel *model, const SkModelCamera *camera,
                       SkError *err)
{
    /* A model's camera looks along -Z, and a scene's along +Y. */
    const Setting settings[] = {
        {"rotation", {.numbers = {-90, 0, 0}}}, {"fov", {.numbers = {camera->fov}}}, {0}};
    return add_on_bone(scene, &sk_camera_target, mesh, model->nodes[camera->node].name, settings,
                       err);
}

bool ed_add_model_fittings(EdEditor *editor, SkError *err)
{
    const SkModel *model = ed_selected_model(editor);
    if (!model || model->light_count + model->camera_count == 0)
        return sk_fail(err, "the model has no light or camera");
    SkId mesh = selected_mesh(editor);
    EdGesture gesture = ed_gesture_begin(editor, "Add Lights and Cameras");
    bool ok = true;
    for (uint32_t i = 0; ok && i < model->light_count; i++)
        ok = add_light(ed_scene(editor), mesh, model, &model->lights[i], err);
    for (uint32_t i = 0; ok && i < model->camera_count; i++)
        ok = add_camera(ed_scene(editor), mesh, model, &model->cameras[i], err);
    return ed_gesture_end(editor, gesture, ok);
}
