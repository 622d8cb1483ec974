#include "asset/skm.h"

#include "asset/model_build.h"
#include "asset/skm_format.h"
#include "core/bytes.h"
#include "core/file.h"

#include <zlib.h>

typedef struct Writer {
    const SkModel *model;
    bool packs_textures;
    SkText *out;
} Writer;

static void put_floats(SkText *out, const void *floats, size_t count)
{
    if (count)
        sk_text_add_bytes(out, floats, count * sizeof(float));
}

static void write_root(const Writer *writer, uint32_t index)
{
    (void)index;
    put_floats(writer->out, &writer->model->root, 16);
}

static bool put_deflated(SkText *out, const SkImage *image)
{
    uLong size = (uLong)sk_image_byte_count(image);
    uLongf packed_size = compressBound(size);
    uint8_t *packed = sk_alloc(packed_size, 1);
    bool is_smaller =
        compress2(packed, &packed_size, image->pixels, size, 3) == Z_OK && packed_size < size;
    if (is_smaller) {
        sk_put_u32(out, SK_SKM_DEFLATED_PIXELS);
        sk_put_u32(out, (uint32_t)packed_size);
        sk_text_add_bytes(out, packed, packed_size);
    }
    free(packed);
    return is_smaller;
}

static void write_texture(const Writer *writer, uint32_t index)
{
    SkText *out = writer->out;
    const SkImage *image = writer->model->textures[index].image;
    sk_put_string(out, writer->model->textures[index].name);
    sk_put_u32(out, (uint32_t)image->dimensions);
    sk_put_u32(out, (uint32_t)image->width);
    sk_put_u32(out, (uint32_t)image->height);
    sk_put_u32(out, (uint32_t)image->depth);
    if (writer->packs_textures && put_deflated(out, image))
        return;
    sk_put_u32(out, SK_SKM_RAW_PIXELS);
    sk_put_u32(out, (uint32_t)sk_image_byte_count(image));
    sk_text_add_bytes(out, image->pixels, sk_image_byte_count(image));
}

static void put_map(const Writer *writer, const SkTextureMap *map)
{
    uint32_t texture = SK_NO_INDEX;
    for (uint32_t i = 0; i < writer->model->texture_count; i++)
        texture = writer->model->textures[i].image == map->image ? i : texture;
    sk_put_u32(writer->out, texture);
    sk_put_u32(writer->out, map->uv_set);
    sk_put_u32(writer->out, map->wrap_u);
    sk_put_u32(writer->out, map->wrap_v);
    sk_put_u32(writer->out, map->is_nearest);
    put_floats(writer->out, &map->tiling, 2);
    put_floats(writer->out, &map->offset, 2);
    sk_put_float(writer->out, map->rotation);
}

static void write_material(const Writer *writer, uint32_t index)
{
    SkText *out = writer->out;
    const SkModelMaterial *material = &writer->model->materials[index];
    sk_put_string(out, material->name);
    put_floats(out, &material->base_color, 4);
    put_floats(out, &material->emissive, 3);
    put_floats(out, &material->specular, 3);
    sk_put_float(out, material->metallic);
    sk_put_float(out, material->roughness);
    sk_put_float(out, material->normal_scale);
    sk_put_float(out, material->occlusion_strength);
    sk_put_float(out, material->alpha_cutoff);
    sk_put_u32(out, material->alpha_mode);
    sk_put_u32(out, (material->is_double_sided ? SK_SKM_DOUBLE_SIDED : 0) |
                        (material->is_unlit ? SK_SKM_UNLIT : 0));
    for (int i = 0; i < SK_MAP_COUNT; i++)
        put_map(writer, &material->maps[i]);
}

static void put_vertices(SkText *out, const SkModelMesh *mesh)
{
    uint32_t present = 0;
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++)
        present |= mesh->attributes[i] ? 1U << i : 0;
    sk_put_u32(out, mesh->vertex_count);
    sk_put_u32(out, present);
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        if (mesh->attributes[i])
            sk_text_add_bytes(out, mesh->attributes[i],
                              mesh->vertex_count * sk_attribute_formats[i].size);
    }
}

static void write_mesh(const Writer *writer, uint32_t index)
{
    SkText *out = writer->out;
    const SkModelMesh *mesh = &writer->model->meshes[index];
    sk_put_u32(out, mesh->material);
    put_vertices(out, mesh);
    sk_put_u32(out, mesh->index_count);
    sk_text_add_bytes(out, mesh->indices, mesh->index_count * sizeof(uint32_t));
    sk_put_u32(out, mesh->lod_count);
    for (uint32_t i = 0; i < mesh->lod_count; i++) {
        sk_put_u32(out, mesh->lods[i].first_index);
        sk_put_u32(out, mesh->lods[i].index_count);
        sk_put_float(out, mesh->lods[i].error);
    }
    sk_put_u32(out, mesh->morph_count);
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        const SkMorphTarget *morph = &mesh->morphs[i];
        sk_put_u32(out, morph->normals != NULL);
        put_floats(out, morph->positions, (size_t)mesh->vertex_count * 3);
        put_floats(out, morph->normals, morph->normals ? (size_t)mesh->vertex_count * 3 : 0);
    }
}

static void write_node(const Writer *writer, uint32_t index)
{
    SkText *out = writer->out;
    const SkModelNode *node = &writer->model->nodes[index];
    sk_put_string(out, node->name);
    sk_put_u32(out, node->parent);
    sk_put_u32(out, node->file_index);
    put_floats(out, &node->rest.position, 3);
    put_floats(out, &node->rest.rotation, 4);
    put_floats(out, &node->rest.scale, 3);
    sk_put_u32(out, node->weight_count);
    for (uint32_t i = 0; i < node->weight_count; i++)
        sk_put_float(out, writer->model->rest_weights[node->first_weight + i]);
}

static void write_skin(const Writer *writer, uint32_t index)
{
    const SkSkin *skin = &writer->model->skins[index];
    sk_put_u32(writer->out, skin->joint_count);
    for (uint32_t i = 0; i < skin->joint_count; i++)
        sk_put_u32(writer->out, skin->joints[i]);
    put_floats(writer->out, skin->inverse_binds, (size_t)skin->joint_count * 16);
}

static void write_part(const Writer *writer, uint32_t index)
{
    SkModelPart part = writer->model->parts[index];
    sk_put_u32(writer->out, part.node);
    sk_put_u32(writer->out, part.mesh);
    sk_put_u32(writer->out, part.skin);
}

static void write_clip(const Writer *writer, uint32_t index)
{
    SkText *out = writer->out;
    const SkClip *clip = &writer->model->clips[index];
    sk_put_string(out, clip->name);
    sk_put_float(out, clip->duration);
    sk_put_u32(out, clip->channel_count);
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        const SkChannel *channel = &clip->channels[i];
        sk_put_u32(out, channel->node);
        sk_put_u32(out, channel->path);
        sk_put_u32(out, channel->interpolation);
        sk_put_u32(out, channel->width);
        sk_put_u32(out, channel->key_count);
        put_floats(out, channel->times, channel->key_count);
        put_floats(out, channel->values, sk_channel_float_count(channel));
    }
}

static void write_light(const Writer *writer, uint32_t index)
{
    const SkModelLight *light = &writer->model->lights[index];
    sk_put_u32(writer->out, light->node);
    sk_put_u32(writer->out, light->type);
    put_floats(writer->out, &light->color, 3);
    sk_put_float(writer->out, light->intensity);
    sk_put_float(writer->out, light->range);
    sk_put_float(writer->out, light->inner_angle);
    sk_put_float(writer->out, light->outer_angle);
}

static void write_camera(const Writer *writer, uint32_t index)
{
    const SkModelCamera *camera = &writer->model->cameras[index];
    sk_put_u32(writer->out, camera->node);
    sk_put_float(writer->out, camera->fov);
    sk_put_float(writer->out, camera->near_plane);
    sk_put_float(writer->out, camera->far_plane);
}

typedef void WriteFn(const Writer *writer, uint32_t index);

/* One chunk for each of `count` items. */
static void write_chunks(const Writer *writer, const char *tag, uint32_t count, WriteFn *write)
{
    SkText *out = writer->out;
    for (uint32_t i = 0; i < count; i++) {
        sk_text_add_bytes(out, tag, SK_SKM_TAG_SIZE);
        size_t header = out->length;
        uint32_t fields[2] = {0}; /* The length and the checksum, known once the body is there. */
        sk_text_add_bytes(out, fields, sizeof fields);
        size_t body = out->length;
        if (write)
            write(writer, i);
        fields[0] = (uint32_t)(out->length - body);
        fields[1] = (uint32_t)crc32(0, (const Bytef *)out->data + body, fields[0]);
        memcpy(out->data + header, fields, sizeof fields);
    }
}

void sk_skm_write(const SkModel *model, bool packs_textures, SkText *out)
{
    const Writer writer = {model, packs_textures, out};
    sk_text_add_bytes(out, SK_SKM_MAGIC, SK_SKM_MAGIC_SIZE);
    sk_put_u32(out, SK_SKM_VERSION);
    write_chunks(&writer, "ROOT", 1, write_root);
    write_chunks(&writer, "TEXR", model->texture_count, write_texture);
    write_chunks(&writer, "MATL", model->material_count, write_material);
    write_chunks(&writer, "MESH", model->mesh_count, write_mesh);
    write_chunks(&writer, "NODE", model->node_count, write_node);
    write_chunks(&writer, "SKIN", model->skin_count, write_skin);
    write_chunks(&writer, "PART", model->part_count, write_part);
    write_chunks(&writer, "CLIP", model->clip_count, write_clip);
    write_chunks(&writer, "LITE", model->light_count, write_light);
    write_chunks(&writer, "CAMR", model->camera_count, write_camera);
    write_chunks(&writer, "END ", 1, NULL);
}

bool sk_skm_save(const SkModel *model, const char *path, SkError *err)
{
    SkText bytes = {0};
    sk_skm_write(model, true, &bytes);
    bool ok = bytes.length <= SK_MODEL_MAX_FILE_BYTES
                  ? sk_file_save(path, bytes.data, bytes.length, err)
                  : sk_fail(err, "cannot write '%s': it would be over the limit of %zu GiB", path,
                            SK_MODEL_MAX_FILE_BYTES >> 30);
    sk_text_release(&bytes);
    return ok;
}
