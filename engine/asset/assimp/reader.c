#include "asset/assimp/reader.h"

#include "asset/assimp/files.h"
#include "asset/skm.h"
#include "core/bytes.h"
#include "core/path.h"

#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

void sk_assimp_report(SkAssimp *reader, SkSeverity severity, const char *format, ...)
{
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    SkText body = {0};
    sk_put_u32(&body, severity);
    sk_put_string(&body, text.data);
    reader->host.send(reader->host.user, SK_MESSAGE_NOTE, &body, NULL);
    sk_text_release(&body);
    sk_text_release(&text);
}

mat4s sk_assimp_matrix(const struct aiMatrix4x4 *matrix)
{
    mat4s rows;
    memcpy(&rows, matrix, sizeof rows);
    return glms_mat4_transpose(rows);
}

static const struct aiScene *run_assimp(SkAssimpFiles *files, const char *name, bool uses_ids)
{
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, !uses_ids);
    /* A clip played on another file's mesh needs the keys that only repeat its own rest pose. */
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_OPTIMIZE_EMPTY_ANIMATION_CURVES,
                               false);
    struct aiFileIO io = sk_assimp_files_io(files);
    const struct aiScene *scene =
        aiImportFileExWithProperties(name, aiProcess_Triangulate, &io, options);
    aiReleasePropertyStore(options);
    return scene;
}

static unsigned count_named(const struct aiNode *node, const struct aiString *name)
{
    unsigned count = sk_equal(node->mName.data, name->data);
    for (unsigned i = 0; i < node->mNumChildren; i++)
        count += count_named(node->mChildren[i], name);
    return count;
}

/* assimp ties skins and clips to nodes by name, and COLLADA's names need not be unique. */
static bool has_ambiguous_links(const struct aiScene *scene)
{
    bool is_ambiguous = false;
    for (unsigned mesh = 0; mesh < scene->mNumMeshes; mesh++) {
        for (unsigned i = 0; i < scene->mMeshes[mesh]->mNumBones; i++)
            is_ambiguous |=
                count_named(scene->mRootNode, &scene->mMeshes[mesh]->mBones[i]->mName) != 1;
    }
    for (unsigned clip = 0; clip < scene->mNumAnimations; clip++) {
        const struct aiAnimation *animation = scene->mAnimations[clip];
        for (unsigned i = 0; i < animation->mNumChannels; i++)
            is_ambiguous |= count_named(scene->mRootNode, &animation->mChannels[i]->mNodeName) != 1;
    }
    return is_ambiguous;
}

static const struct aiScene *import_scene(SkAssimpFiles *files, const char *name)
{
    const struct aiScene *scene = run_assimp(files, name, false);
    bool is_collada = sk_ends_with_nocase(name, ".dae") || sk_ends_with_nocase(name, ".zae");
    if (!scene || !is_collada || !has_ambiguous_links(scene))
        return scene;
    aiReleaseImport(scene);
    return run_assimp(files, name, true);
}

static float setting(const struct aiScene *scene, const char *key, float fallback)
{
    const struct aiMetadata *metadata = scene->mMetaData;
    for (unsigned i = 0; metadata && i < metadata->mNumProperties; i++) {
        struct aiMetadataEntry entry = metadata->mValues[i];
        if (!sk_equal(metadata->mKeys[i].data, key))
            continue;
        if (entry.mType == AI_INT32)
            return (float)*(const int32_t *)entry.mData;
        if (entry.mType == AI_FLOAT)
            return *(const float *)entry.mData;
        if (entry.mType == AI_DOUBLE)
            return (float)*(const double *)entry.mData;
    }
    return fallback;
}

/* assimp leaves an FBX file in its own axes and unit, and makes the other formats Y up. */
static mat4s fbx_axes_and_unit(const struct aiScene *scene)
{
    static const struct {
        const char *axis, *sign;
        float usual_axis, direction;
    } rows[] = {{"CoordAxis", "CoordAxisSign", 0, 1},
                {"FrontAxis", "FrontAxisSign", 2, -1},
                {"UpAxis", "UpAxisSign", 1, 1}};
    mat4s axes = {.m33 = 1};
    for (int row = 0; row < 3; row++) {
        int axis = (int)glm_clamp(setting(scene, rows[row].axis, rows[row].usual_axis), 0, 2);
        axes.raw[axis][row] = copysignf(1, setting(scene, rows[row].sign, 1)) * rows[row].direction;
    }
    if (glms_mat4_det(axes) == 0)
        axes = sk_y_up_to_z_up();
    return glms_scale_uni(axes, setting(scene, "UnitScaleFactor", 1) / 100);
}

static mat4s root_of(const struct aiScene *scene, const char *name)
{
    mat4s root = sk_ends_with_nocase(name, ".fbx") ? fbx_axes_and_unit(scene) : sk_y_up_to_z_up();
    return glms_mat4_mul(root, sk_assimp_matrix(&scene->mRootNode->mTransformation));
}

/* These formats do not say what their colours mean. Blender writes linear ones, and signs the head
 * of the file; other tools write what the screen shows. */
static bool is_from_blender(SkText bytes)
{
    static const char signature[] = "Blender";
    size_t length = sizeof signature - 1;
    for (size_t i = 0; i + length <= bytes.length && i < 2048; i++) {
        if (memcmp(bytes.data + i, signature, length) == 0)
            return true;
    }
    return false;
}

static bool read_scene(SkAssimp *reader, const char *name)
{
    const struct aiScene *scene = reader->scene;
    if (!scene)
        return sk_fail(reader->err, "it is damaged, or of a version that cannot be read (%s)",
                       aiGetErrorString());
    /* Any text at all is an OBJ file to assimp. */
    bool is_empty = !scene->mRootNode ||
                    (!scene->mNumMeshes &&
                     (!scene->mRootNode->mNumChildren || sk_ends_with_nocase(name, ".obj")));
    if (is_empty)
        return sk_fail(reader->err, "it holds no model");
    reader->model->root = root_of(scene, name);
    if (!sk_assimp_read_nodes(reader))
        return false;
    sk_assimp_read_lights_and_cameras(reader);
    sk_assimp_read_materials(reader);
    return sk_assimp_read_meshes(reader) && sk_assimp_read_parts(reader) &&
           sk_assimp_read_clips(reader) && sk_model_finish(reader->model, NULL, reader->err);
}

void sk_assimp_read(SkLink host, const char *name)
{
    SkAssimpFiles files = {.host = host};
    SkText bytes = sk_assimp_files_fetch(&files, name).bytes;
    SkError err = {""};
    char *stem = sk_path_stem(name);
    SkAssimp reader = {
        .host = host,
        .scene = import_scene(&files, name),
        .stem = stem,
        .has_linear_colors = is_from_blender(bytes),
        .model = sk_model_create(),
        .err = &err,
    };
    SkText body = {0};
    bool ok = read_scene(&reader, name);
    if (ok)
        sk_skm_write(reader.model, false, &body);
    else
        sk_put_string(&body, err.message);
    host.send(host.user, ok ? SK_MESSAGE_MODEL : SK_MESSAGE_FAILURE, &body, NULL);

    sk_text_release(&body);
    sk_model_destroy(reader.model);
    SK_RELEASE(&reader.sources);
    sk_name_map_release(&reader.nodes_by_name);
    free(reader.mesh_indices);
    aiReleaseImport(reader.scene);
    free(stem);
    sk_assimp_files_release(&files);
}
