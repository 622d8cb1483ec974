#include "asset/model_build.h"

#include "asset/mesh_build.h"
#include "core/name_map.h"
#include "core/unicode.h"

void *sk_grow_by_one(void *array, uint32_t count, size_t size)
{
    bool is_full = (count & (count - 1)) == 0;
    if (is_full)
        array = sk_realloc(array, count ? (size_t)count * 2 : 1, size);
    memset((char *)array + count * size, 0, size);
    return array;
}

SkModel *sk_model_create(void)
{
    SkModel *model = SK_NEW(SkModel, 1);
    model->root = glms_mat4_identity();
    return model;
}

mat4s sk_y_up_to_z_up(void)
{
    return (mat4s){.raw = {{1, 0, 0, 0}, {0, 0, 1, 0}, {0, -1, 0, 0}, {0, 0, 0, 1}}};
}

char *sk_name_from_file(const char *name)
{
    if (!name || sk_string_is_utf8(name))
        return sk_strdup(name ? name : "");
    SkText text = {0};
    sk_text_add(&text, name);
    sk_text_decode(&text);
    return sk_text_take(&text);
}

uint32_t sk_model_add_node(SkModel *model, const char *name, uint32_t parent)
{
    SkModelNode *node = SK_APPEND(model->nodes, model->node_count);
    node->name = sk_name_from_file(name);
    node->parent = parent;
    node->file_index = model->node_count - 1;
    node->rest = (SkTransform){.rotation = glms_quat_identity(), .scale = glms_vec3_one()};
    return model->node_count - 1;
}

const SkImage *sk_model_add_texture(SkModel *model, const char *name, const SkImage *image)
{
    for (uint32_t i = 0; i < model->texture_count; i++) {
        if (model->textures[i].image == image) {
            sk_image_destroy(image);
            return model->textures[i].image;
        }
    }
    *SK_APPEND(model->textures, model->texture_count) =
        (SkModelTexture){sk_name_from_file(name), image};
    return image;
}

float *sk_model_add_weights(SkModel *model, uint32_t node, uint32_t count)
{
    model->nodes[node].first_weight = model->weight_count;
    model->nodes[node].weight_count = count;
    for (uint32_t i = 0; i < count; i++)
        *SK_APPEND(model->rest_weights, model->weight_count) = 0;
    return count ? &model->rest_weights[model->weight_count - count] : NULL;
}

void sk_light_set_strength(SkModelLight *light, float strength)
{
    /* Files do not say which they mean, but photometric values are hundreds of times larger. */
    const float lumens_per_watt = 683;
    strength = fmaxf(strength > 50 ? strength / lumens_per_watt : strength, 0);
    light->intensity = fminf(strength, 4);
    if (!(light->range > 0))
        light->range = glm_clamp(4 * sqrtf(strength), 10, 100);
}

bool sk_model_charge(size_t *spent, size_t count, size_t size, SkError *err)
{
    if (size && count > (SK_MODEL_MAX_BYTES - *spent) / size)
        return sk_fail(err, "it unpacks to more than the limit of %zu GiB",
                       SK_MODEL_MAX_BYTES >> 30);
    *spent += count * size;
    return true;
}

/* Names */

static void make_unique(SkNameMap *taken, char **name, const char *unnamed, uint32_t number)
{
    if (!**name) {
        free(*name);
        *name = sk_format("%s_%u", unnamed, number);
    }
    while (sk_name_map_get(taken, *name, NULL)) {
        char *numbered = sk_format("%s#%u", *name, number);
        free(*name);
        *name = numbered;
    }
    sk_name_map_put(taken, *name, 0);
}

void sk_model_make_names_unique(SkModel *model)
{
    SkNameMap nodes = {0};
    SkNameMap clips = {0};
    SkNameMap materials = {0};
    for (uint32_t i = 0; i < model->node_count; i++)
        make_unique(&nodes, &model->nodes[i].name, "node", i);
    for (uint32_t i = 0; i < model->clip_count; i++)
        make_unique(&clips, &model->clips[i].name, "clip", i + 1);
    for (uint32_t i = 0; i < model->material_count; i++)
        make_unique(&materials, &model->materials[i].name, "material", i + 1);
    sk_name_map_release(&materials);
    sk_name_map_release(&clips);
    sk_name_map_release(&nodes);
}

/* The order of nodes */

/* Keeps the file's order as far as it can: a node waits only for its ancestors. */
static bool place_parents_first(const SkModel *model, uint32_t *places, SkError *err)
{
    SK_ARRAY(uint32_t) chain = {0};
    memset(places, 0xFF, model->node_count * sizeof *places);
    uint32_t placed = 0;
    bool ok = true;
    for (uint32_t i = 0; i < model->node_count && ok; i++) {
        uint32_t node = i;
        while (ok && node != SK_NO_INDEX && places[node] == SK_NO_INDEX) {
            SK_PUSH(&chain, node);
            if (chain.count > model->node_count)
                ok = sk_fail(err, "node '%s' is its own ancestor", model->nodes[node].name);
            node = model->nodes[node].parent;
        }
        while (chain.count)
            places[chain.items[--chain.count]] = placed++;
    }
    SK_RELEASE(&chain);
    return ok;
}

static void renumber_nodes(SkModel *model, const uint32_t *places)
{
    SkModelNode *old = sk_memdup(model->nodes, model->node_count * sizeof *old);
    for (uint32_t i = 0; i < model->node_count; i++) {
        if (old[i].parent != SK_NO_INDEX)
            old[i].parent = places[old[i].parent];
        model->nodes[places[i]] = old[i];
    }
    free(old);
    for (uint32_t i = 0; i < model->part_count; i++)
        model->parts[i].node = places[model->parts[i].node];
    for (uint32_t i = 0; i < model->light_count; i++)
        model->lights[i].node = places[model->lights[i].node];
    for (uint32_t i = 0; i < model->camera_count; i++)
        model->cameras[i].node = places[model->cameras[i].node];
    for (uint32_t skin = 0; skin < model->skin_count; skin++) {
        uint32_t *joints = model->skins[skin].joints;
        for (uint32_t i = 0; i < model->skins[skin].joint_count; i++)
            joints[i] = places[joints[i]];
    }
    for (uint32_t clip = 0; clip < model->clip_count; clip++) {
        SkChannel *channels = model->clips[clip].channels;
        for (uint32_t i = 0; i < model->clips[clip].channel_count; i++)
            channels[i].node = places[channels[i].node];
    }
}

static bool finish_nodes(SkModel *model, SkError *err)
{
    if (!model->node_count)
        return true;
    for (uint32_t i = 0; i < model->node_count; i++)
        model->nodes[i].rest.rotation = glms_quat_normalize(model->nodes[i].rest.rotation);
    uint32_t *places = SK_NEW(uint32_t, model->node_count);
    bool ok = place_parents_first(model, places, err);
    if (ok)
        renumber_nodes(model, places);
    free(places);
    return ok;
}

/* Clips and meshes */

static void finish_channel(SkChannel *channel)
{
    /* Exporters write a jump as two keys at one time. */
    for (uint32_t i = 1; i < channel->key_count; i++) {
        if (channel->times[i] <= channel->times[i - 1])
            channel->times[i] =
                channel->times[i - 1] + fmaxf(fabsf(channel->times[i - 1]), 1) * 2e-7f;
    }
    if (channel->path != SK_CHANNEL_ROTATION || channel->interpolation == SK_INTERPOLATE_CUBIC)
        return;
    for (size_t i = 0; i < channel->key_count; i++) {
        versors rotation;
        memcpy(&rotation, &channel->values[i * 4], sizeof rotation);
        rotation = glms_quat_normalize(rotation);
        memcpy(&channel->values[i * 4], &rotation, sizeof rotation);
    }
}

void sk_clip_finish(SkClip *clip)
{
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        SkChannel *channel = &clip->channels[i];
        finish_channel(channel);
        clip->duration = fmaxf(clip->duration, channel->times[channel->key_count - 1]);
    }
}

static void give_default_materials(SkModel *model)
{
    uint32_t fallback = model->material_count;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        if (model->meshes[i].material < fallback)
            continue;
        model->meshes[i].material = fallback;
        if (model->material_count == fallback) {
            SkModelMaterial *material = SK_APPEND(model->materials, model->material_count);
            *material = sk_material_default();
            material->name = sk_strdup("default");
        }
    }
}

static bool finish_meshes(SkModel *model, SkLoad *load, SkError *err)
{
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        if (load && sk_load_is_cancelled(load))
            return sk_fail(err, "cancelled");
        if (load)
            sk_load_set_progress(load, 0.5f + 0.5f * (float)i / (float)model->mesh_count);
        if (!sk_mesh_finish(&model->meshes[i], err))
            return sk_fail(err, "mesh %u: %s", i, err->message);
    }
    return true;
}

bool sk_model_finish(SkModel *model, SkLoad *load, SkError *err)
{
    give_default_materials(model);
    sk_model_make_names_unique(model);
    if (!finish_nodes(model, err) || !finish_meshes(model, load, err))
        return false;
    for (uint32_t i = 0; i < model->clip_count; i++)
        sk_clip_finish(&model->clips[i]);
    return sk_model_check(model, err) && sk_model_measure(model, err);
}

/* Measuring */

static SkBounds part_bounds(const SkModel *model, SkModelPart part, const mat4s *matrices)
{
    const SkModelMesh *mesh = &model->meshes[part.mesh];
    if (part.skin == SK_NO_INDEX)
        return sk_bounds_transformed(mesh->bounds, matrices[part.node]);
    const SkSkin *skin = &model->skins[part.skin];
    SkBounds bounds = sk_bounds_empty();
    for (uint32_t i = 0; i < mesh->joint_count; i++) {
        if (sk_bounds_is_empty(mesh->joint_bounds[i]))
            continue;
        mat4s matrix = glms_mat4_mul(matrices[skin->joints[i]], skin->inverse_binds[i]);
        bounds = sk_bounds_union(bounds, sk_bounds_transformed(mesh->joint_bounds[i], matrix));
    }
    return bounds;
}

bool sk_model_measure(SkModel *model, SkError *err)
{
    for (uint32_t skin = 0; skin < model->skin_count; skin++) {
        for (uint32_t i = 0; i < model->skins[skin].joint_count; i++)
            model->nodes[model->skins[skin].joints[i]].is_joint = true;
    }
    mat4s *matrices = SK_NEW(mat4s, model->node_count);
    sk_model_rest_matrices(model, matrices);
    model->bounds = sk_bounds_empty();
    model->triangle_count = 0;
    for (uint32_t i = 0; i < model->part_count; i++) {
        SkModelPart part = model->parts[i];
        model->bounds = sk_bounds_union(model->bounds, part_bounds(model, part, matrices));
        model->triangle_count += model->meshes[part.mesh].lods[0].index_count / 3;
    }
    bool ok = sk_floats_are_sound(matrices, (size_t)model->node_count * 16) &&
              (!model->part_count || sk_floats_are_sound(&model->bounds, 6));
    free(matrices);
    return ok || sk_fail(err, "its transforms add up to an impossible size");
}
