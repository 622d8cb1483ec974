#include "asset/gltf/gltf.h"

#include "asset/gltf/reader.h"
#include "core/unicode.h"

static const char *const supported_extensions[] = {
    "EXT_meshopt_compression",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
};

static const char *describe(cgltf_result result)
{
    static const char *const causes[cgltf_result_max_enum] = {
        [cgltf_result_data_too_short] = "it is cut short",
        [cgltf_result_unknown_format] = "it is not a glTF 2.0 file",
        [cgltf_result_invalid_json] = "its JSON is damaged, or holds a value of the wrong type",
        [cgltf_result_invalid_gltf] = "it refers to what it lacks, or a node has two parents",
        [cgltf_result_legacy_gltf] = "it is glTF 1.0, and only 2.0 is supported",
        [cgltf_result_out_of_memory] = "it needs more memory than there is",
    };
    return causes[result] ? causes[result] : "it is damaged";
}

static cgltf_data *parse(SkText *bytes, SkError *err)
{
    if (!sk_starts_with(sk_text_string(bytes), "glTF"))
        sk_text_decode(bytes);
    cgltf_data *data = NULL;
    cgltf_result result =
        cgltf_parse(&(cgltf_options){0}, sk_text_string(bytes), bytes->length, &data);
    if (result != cgltf_result_success) {
        sk_fail(err, "%s", describe(result));
        return NULL;
    }
    return data;
}

static bool is_supported(const char *extension)
{
    for (size_t i = 0; i < SK_COUNT(supported_extensions); i++) {
        if (sk_equal(extension, supported_extensions[i]))
            return true;
    }
    return false;
}

static bool check_version_and_extensions(SkGltf *gltf)
{
    const cgltf_data *data = gltf->data;
    if (!data->asset.version)
        return sk_fail(gltf->err, "it is not a glTF file: it has no asset version");
    if (!sk_starts_with(data->asset.version, "2"))
        return sk_fail(gltf->err, "it is glTF %s, and only 2.0 is supported", data->asset.version);
    /* Without an extension for geometry there is nothing to show; without any other, something. */
    for (size_t i = 0; i < data->extensions_required_count; i++) {
        if (sk_equal(data->extensions_required[i], "KHR_draco_mesh_compression"))
            return sk_fail(gltf->err, "it needs KHR_draco_mesh_compression; export it without "
                                      "Draco compression");
    }
    for (size_t i = 0; i < data->extensions_used_count; i++) {
        if (!is_supported(data->extensions_used[i]))
            sk_load_report(gltf->load, SK_NOTE, "extension %s is ignored",
                           data->extensions_used[i]);
    }
    return true;
}

/* cgltf leaves JSON escapes in its strings. */
static void unescape(char *text)
{
    if (text)
        cgltf_decode_string(text);
}

static void unescape_names(cgltf_data *data)
{
    for (size_t i = 0; i < data->nodes_count; i++)
        unescape(data->nodes[i].name);
    for (size_t i = 0; i < data->animations_count; i++)
        unescape(data->animations[i].name);
    for (size_t i = 0; i < data->materials_count; i++)
        unescape(data->materials[i].name);
    for (size_t i = 0; i < data->buffers_count; i++)
        unescape(data->buffers[i].uri);
    for (size_t i = 0; i < data->images_count; i++) {
        unescape(data->images[i].name);
        unescape(data->images[i].uri);
    }
}

SkModel *sk_gltf_import(SkLoad *load, SkText *bytes, SkError *err)
{
    SkGltf gltf = {.load = load, .data = parse(bytes, err), .err = err};
    if (!gltf.data)
        return NULL;
    unescape_names(gltf.data);
    gltf.model = sk_model_create();
    gltf.model->root = sk_y_up_to_z_up();
    bool ok = check_version_and_extensions(&gltf) && sk_gltf_load_buffers(&gltf) &&
              sk_gltf_read_meshes(&gltf) && sk_gltf_read_nodes(&gltf) &&
              sk_gltf_read_skins(&gltf) && sk_gltf_read_clips(&gltf) &&
              (sk_load_is_nested(load) || sk_gltf_read_materials(&gltf));
    free(gltf.mesh_ranges);
    cgltf_free(gltf.data);
    if (ok && sk_model_finish(gltf.model, load, err))
        return gltf.model;
    sk_model_destroy(gltf.model);
    return NULL;
}
