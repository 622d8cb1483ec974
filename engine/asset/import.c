/* Loads a model: reads its format, then applies its import settings and adds the clips of other
 * files. */
#include "asset/import.h"

#include "asset/assimp/assimp.h"
#include "asset/cache.h"
#include "asset/clip_edit.h"
#include "asset/gltf/gltf.h"
#include "asset/import_settings.h"
#include "asset/md3/md3.h"
#include "asset/model_build.h"
#include "asset/model_files.h"
#include "asset/skm.h"
#include "asset/skm_format.h"
#include "core/file.h"
#include "core/path.h"

static SkModel *import_skm(SkLoad *load, SkText *bytes, SkError *err)
{
    (void)load;
    return sk_skm_read(bytes->data, bytes->length, err);
}

typedef struct Format {
    const char *extension;
    SkModel *(*import)(SkLoad *load, SkText *bytes, SkError *err);
} Format;

static const Format formats[] = {
    {".glb", sk_gltf_import},       {".gltf", sk_gltf_import},  {".skm", import_skm},
    {".fbx", sk_assimp_import},     {".dae", sk_assimp_import}, {".zae", sk_assimp_import},
    {".obj", sk_assimp_import},     {".md3", sk_md3_import},    {".md5mesh", sk_assimp_import},
    {".md5anim", sk_assimp_import},
};

static const Format *format_of(const char *path)
{
    for (size_t i = 0; i < SK_COUNT(formats); i++) {
        if (sk_equal_nocase(sk_path_extension(path), formats[i].extension))
            return &formats[i];
    }
    return NULL;
}

bool sk_path_is_model(const char *path)
{
    return format_of(path) != NULL;
}

/* A packed game keeps a model's name, whatever format it was converted from. */
static bool is_skm(const SkText *bytes)
{
    return sk_starts_with(sk_text_string(bytes), SK_SKM_MAGIC);
}

static SkModel *import_file(SkLoad *load, SkError *err)
{
    const Format *format = format_of(sk_load_path(load));
    SkText bytes = {0};
    SkModel *model = NULL;
    if (!format)
        sk_fail(err, "its name ends in none of %s", SK_MODEL_PATTERNS);
    else if (sk_load_read(load, sk_load_path(load), SK_MODEL_MAX_FILE_BYTES, &bytes, err))
        model = (is_skm(&bytes) ? import_skm : format->import)(load, &bytes, err);
    sk_text_release(&bytes);
    return model;
}

static void read_settings(SkLoad *load, SkImportSettings *settings)
{
    char *path = sk_format("%s" SK_IMPORT_SETTINGS_SUFFIX, sk_load_path(load));
    const SkMounts *mounts = sk_load_mounts(load);
    bool is_archived = sk_mounts_is_archived(mounts, path);
    char *packed = is_archived ? sk_mounts_find(mounts, NULL, path, NULL) : NULL;
    SkText bytes = {0};
    SkError err;
    sk_import_settings_init(settings);
    /* Reading a file that is not there makes the cache watch for it. */
    bool ok = (packed || !is_archived) &&
              sk_load_read(load, path, SK_IMPORT_SETTINGS_MAX_BYTES, &bytes, &err) &&
              sk_import_settings_parse(settings, path, &bytes, &err);
    if (!ok && (packed || (!is_archived && sk_file_info(path, NULL))))
        sk_load_report(load, SK_WARNING, "its import settings are ignored: %s", err.message);
    sk_text_release(&bytes);
    free(packed);
    free(path);
}

/* Frees `found`, which is NULL if the file is missing. */
static void add_clip_file(SkLoad *load, SkModel *model, const char *typed, char *found)
{
    if (!found) {
        sk_load_report(load, SK_WARNING, "cannot find clip file '%s'", typed);
        return;
    }
    SkError err = {"it holds no clip"};
    SkLoad *nested = sk_load_nest(load, found);
    SkModel *source = import_file(nested, &err);
    sk_load_unnest(nested);
    char *name = sk_path_stem(found);
    SkText unmatched = {0};
    if (source && source->clip_count)
        sk_model_adopt_clips(model, source, name, &unmatched);
    else
        sk_load_report(load, SK_WARNING, "cannot take clips from '%s': %s", found, err.message);
    if (unmatched.length)
        sk_load_report(load, SK_WARNING, "'%s' moves bones that it lacks: %s", typed,
                       unmatched.data);
    sk_text_release(&unmatched);
    sk_model_destroy(source);
    free(name);
    free(found);
}

static void add_scene_clip_files(SkLoad *load, SkModel *model)
{
    const char *folder = sk_load_scene_folder(load);
    for (const char *line = sk_load_companions(load); *line;) {
        size_t length = strcspn(line, "\n");
        char *path = sk_strndup(line, length);
        char *found = length ? sk_mounts_find(sk_load_mounts(load), folder, path, NULL) : NULL;
        if (length && !found)
            sk_load_await(load, folder, path);
        if (length)
            add_clip_file(load, model, path, found);
        free(path);
        line += length + (line[length] == '\n');
    }
}

static void cut_clip(SkLoad *load, SkModel *model, const SkClipRange *range)
{
    uint32_t clip = range->source ? sk_model_find_clip(model, range->source) : 0;
    if (clip < model->clip_count && range->start <= model->clips[clip].duration)
        sk_model_cut_clip(model, clip, range->name, range->start, range->end);
    else if (clip < model->clip_count)
        sk_load_report(load, SK_WARNING, "clip '%s' would start after the end of '%s'", range->name,
                       model->clips[clip].name);
    else
        sk_load_report(load, SK_WARNING, "it has no clip '%s' to cut '%s' from",
                       range->source ? range->source : "", range->name);
}

static void change_material(SkLoad *load, SkModel *model, SkModelMaterial *material,
                            const SkMaterialSettings *changes)
{
    for (int i = 0; i < SK_MAP_COUNT; i++) {
        const char *path = changes->maps[i];
        if (path && *path && i == SK_MAP_EMISSIVE && glms_vec3_max(material->emissive) == 0)
            material->emissive = glms_vec3_one();
        if (path && *path)
            sk_model_set_map(model, material, i, path, sk_model_load_texture(load, path));
        else if (path)
            material->maps[i].image = NULL;
    }
    if (changes->has_color)
        material->base_color =
            glms_vec4(sk_color_to_linear(glms_vec3(changes->color)), changes->color.w);
    if (changes->has_metallic)
        material->metallic = changes->metallic;
    if (changes->has_roughness)
        material->roughness = changes->roughness;
    if (changes->has_alpha_mode)
        material->alpha_mode = changes->alpha_mode;
    if (changes->has_double_sided)
        material->is_double_sided = changes->is_double_sided;
}

static void change_materials(SkLoad *load, SkModel *model, const SkMaterialSettings *changes)
{
    bool is_found = false;
    for (uint32_t i = 0; i < model->material_count; i++) {
        if (sk_equal_nocase(model->materials[i].name, changes->name)) {
            change_material(load, model, &model->materials[i], changes);
            is_found = true;
        }
    }
    if (!is_found)
        sk_load_report(load, SK_WARNING, "its import settings name material '%s', which it lacks",
                       changes->name);
}

static bool adapt(SkLoad *load, SkModel *model, const SkImportSettings *settings, SkError *err)
{
    uint32_t own_clips = model->clip_count;
    for (size_t i = 0; i < settings->clip_files.count; i++) {
        const char *path = settings->clip_files.items[i];
        add_clip_file(load, model, path, sk_model_find_file(load, path));
    }
    for (size_t i = 0; i < settings->clip_ranges.count; i++)
        cut_clip(load, model, &settings->clip_ranges.items[i]);
    add_scene_clip_files(load, model);
    for (size_t i = 0; i < settings->materials.count; i++)
        change_materials(load, model, &settings->materials.items[i]);
    if (model->clip_count == own_clips && settings->scale == 1 && settings->facing == 0)
        return true;
    mat4s turn = glms_rotate_make(glm_rad(fmodf(settings->facing, 360)), (vec3s){{0, 0, 1}});
    model->root = glms_mat4_mul(glms_scale_uni(turn, settings->scale), model->root);
    sk_model_make_names_unique(model);
    return sk_model_check(model, err) && sk_model_measure(model, err);
}

static void *load_model(SkLoad *load, SkError *err)
{
    SkModel *model = import_file(load, err);
    if (!model)
        return NULL;
    SkImportSettings settings;
    read_settings(load, &settings);
    bool ok = adapt(load, model, &settings, err);
    sk_import_settings_release(&settings);
    if (ok)
        return model;
    sk_model_destroy(model);
    return NULL;
}

static void destroy_model(void *model)
{
    sk_model_destroy(model);
}

static void *create_placeholder(void)
{
    return sk_model_create_placeholder();
}

const SkAssetKind sk_model_kind = {"model", load_model, destroy_model, create_placeholder};
