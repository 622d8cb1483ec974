#include "asset/gltf/reader.h"

#include "asset/model_files.h"

/* OpenGL's numbers, which glTF's samplers use. */
enum {
    NEAREST = 9728,
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648
};

/* An image is decoded when a material first uses it. */
typedef struct Picture {
    const SkImage *image;
    char *name;
    bool is_tried;
} Picture;

typedef struct Materials {
    SkGltf *gltf;
    Picture *pictures;
    SkModelMaterial *current;
    bool is_over_limit;
} Materials;

static SkImage *decode_embedded(const cgltf_image *source, SkError *err)
{
    if (source->buffer_view)
        return sk_image_decode(cgltf_buffer_view_data(source->buffer_view),
                               source->buffer_view->size, err);
    SkText bytes = {0};
    SkImage *image = sk_gltf_decode_data_uri(source->uri ? source->uri : "", &bytes, err)
                         ? sk_image_decode(bytes.data, bytes.length, err)
                         : NULL;
    sk_text_release(&bytes);
    return image;
}

static void load_picture(SkGltf *gltf, const cgltf_image *source, Picture *picture)
{
    picture->is_tried = true;
    if (!source->buffer_view && source->uri && !sk_starts_with(source->uri, "data:")) {
        picture->name = sk_gltf_uri_path(source->uri);
        picture->image = sk_model_load_texture(gltf->load, picture->name);
        return;
    }
    picture->name = source->name ? sk_name_from_file(source->name)
                                 : sk_format("image %zu", cgltf_image_index(gltf->data, source));
    SkError err;
    picture->image = decode_embedded(source, &err);
    if (!picture->image)
        sk_load_report(gltf->load, SK_WARNING, "cannot load its texture '%s': %s", picture->name,
                       err.message);
}

static const Picture *picture_of(Materials *materials, const cgltf_image *source)
{
    SkGltf *gltf = materials->gltf;
    Picture *picture = &materials->pictures[cgltf_image_index(gltf->data, source)];
    if (picture->is_tried || materials->is_over_limit)
        return picture;
    load_picture(gltf, source, picture);
    size_t size = picture->image ? sk_image_byte_count(picture->image) : 0;
    materials->is_over_limit = !sk_model_charge(&gltf->spent, size, 1, gltf->err);
    return picture;
}

static SkWrap wrap_of(int mode)
{
    if (mode == CLAMP_TO_EDGE)
        return SK_WRAP_CLAMP;
    return mode == MIRRORED_REPEAT ? SK_WRAP_MIRROR : SK_WRAP_REPEAT;
}

static void read_map(Materials *materials, SkMapKind kind, const cgltf_texture_view *view)
{
    if (!view->texture)
        return;
    SkModel *model = materials->gltf->model;
    if (!view->texture->image) {
        sk_load_report(materials->gltf->load, SK_WARNING, "a texture has no PNG or JPEG image");
        sk_model_set_map(model, materials->current, kind, NULL, NULL);
        return;
    }
    const Picture *picture = picture_of(materials, view->texture->image);
    sk_model_set_map(model, materials->current, kind, picture->name,
                     sk_image_share(picture->image));

    SkTextureMap *map = &materials->current->maps[kind];
    const cgltf_sampler *sampler = view->texture->sampler;
    if (sampler) {
        map->wrap_u = wrap_of(sampler->wrap_s);
        map->wrap_v = wrap_of(sampler->wrap_t);
        map->is_nearest = sampler->mag_filter == NEAREST;
    }
    const cgltf_texture_transform *transform = &view->transform;
    bool moves_set = view->has_transform && transform->has_texcoord;
    map->uv_set = (moves_set ? transform->texcoord : view->texcoord) == 1;
    if (view->has_transform) {
        map->tiling = (vec2s){{transform->scale[0], transform->scale[1]}};
        map->offset = (vec2s){{transform->offset[0], transform->offset[1]}};
        map->rotation = glm_deg(transform->rotation);
    }
}

static void read_metal_roughness(Materials *materials, const cgltf_pbr_metallic_roughness *source)
{
    SkModelMaterial *material = materials->current;
    memcpy(&material->base_color, source->base_color_factor, sizeof material->base_color);
    material->metallic = glm_clamp_zo(source->metallic_factor);
    material->roughness = glm_clamp_zo(source->roughness_factor);
    read_map(materials, SK_MAP_BASE_COLOR, &source->base_color_texture);
    read_map(materials, SK_MAP_METAL_ROUGH, &source->metallic_roughness_texture);
}

static void read_specular_glossiness(Materials *materials,
                                     const cgltf_pbr_specular_glossiness *source)
{
    SkModelMaterial *material = materials->current;
    memcpy(&material->base_color, source->diffuse_factor, sizeof material->base_color);
    memcpy(&material->specular, source->specular_factor, sizeof material->specular);
    material->metallic = 0;
    /* With a map the factor is usually 1, and says nothing about the surface. */
    float gloss =
        source->glossiness_factor * (source->specular_glossiness_texture.texture ? 0.5f : 1);
    material->roughness = glm_clamp_zo(1 - gloss);
    read_map(materials, SK_MAP_BASE_COLOR, &source->diffuse_texture);
    read_map(materials, SK_MAP_SPECULAR, &source->specular_glossiness_texture);
    sk_load_report(materials->gltf->load, SK_NOTE,
                   "specular-glossiness materials are approximated as non-metals");
}

static void read_extensions(Materials *materials, const cgltf_material *source)
{
    SkModelMaterial *material = materials->current;
    if (source->has_emissive_strength)
        material->emissive =
            glms_vec3_scale(material->emissive, source->emissive_strength.emissive_strength);
    if (source->has_specular) {
        memcpy(&material->specular, source->specular.specular_color_factor, sizeof(vec3s));
        material->specular = glms_vec3_scale(material->specular, source->specular.specular_factor);
        read_map(materials, SK_MAP_SPECULAR, &source->specular.specular_color_texture);
    }
    float transmission = source->has_transmission ? source->transmission.transmission_factor : 0;
    if (transmission > 0) {
        material->alpha_mode = SK_ALPHA_BLEND;
        material->base_color.w *= 1 - 0.7f * glm_clamp_zo(transmission);
        sk_load_report(materials->gltf->load, SK_NOTE, "transmission is drawn as plain alpha");
    }
}

static void read_material(Materials *materials, const cgltf_material *source)
{
    static const SkAlphaMode alpha_modes[] = {
        [cgltf_alpha_mode_opaque] = SK_ALPHA_OPAQUE,
        [cgltf_alpha_mode_mask] = SK_ALPHA_MASK,
        [cgltf_alpha_mode_blend] = SK_ALPHA_BLEND,
    };
    SkModelMaterial *material = materials->current;
    *material = sk_material_default();
    material->name = sk_name_from_file(source->name);
    material->alpha_mode = alpha_modes[source->alpha_mode];
    material->alpha_cutoff = source->alpha_cutoff;
    material->is_double_sided = source->double_sided;
    material->is_unlit = source->unlit;
    memcpy(&material->emissive, source->emissive_factor, sizeof material->emissive);
    if (source->has_pbr_specular_glossiness && !source->has_pbr_metallic_roughness)
        read_specular_glossiness(materials, &source->pbr_specular_glossiness);
    else
        read_metal_roughness(materials, &source->pbr_metallic_roughness);
    if (source->normal_texture.texture)
        material->normal_scale = source->normal_texture.scale;
    if (source->occlusion_texture.texture)
        material->occlusion_strength = source->occlusion_texture.scale;
    read_map(materials, SK_MAP_NORMAL, &source->normal_texture);
    read_map(materials, SK_MAP_OCCLUSION, &source->occlusion_texture);
    read_map(materials, SK_MAP_EMISSIVE, &source->emissive_texture);
    read_extensions(materials, source);
}

bool sk_gltf_read_materials(SkGltf *gltf)
{
    const cgltf_data *data = gltf->data;
    Materials materials = {.gltf = gltf, .pictures = SK_NEW(Picture, data->images_count)};
    for (size_t i = 0; i < data->materials_count && !sk_load_is_cancelled(gltf->load); i++) {
        sk_load_set_progress(gltf->load, 0.5f * (float)i / (float)data->materials_count);
        materials.current = SK_APPEND(gltf->model->materials, gltf->model->material_count);
        read_material(&materials, &data->materials[i]);
    }
    for (size_t i = 0; i < data->images_count; i++) {
        sk_image_destroy(materials.pictures[i].image);
        free(materials.pictures[i].name);
    }
    free(materials.pictures);
    if (sk_load_is_cancelled(gltf->load))
        return sk_fail(gltf->err, "cancelled");
    return !materials.is_over_limit;
}
