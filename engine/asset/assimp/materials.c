/* Phong and PBR materials as ours. The host loads the textures that this names. */
#include "asset/assimp/reader.h"

#include "core/bytes.h"
#include "core/path.h"

#include <assimp/material.h>

/* Of two with one role, the first that a material has is used. */
static const struct {
    enum aiTextureType type;
    SkRole role;
    SkMapKind kind;
} uses[] = {
    {aiTextureType_BASE_COLOR, SK_ROLE_COLOR, SK_MAP_BASE_COLOR},
    {aiTextureType_DIFFUSE, SK_ROLE_COLOR, SK_MAP_BASE_COLOR},
    {aiTextureType_OPACITY, SK_ROLE_OPACITY, SK_MAP_BASE_COLOR},
    {aiTextureType_SPECULAR, SK_ROLE_SPECULAR, SK_MAP_SPECULAR},
    {aiTextureType_NORMAL_CAMERA, SK_ROLE_NORMAL, SK_MAP_NORMAL},
    {aiTextureType_NORMALS, SK_ROLE_NORMAL, SK_MAP_NORMAL},
    {aiTextureType_HEIGHT, SK_ROLE_BUMP, SK_MAP_NORMAL},
    {aiTextureType_EMISSION_COLOR, SK_ROLE_EMISSIVE, SK_MAP_EMISSIVE},
    {aiTextureType_EMISSIVE, SK_ROLE_EMISSIVE, SK_MAP_EMISSIVE},
    {aiTextureType_AMBIENT_OCCLUSION, SK_ROLE_OCCLUSION, SK_MAP_OCCLUSION},
    {aiTextureType_LIGHTMAP, SK_ROLE_OCCLUSION, SK_MAP_OCCLUSION},
    {aiTextureType_DIFFUSE_ROUGHNESS, SK_ROLE_ROUGHNESS, SK_MAP_METAL_ROUGH},
    {aiTextureType_METALNESS, SK_ROLE_METAL, SK_MAP_METAL_ROUGH},
};

/* These take one of assimp's AI_MATKEY macros, which are three arguments. */
static float number(const struct aiMaterial *source, const char *key, unsigned type, unsigned index,
                    float fallback)
{
    float value = fallback;
    aiGetMaterialFloatArray(source, key, type, index, &value, NULL);
    return isfinite(value) ? value : fallback;
}

static vec3s color(const SkAssimp *reader, const struct aiMaterial *source, const char *key,
                   unsigned type, unsigned index, vec3s fallback)
{
    struct aiColor4D found;
    if (aiGetMaterialColor(source, key, type, index, &found) != aiReturn_SUCCESS)
        return fallback;
    vec3s value = glms_vec3_clamp((vec3s){{found.r, found.g, found.b}}, 0, 1000);
    return reader->has_linear_colors ? value : sk_color_to_linear(value);
}

static void read_factors(const SkAssimp *reader, const struct aiMaterial *source,
                         SkModelMaterial *material)
{
    vec3s diffuse = color(reader, source, AI_MATKEY_COLOR_DIFFUSE, glms_vec3_one());
    /* Exporters disagree on which end of the scale is clear, and nobody models the invisible. */
    float opacity = number(source, AI_MATKEY_OPACITY, 1);
    opacity = opacity > 0 ? fminf(opacity, 1) : 1;
    material->base_color = glms_vec4(color(reader, source, AI_MATKEY_BASE_COLOR, diffuse), opacity);
    material->alpha_mode = opacity < 0.999f ? SK_ALPHA_BLEND : SK_ALPHA_OPAQUE;
    material->emissive = color(reader, source, AI_MATKEY_COLOR_EMISSIVE, glms_vec3_zero());
    material->is_double_sided = number(source, AI_MATKEY_TWOSIDED, 0) != 0;
    material->metallic = glm_clamp_zo(number(source, AI_MATKEY_METALLIC_FACTOR, 0));
    /* The roughness whose highlight is as wide as that of a Blinn-Phong exponent. */
    float shininess = number(source, AI_MATKEY_SHININESS, 0);
    float roughness = shininess > 0 ? powf(2 / (shininess + 2), 0.25f) : material->roughness;
    material->roughness = glm_clamp_zo(number(source, AI_MATKEY_ROUGHNESS_FACTOR, roughness));
}

static SkWrap wrap_of(enum aiTextureMapMode mode)
{
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return SK_WRAP_CLAMP;
    return mode == aiTextureMapMode_Mirror ? SK_WRAP_MIRROR : SK_WRAP_REPEAT;
}

static void read_sampling(const struct aiMaterial *source, enum aiTextureType type,
                          SkTextureMap *map)
{
    map->uv_set = number(source, AI_MATKEY_UVWSRC(type, 0), 0) == 1;
    map->wrap_u = wrap_of((int)number(source, AI_MATKEY_MAPPINGMODE_U(type, 0), 0));
    map->wrap_v = wrap_of((int)number(source, AI_MATKEY_MAPPINGMODE_V(type, 0), 0));
    float values[5] = {0, 0, 1, 1, 0}; /* Offset, tiling and radians. */
    unsigned count = SK_COUNT(values);
    aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(type, 0), values, &count);
    /* The same transform, for a V that starts at the top. */
    map->tiling = (vec2s){{values[2], values[3]}};
    map->offset = (vec2s){
        {values[0] - values[3] * sinf(values[4]), 1 - values[1] - values[3] * cosf(values[4])}};
    map->rotation = glm_deg(values[4]);
}

static uint32_t picture_named(const struct aiScene *scene, const char *path)
{
    if (path[0] == '*')
        return (uint32_t)strtoul(path + 1, NULL, 10);
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        if (sk_equal(scene->mTextures[i]->mFilename.data, path))
            return i;
    }
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        if (sk_equal(sk_path_name(scene->mTextures[i]->mFilename.data), sk_path_name(path)))
            return i;
    }
    return SK_NO_INDEX;
}

static void send_map(SkAssimp *reader, SkRole role, const char *path)
{
    SkText body = {0};
    sk_put_u32(&body, reader->model->material_count - 1);
    sk_put_u32(&body, role);
    sk_put_u32(&body, picture_named(reader->scene, path));
    sk_put_string(&body, path);
    reader->host.send(reader->host.user, SK_MESSAGE_MAP, &body, NULL);
    sk_text_release(&body);
}

static void read_maps(SkAssimp *reader, const struct aiMaterial *source, SkModelMaterial *material)
{
    bool is_sampled[SK_MAP_COUNT] = {false};
    for (size_t i = 0; i < SK_COUNT(uses); i++) {
        struct aiString path;
        if (aiGetMaterialString(source, AI_MATKEY_TEXTURE(uses[i].type, 0), &path) ||
            !path.length || sk_equal(path.data, "dummy_texture.bmp"))
            continue;
        send_map(reader, uses[i].role, path.data);
        if (!is_sampled[uses[i].kind])
            read_sampling(source, uses[i].type, &material->maps[uses[i].kind]);
        is_sampled[uses[i].kind] = true;
        /* In these formats a texture takes the place of its colour. */
        if (uses[i].role == SK_ROLE_COLOR)
            material->base_color = glms_vec4(glms_vec3_one(), material->base_color.w);
        if (uses[i].role == SK_ROLE_EMISSIVE)
            material->emissive = glms_vec3_one();
        if (aiGetMaterialTextureCount(source, uses[i].type) > 1)
            sk_assimp_report(reader, SK_NOTE, "a layered texture keeps only its first layer");
    }
    if (aiGetMaterialTextureCount(source, aiTextureType_SHININESS) ||
        aiGetMaterialTextureCount(source, aiTextureType_REFLECTION) ||
        aiGetMaterialTextureCount(source, aiTextureType_DISPLACEMENT))
        sk_assimp_report(reader, SK_NOTE, "gloss, reflection and displacement maps are left out");
}

static void send_picture(SkAssimp *reader, unsigned index)
{
    const struct aiTexture *texture = reader->scene->mTextures[index];
    char *name = *texture->mFilename.data ? sk_strdup(texture->mFilename.data)
                                          : sk_format("image %u", index);
    SkText body = {0};
    sk_put_string(&body, name);
    /* With no height it is an image file of that many bytes, as it always is in these formats. */
    if (!texture->mHeight && texture->pcData)
        sk_text_add_bytes(&body, texture->pcData, texture->mWidth);
    reader->host.send(reader->host.user, SK_MESSAGE_PICTURE, &body, NULL);
    sk_text_release(&body);
    free(name);
}

static bool is_used(const struct aiScene *scene, unsigned material)
{
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        if (scene->mMeshes[i] && scene->mMeshes[i]->mMaterialIndex == material)
            return true;
    }
    return false;
}

void sk_assimp_read_materials(SkAssimp *reader)
{
    const struct aiScene *scene = reader->scene;
    for (unsigned i = 0; i < scene->mNumTextures; i++)
        send_picture(reader, i);
    for (unsigned i = 0; i < scene->mNumMaterials; i++) {
        SkModelMaterial *material =
            SK_APPEND(reader->model->materials, reader->model->material_count);
        struct aiString name = {0};
        aiGetMaterialString(scene->mMaterials[i], AI_MATKEY_NAME, &name);
        bool is_made_up = sk_equal(name.data, AI_DEFAULT_MATERIAL_NAME);
        *material = sk_material_default();
        material->name = sk_name_from_file(is_made_up ? "default" : name.data);
        if (!is_made_up)
            read_factors(reader, scene->mMaterials[i], material);
        if (is_used(scene, i))
            read_maps(reader, scene->mMaterials[i], material);
    }
}
