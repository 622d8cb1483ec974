/* Nodes, without assimp's helpers; and the lights and cameras on them. */
#include "asset/assimp/reader.h"

#define MAX_DEPTH 4000

bool sk_assimp_is_helper(const char *name)
{
    return strstr(name, "_$AssimpFbx$_") || sk_starts_with(name, "<MD");
}

static const char *name_for(const SkAssimp *reader, const struct aiNode *node)
{
    const char *name = node->mName.data;
    if (!node->mParent || sk_assimp_is_helper(name))
        return reader->stem;
    return sk_starts_with(name, "$ColladaAutoName$") ? NULL : name;
}

static uint32_t add_node(SkAssimp *reader, const char *name, uint32_t parent, SkNodeSource source,
                         mat4s matrix)
{
    uint32_t index = sk_model_add_node(reader->model, name, parent);
    reader->model->nodes[index].rest = sk_transform_from_matrix(matrix);
    source.aim = glms_mat4_identity();
    SK_PUSH(&reader->sources, source);
    if (sk_matrix_has_shear(matrix))
        sk_assimp_report(reader, SK_NOTE, "the shear of node '%s' is left out", name ? name : "");
    return index;
}

/* The way from the nearest of our nodes down to one of assimp's. */
typedef struct Descent {
    uint32_t parent;
    uint32_t helper_count;
    mat4s matrix; /* Of those helpers. */
    int depth;
} Descent;

static bool read_branch(SkAssimp *reader, const struct aiNode *node, Descent way)
{
    if (way.depth++ > MAX_DEPTH || reader->model->node_count > SK_MODEL_MAX_NODES)
        return sk_fail(reader->err, "it is over the limit of %d nodes, %d deep", SK_MODEL_MAX_NODES,
                       MAX_DEPTH);
    /* The transform of assimp's root is in the model's. */
    bool is_root = !node->mParent;
    if (!is_root)
        way.matrix = glms_mat4_mul(way.matrix, sk_assimp_matrix(&node->mTransformation));
    if (node->mNumMeshes || !(is_root || sk_assimp_is_helper(node->mName.data))) {
        SkNodeSource source = {.node = node, .helper_count = way.helper_count};
        way.parent = add_node(reader, name_for(reader, node), way.parent, source, way.matrix);
        way.helper_count = 0;
        way.matrix = glms_mat4_identity();
        if (!sk_name_map_get(&reader->nodes_by_name, node->mName.data, NULL))
            sk_name_map_put(&reader->nodes_by_name, node->mName.data, way.parent);
    } else if (!is_root) {
        way.helper_count++;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        /* Not every importer sets it, and the clips rely on it. */
        node->mChildren[i]->mParent = (struct aiNode *)node;
        if (!read_branch(reader, node->mChildren[i], way))
            return false;
    }
    return true;
}

bool sk_assimp_read_nodes(SkAssimp *reader)
{
    Descent way = {.parent = SK_NO_INDEX, .matrix = glms_mat4_identity()};
    return read_branch(reader, reader->scene->mRootNode, way);
}

/* The node whose -Z points that way: the named one, turned, or a new child if turning it would
 * move something else. SK_NO_INDEX if the name is unknown. */
static uint32_t aimed_node(SkAssimp *reader, const char *name, vec3s forward, vec3s up)
{
    uint32_t index = SK_NO_INDEX;
    if (!sk_name_map_get(&reader->nodes_by_name, name, &index))
        return SK_NO_INDEX;
    vec3s right = glms_vec3_normalize(glms_vec3_cross(forward, up));
    if (forward.z < -0.999f || glms_vec3_norm2(right) == 0)
        return index;
    vec3s back = glms_vec3_normalize(glms_vec3_negate(forward));
    mat4s aim = {.col = {glms_vec4(right, 0),
                         glms_vec4(glms_vec3_cross(back, right), 0),
                         glms_vec4(back, 0),
                         {{0, 0, 0, 1}}}};
    SkNodeSource *source = &reader->sources.items[index];
    if (source->node->mNumChildren || source->node->mNumMeshes) {
        char *child = sk_format("%s_aim", name);
        index = add_node(reader, child, index, (SkNodeSource){0}, aim);
        free(child);
        return index;
    }
    SkTransform *rest = &reader->model->nodes[index].rest;
    *rest = sk_transform_from_matrix(glms_mat4_mul(sk_transform_matrix(*rest), aim));
    source->aim = aim;
    return index;
}

static void read_light(SkAssimp *reader, const struct aiLight *source)
{
    SkModelLight light = {.type = SK_MODEL_LIGHT_POINT, .outer_angle = 45};
    if (source->mType == aiLightSource_DIRECTIONAL) {
        light.type = SK_MODEL_LIGHT_DIRECTIONAL;
    } else if (source->mType == aiLightSource_SPOT) {
        light.type = SK_MODEL_LIGHT_SPOT;
        light.outer_angle = glm_clamp(glm_deg(source->mAngleOuterCone) / 2, 1, 89);
        light.inner_angle = glm_clamp(glm_deg(source->mAngleInnerCone) / 2, 0, light.outer_angle);
    } else if (source->mType != aiLightSource_POINT) {
        sk_assimp_report(reader, SK_NOTE, "ambient or area light '%s' is left out",
                         source->mName.data);
        return;
    }
    vec3s color = {{source->mColorDiffuse.r, source->mColorDiffuse.g, source->mColorDiffuse.b}};
    float strength = glms_vec3_max(color);
    light.color = strength > 0 ? glms_vec3_divs(color, strength) : glms_vec3_one();
    sk_light_set_strength(&light, strength);
    light.node = aimed_node(reader, source->mName.data, sk_assimp_vector(source->mDirection),
                            sk_assimp_vector(source->mUp));
    if (light.node != SK_NO_INDEX)
        *SK_APPEND(reader->model->lights, reader->model->light_count) = light;
}

static void read_camera(SkAssimp *reader, const struct aiCamera *source)
{
    /* For these formats assimp gives the whole angle, whatever its header says. */
    float aspect = source->mAspect > 0 ? source->mAspect : 1;
    float fov = glm_deg(2 * atanf(tanf(source->mHorizontalFOV / 2) / aspect));
    mat4s root = reader->model->root;
    float unit = glms_vec3_norm(glms_vec3(root.col[0]));
    SkModelCamera camera = {
        .node = aimed_node(reader, source->mName.data, sk_assimp_vector(source->mLookAt),
                           sk_assimp_vector(source->mUp)),
        .fov = fov > 0 && fov < 180 ? fov : 60,
        .near_plane = source->mClipPlaneNear * unit,
        .far_plane = source->mClipPlaneFar * unit,
    };
    if (camera.node != SK_NO_INDEX)
        *SK_APPEND(reader->model->cameras, reader->model->camera_count) = camera;
}

void sk_assimp_read_lights_and_cameras(SkAssimp *reader)
{
    for (unsigned i = 0; i < reader->scene->mNumLights; i++)
        read_light(reader, reader->scene->mLights[i]);
    for (unsigned i = 0; i < reader->scene->mNumCameras; i++)
        read_camera(reader, reader->scene->mCameras[i]);
}
