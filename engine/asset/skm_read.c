#include "asset/skm.h"

#include "asset/mesh_build.h"
#include "asset/model_build.h"
#include "asset/skm_format.h"
#include "core/bytes.h"

#include <zlib.h>

typedef struct Chunk {
    SkModel *model;
    SkReader in; /* What is left over at the end is skipped, so later versions can add fields. */
    size_t spent;
    SkError *err;
} Chunk;

/* A copy, made only if the chunk holds that much; else NULL, and the reader has failed. */
static void *take_array(SkReader *in, size_t count, size_t size)
{
    if (count > in->left / size) {
        in->failed = true;
        return NULL;
    }
    const void *bytes = sk_take_bytes(in, count * size);
    return in->failed ? NULL : sk_memdup(bytes, count * size);
}

static void take_floats(SkReader *in, float *floats, size_t count)
{
    for (size_t i = 0; i < count; i++)
        floats[i] = sk_take_float(in);
}

/* A value from 0 to `last`. */
static uint32_t take_choice(SkReader *in, uint32_t last)
{
    uint32_t value = sk_take_u32(in);
    in->failed |= value > last;
    return value > last ? 0 : value;
}

static bool read_root(Chunk *chunk)
{
    for (int column = 0; column < 4; column++)
        take_floats(&chunk->in, chunk->model->root.raw[column], 4);
    return true;
}

static bool unpack_pixels(Chunk *chunk, SkImage *image)
{
    uint32_t encoding = take_choice(&chunk->in, SK_SKM_DEFLATED_PIXELS);
    uint32_t length = sk_take_u32(&chunk->in);
    const uint8_t *bytes = sk_take_bytes(&chunk->in, length);
    size_t size = sk_image_byte_count(image);
    uLongf unpacked = (uLongf)size;
    if (bytes && encoding == SK_SKM_RAW_PIXELS && length == size)
        memcpy(image->pixels, bytes, size);
    else if (!bytes || encoding == SK_SKM_RAW_PIXELS ||
             uncompress(image->pixels, &unpacked, bytes, length) != Z_OK || unpacked != size)
        return sk_fail(chunk->err, "its pixels are damaged");
    sk_image_find_alpha(image);
    return true;
}

static bool read_texture(Chunk *chunk)
{
    const char *name = sk_take_string(&chunk->in);
    uint32_t dimensions = sk_take_u32(&chunk->in);
    uint32_t sizes[3];
    size_t pixels = 1;
    for (uint32_t i = 0; i < 3; i++) {
        sizes[i] = take_choice(&chunk->in, i < dimensions ? SK_IMAGE_MAX_SIDE : 1);
        pixels *= sizes[i];
    }
    if (dimensions < 1 || dimensions > 3 || !pixels || pixels > SK_IMAGE_MAX_PIXELS)
        return sk_fail(chunk->err, "its size is 0, or over the limit");
    if (!sk_model_charge(&chunk->spent, pixels, 4, chunk->err))
        return false;
    SkImage *image =
        sk_image_create_volume((int)dimensions, (int)sizes[0], (int)sizes[1], (int)sizes[2]);
    *SK_APPEND(chunk->model->textures, chunk->model->texture_count) =
        (SkModelTexture){sk_name_from_file(name), image};
    return unpack_pixels(chunk, image);
}

static bool read_map(Chunk *chunk, SkTextureMap *map)
{
    SkReader *in = &chunk->in;
    uint32_t texture = sk_take_u32(in);
    map->uv_set = take_choice(in, 1);
    map->wrap_u = take_choice(in, SK_WRAP_MIRROR);
    map->wrap_v = take_choice(in, SK_WRAP_MIRROR);
    map->is_nearest = take_choice(in, 1);
    take_floats(in, map->tiling.raw, 2);
    take_floats(in, map->offset.raw, 2);
    map->rotation = sk_take_float(in);
    if (texture == SK_NO_INDEX || in->failed)
        return true;
    if (texture >= chunk->model->texture_count)
        return sk_fail(chunk->err, "it uses texture %u, which does not come before it", texture);
    map->image = chunk->model->textures[texture].image;
    return true;
}

static bool read_material(Chunk *chunk)
{
    SkReader *in = &chunk->in;
    SkModelMaterial *material = SK_APPEND(chunk->model->materials, chunk->model->material_count);
    material->name = sk_name_from_file(sk_take_string(in));
    take_floats(in, material->base_color.raw, 4);
    take_floats(in, material->emissive.raw, 3);
    take_floats(in, material->specular.raw, 3);
    material->metallic = sk_take_float(in);
    material->roughness = sk_take_float(in);
    material->normal_scale = sk_take_float(in);
    material->occlusion_strength = sk_take_float(in);
    material->alpha_cutoff = sk_take_float(in);
    material->alpha_mode = take_choice(in, SK_ALPHA_BLEND);
    uint32_t flags = sk_take_u32(in);
    material->is_double_sided = flags & SK_SKM_DOUBLE_SIDED;
    material->is_unlit = flags & SK_SKM_UNLIT;
    for (int i = 0; i < SK_MAP_COUNT; i++) {
        if (!read_map(chunk, &material->maps[i]))
            return false;
    }
    return true;
}

static void take_levels(SkReader *in, SkModelMesh *mesh)
{
    mesh->lod_count = take_choice(in, SK_MAX_LODS);
    for (uint32_t i = 0; i < mesh->lod_count; i++) {
        mesh->lods[i].first_index = sk_take_u32(in);
        mesh->lods[i].index_count = sk_take_u32(in);
        mesh->lods[i].error = sk_take_float(in);
    }
}

static void take_morphs(SkReader *in, SkModelMesh *mesh)
{
    for (uint32_t left = take_choice(in, SK_MODEL_MAX_MORPHS); left && !in->failed; left--) {
        SkMorphTarget *morph = SK_APPEND(mesh->morphs, mesh->morph_count);
        bool has_normals = take_choice(in, 1);
        morph->positions = take_array(in, mesh->vertex_count, sizeof(vec3s));
        morph->normals = has_normals ? take_array(in, mesh->vertex_count, sizeof(vec3s)) : NULL;
    }
}

static bool read_mesh(Chunk *chunk)
{
    SkReader *in = &chunk->in;
    SkModelMesh *mesh = SK_APPEND(chunk->model->meshes, chunk->model->mesh_count);
    mesh->material = sk_take_u32(in);
    mesh->vertex_count = sk_take_u32(in);
    uint32_t present = take_choice(in, (1U << SK_ATTRIBUTE_COUNT) - 1);
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        if (present & (1U << i))
            mesh->attributes[i] = take_array(in, mesh->vertex_count, sk_attribute_formats[i].size);
    }
    mesh->index_count = sk_take_u32(in);
    mesh->indices = take_array(in, mesh->index_count, sizeof(uint32_t));
    take_levels(in, mesh);
    take_morphs(in, mesh);
    if (in->failed)
        return true;
    if (!sk_mesh_check(mesh, chunk->err))
        return false;
    sk_mesh_measure(mesh);
    return sk_model_charge(&chunk->spent, mesh->joint_count, sizeof(SkBounds), chunk->err);
}

static bool read_node(Chunk *chunk)
{
    SkReader *in = &chunk->in;
    const char *name = sk_take_string(in);
    uint32_t index = sk_model_add_node(chunk->model, name, sk_take_u32(in));
    SkModelNode *node = &chunk->model->nodes[index];
    node->file_index = sk_take_u32(in);
    take_floats(in, node->rest.position.raw, 3);
    take_floats(in, node->rest.rotation.raw, 4);
    take_floats(in, node->rest.scale.raw, 3);
    uint32_t weight_count = take_choice(in, SK_MODEL_MAX_MORPHS);
    take_floats(in, sk_model_add_weights(chunk->model, index, weight_count), weight_count);
    return true;
}

static bool read_skin(Chunk *chunk)
{
    SkSkin *skin = SK_APPEND(chunk->model->skins, chunk->model->skin_count);
    skin->joint_count = sk_take_u32(&chunk->in);
    skin->joints = take_array(&chunk->in, skin->joint_count, sizeof(uint32_t));
    skin->inverse_binds = take_array(&chunk->in, skin->joint_count, sizeof(mat4s));
    return true;
}

static bool read_part(Chunk *chunk)
{
    SkModelPart *part = SK_APPEND(chunk->model->parts, chunk->model->part_count);
    part->node = sk_take_u32(&chunk->in);
    part->mesh = sk_take_u32(&chunk->in);
    part->skin = sk_take_u32(&chunk->in);
    return true;
}

static bool read_clip(Chunk *chunk)
{
    SkReader *in = &chunk->in;
    SkClip *clip = SK_APPEND(chunk->model->clips, chunk->model->clip_count);
    clip->name = sk_name_from_file(sk_take_string(in));
    clip->duration = sk_take_float(in);
    for (uint32_t left = sk_take_u32(in); left && !in->failed; left--) {
        SkChannel *channel = SK_APPEND(clip->channels, clip->channel_count);
        channel->node = sk_take_u32(in);
        channel->path = take_choice(in, SK_CHANNEL_WEIGHTS);
        channel->interpolation = take_choice(in, SK_INTERPOLATE_CUBIC);
        channel->width = take_choice(in, SK_MODEL_MAX_MORPHS);
        channel->key_count = sk_take_u32(in);
        channel->times = take_array(in, channel->key_count, sizeof(float));
        channel->values = take_array(in, sk_channel_float_count(channel), sizeof(float));
    }
    return true;
}

static bool read_light(Chunk *chunk)
{
    SkModelLight *light = SK_APPEND(chunk->model->lights, chunk->model->light_count);
    light->node = sk_take_u32(&chunk->in);
    light->type = take_choice(&chunk->in, SK_MODEL_LIGHT_SPOT);
    take_floats(&chunk->in, light->color.raw, 3);
    light->intensity = sk_take_float(&chunk->in);
    light->range = sk_take_float(&chunk->in);
    light->inner_angle = sk_take_float(&chunk->in);
    light->outer_angle = sk_take_float(&chunk->in);
    return true;
}

static bool read_camera(Chunk *chunk)
{
    SkModelCamera *camera = SK_APPEND(chunk->model->cameras, chunk->model->camera_count);
    camera->node = sk_take_u32(&chunk->in);
    camera->fov = sk_take_float(&chunk->in);
    camera->near_plane = sk_take_float(&chunk->in);
    camera->far_plane = sk_take_float(&chunk->in);
    return true;
}

/* Each returns false with a cause, or leaves it to the reader's `failed`. */
static const struct {
    const char *tag;
    bool (*read)(Chunk *chunk);
} chunk_readers[] = {
    {"ROOT", read_root},  {"TEXR", read_texture}, {"MATL", read_material}, {"MESH", read_mesh},
    {"NODE", read_node},  {"SKIN", read_skin},    {"PART", read_part},     {"CLIP", read_clip},
    {"LITE", read_light}, {"CAMR", read_camera},
};

static bool read_chunk(Chunk *chunk, const char *tag, SkReader *file)
{
    uint32_t length = sk_take_u32(file);
    uint32_t checksum = sk_take_u32(file);
    const void *body = sk_take_bytes(file, length);
    if (file->failed)
        return sk_fail(chunk->err, "it reaches past the end of the file");
    for (size_t i = 0; i < SK_COUNT(chunk_readers); i++) {
        if (!sk_equal(tag, chunk_readers[i].tag))
            continue;
        if (crc32(0, body, length) != checksum)
            return sk_fail(chunk->err, "its checksum is wrong");
        chunk->in = sk_reader(body, length);
        return chunk_readers[i].read(chunk) &&
               (!chunk->in.failed ||
                sk_fail(chunk->err, "it is too short, or a count or choice is out of range"));
    }
    return true;
}

static void take_tag(SkReader *file, char tag[SK_SKM_TAG_SIZE + 1])
{
    for (int i = 0; i < SK_SKM_TAG_SIZE; i++) {
        uint8_t byte = sk_take_u8(file);
        tag[i] = (char)(byte >= ' ' && byte <= '~' ? byte : '?');
    }
    tag[SK_SKM_TAG_SIZE] = '\0';
}

static bool read_file(SkModel *model, const void *bytes, size_t length, SkError *err)
{
    SkReader file = sk_reader(bytes, length);
    const void *magic = sk_take_bytes(&file, SK_SKM_MAGIC_SIZE);
    uint32_t version = sk_take_u32(&file);
    if (file.failed || memcmp(magic, SK_SKM_MAGIC, SK_SKM_MAGIC_SIZE) != 0)
        return sk_fail(err, "it is not a .skm file");
    if (version < 1 || version > SK_SKM_VERSION)
        return sk_fail(err, "it is of version %u, and this Skene reads up to version %d", version,
                       SK_SKM_VERSION);
    SkError cause;
    Chunk chunk = {.model = model, .err = &cause};
    char tag[SK_SKM_TAG_SIZE + 1] = "";
    while (!sk_equal(tag, "END ")) {
        size_t offset = length - file.left;
        take_tag(&file, tag);
        if (file.failed)
            return sk_fail(err, "it is cut short: there is no END chunk");
        if (!read_chunk(&chunk, tag, &file))
            return sk_fail(err, "chunk %s at byte %zu: %s", tag, offset, cause.message);
    }
    return true;
}

SkModel *sk_skm_read(const void *bytes, size_t length, SkError *err)
{
    SkModel *model = sk_model_create();
    if (read_file(model, bytes, length, err) && sk_model_check(model, err) &&
        sk_model_measure(model, err)) {
        sk_model_make_names_unique(model);
        return model;
    }
    sk_model_destroy(model);
    return NULL;
}
