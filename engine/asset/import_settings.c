#include "asset/import_settings.h"

#include "core/file.h"
#include "core/json.h"

static const char *const map_keys[SK_MAP_COUNT] = {
    [SK_MAP_BASE_COLOR] = "color_map",  [SK_MAP_METAL_ROUGH] = "metal_rough_map",
    [SK_MAP_SPECULAR] = "specular_map", [SK_MAP_NORMAL] = "normal_map",
    [SK_MAP_EMISSIVE] = "emissive_map", [SK_MAP_OCCLUSION] = "occlusion_map",
};

static const char *const alpha_modes[] = {
    [SK_ALPHA_OPAQUE] = "opaque", [SK_ALPHA_MASK] = "mask", [SK_ALPHA_BLEND] = "blend"};

void sk_import_settings_init(SkImportSettings *settings)
{
    *settings = (SkImportSettings){.scale = 1};
}

void sk_import_settings_release(SkImportSettings *settings)
{
    for (size_t i = 0; i < settings->clip_ranges.count; i++) {
        free(settings->clip_ranges.items[i].name);
        free(settings->clip_ranges.items[i].source);
    }
    for (size_t i = 0; i < settings->materials.count; i++) {
        free(settings->materials.items[i].name);
        for (int map = 0; map < SK_MAP_COUNT; map++)
            free(settings->materials.items[i].maps[map]);
    }
    sk_path_list_release(&settings->clip_files);
    SK_RELEASE(&settings->clip_ranges);
    SK_RELEASE(&settings->materials);
    sk_import_settings_init(settings);
}

/* Reading */

static bool has_key(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return item && !cJSON_IsNull(item);
}

static bool read_name(const cJSON *json, char **name, SkError *err)
{
    if (!cJSON_IsObject(json))
        return sk_fail(err, "it must be an object, in braces");
    return sk_json_get_string(json, "name", name, err) &&
           ((*name && **name) || sk_fail(err, "it needs a \"name\""));
}

static bool read_range(SkImportSettings *settings, const cJSON *json, SkError *err)
{
    SK_PUSH(&settings->clip_ranges, (SkClipRange){0});
    SkClipRange *range = &SK_LAST(&settings->clip_ranges);
    if (!read_name(json, &range->name, err) ||
        !sk_json_get_string(json, "source", &range->source, err) ||
        !sk_json_get_float(json, "start", &range->start, err) ||
        !sk_json_get_float(json, "end", &range->end, err))
        return false;
    return (range->start >= 0 && range->end > range->start && range->end <= 1e6f) ||
           sk_fail(err, "\"start\" and \"end\" must be rising times in seconds, from 0");
}

static bool read_fraction(const cJSON *json, const char *key, bool *is_given, float *value,
                          SkError *err)
{
    *is_given = has_key(json, key);
    return sk_json_get_float(json, key, value, err) &&
           ((*value >= 0 && *value <= 1) || sk_fail(err, "\"%s\" must be from 0 to 1", key));
}

static bool read_color(const cJSON *json, SkMaterialSettings *material, SkError *err)
{
    const cJSON *list = NULL;
    if (!sk_json_get_list(json, "color", &list, err))
        return false;
    if (!list)
        return true;
    int count = cJSON_GetArraySize(list);
    bool ok = count == 3 || count == 4;
    material->has_color = true;
    material->color = glms_vec4_one();
    for (int i = 0; ok && i < count; i++) {
        double value = cJSON_GetNumberValue(cJSON_GetArrayItem(list, i));
        ok = value >= 0 && value <= 1;
        material->color.raw[i] = ok ? (float)value : 0;
    }
    return ok || sk_fail(err, "\"color\" must be 3 or 4 numbers from 0 to 1");
}

static bool read_alpha_mode(const cJSON *json, SkMaterialSettings *material, SkError *err)
{
    const char *word = cJSON_GetStringValue(cJSON_GetObjectItem(json, "alpha_mode"));
    for (size_t i = 0; word && i < SK_COUNT(alpha_modes); i++) {
        if (sk_equal_nocase(word, alpha_modes[i])) {
            material->has_alpha_mode = true;
            material->alpha_mode = (SkAlphaMode)i;
        }
    }
    return material->has_alpha_mode || !has_key(json, "alpha_mode") ||
           sk_fail(err, "\"alpha_mode\" must be \"opaque\", \"mask\" or \"blend\"");
}

static bool read_material(SkImportSettings *settings, const cJSON *json, SkError *err)
{
    SK_PUSH(&settings->materials, (SkMaterialSettings){0});
    SkMaterialSettings *material = &SK_LAST(&settings->materials);
    bool ok = read_name(json, &material->name, err);
    for (int i = 0; ok && i < SK_MAP_COUNT; i++)
        ok = sk_json_get_string(json, map_keys[i], &material->maps[i], err);
    material->has_double_sided = ok && has_key(json, "is_double_sided");
    return ok && read_color(json, material, err) && read_alpha_mode(json, material, err) &&
           read_fraction(json, "metallic", &material->has_metallic, &material->metallic, err) &&
           read_fraction(json, "roughness", &material->has_roughness, &material->roughness, err) &&
           sk_json_get_bool(json, "is_double_sided", &material->is_double_sided, err);
}

typedef bool ReadEntryFn(SkImportSettings *settings, const cJSON *json, SkError *err);

static bool read_list(SkImportSettings *settings, const cJSON *json, const char *key,
                      ReadEntryFn *read, SkError *err)
{
    const cJSON *list = NULL;
    if (!sk_json_get_list(json, key, &list, err))
        return false;
    int number = 1;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next, number++) {
        if (!read(settings, item, err))
            return sk_fail(err, "entry %d of \"%s\": %s", number, key, err->message);
    }
    return true;
}

static bool read_keys(SkImportSettings *settings, const cJSON *json, SkError *err)
{
    return sk_json_check_version(json, SK_IMPORT_SETTINGS_VERSION, err) &&
           sk_json_get_float(json, "scale", &settings->scale, err) &&
           ((settings->scale >= 1e-6f && settings->scale <= 1e6f) ||
            sk_fail(err, "\"scale\" must be from 0.000001 to 1000000")) &&
           sk_json_get_float(json, "facing", &settings->facing, err) &&
           sk_json_get_paths(json, "clip_files", &settings->clip_files, err) &&
           read_list(settings, json, "clips", read_range, err) &&
           read_list(settings, json, "materials", read_material, err);
}

bool sk_import_settings_parse(SkImportSettings *settings, const char *file, const SkText *bytes,
                              SkError *err)
{
    sk_import_settings_init(settings);
    cJSON *json = sk_json_parse(file, bytes, err);
    SkError cause;
    bool ok =
        json && (read_keys(settings, json, &cause) || sk_fail(err, "%s: %s", file, cause.message));
    if (!ok)
        sk_import_settings_release(settings);
    cJSON_Delete(json);
    return ok;
}

bool sk_import_settings_read(SkImportSettings *settings, const char *model_path, SkError *err)
{
    sk_import_settings_init(settings);
    char *path = sk_format("%s" SK_IMPORT_SETTINGS_SUFFIX, model_path);
    SkText bytes = {0};
    bool ok = !sk_file_info(path, NULL) ||
              (sk_file_read(path, SK_IMPORT_SETTINGS_MAX_BYTES, &bytes, err) &&
               sk_import_settings_parse(settings, path, &bytes, err));
    sk_text_release(&bytes);
    free(path);
    return ok;
}

/* Writing */

static cJSON *range_json(const SkClipRange *range)
{
    cJSON *json = cJSON_CreateObject();
    sk_json_set(json, "name", sk_json_string(range->name));
    sk_json_set(json, "source", sk_json_string(range->source));
    sk_json_set(json, "start", sk_json_float(range->start));
    sk_json_set(json, "end", sk_json_float(range->end));
    return json;
}

static cJSON *material_json(const SkMaterialSettings *material)
{
    cJSON *json = cJSON_CreateObject();
    sk_json_set(json, "name", sk_json_string(material->name));
    cJSON *color = material->has_color ? cJSON_AddArrayToObject(json, "color") : NULL;
    for (int i = 0; color && i < 4; i++)
        cJSON_AddItemToArray(color, sk_json_float(material->color.raw[i]));
    if (material->has_metallic)
        sk_json_set(json, "metallic", sk_json_float(material->metallic));
    if (material->has_roughness)
        sk_json_set(json, "roughness", sk_json_float(material->roughness));
    if (material->has_alpha_mode)
        sk_json_set(json, "alpha_mode", sk_json_string(alpha_modes[material->alpha_mode]));
    if (material->has_double_sided)
        cJSON_AddBoolToObject(json, "is_double_sided", material->is_double_sided);
    for (int i = 0; i < SK_MAP_COUNT; i++)
        sk_json_set(json, map_keys[i], sk_json_string(material->maps[i]));
    return json;
}

static void write_keys(const SkImportSettings *settings, cJSON *json)
{
    cJSON *clips = cJSON_CreateArray();
    cJSON *materials = cJSON_CreateArray();
    for (size_t i = 0; i < settings->clip_ranges.count; i++)
        cJSON_AddItemToArray(clips, range_json(&settings->clip_ranges.items[i]));
    for (size_t i = 0; i < settings->materials.count; i++)
        cJSON_AddItemToArray(materials, material_json(&settings->materials.items[i]));
    sk_json_set(json, "scale", sk_json_float(settings->scale));
    sk_json_set(json, "facing", sk_json_float(settings->facing));
    sk_json_set(json, "clip_files", sk_json_paths(&settings->clip_files));
    sk_json_set(json, "clips", clips);
    sk_json_set(json, "materials", materials);
}

bool sk_import_settings_write(const SkImportSettings *settings, const char *model_path,
                              SkError *err)
{
    char *path = sk_format("%s" SK_IMPORT_SETTINGS_SUFFIX, model_path);
    cJSON *json = sk_json_start_rewrite(path, SK_IMPORT_SETTINGS_VERSION, err);
    if (json)
        write_keys(settings, json);
    bool ok = json && sk_json_save(path, json, err);
    cJSON_Delete(json);
    free(path);
    return ok;
}
