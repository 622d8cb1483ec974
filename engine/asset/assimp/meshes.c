/* Meshes, and the parts and skins that put them on nodes. */
#include "asset/assimp/reader.h"

#include "asset/mesh_build.h"

static vec3s *copy_vectors(const struct aiVector3D *vectors, uint32_t count)
{
    return vectors ? sk_memdup(vectors, count * sizeof(vec3s)) : NULL;
}

/* assimp's textures start at the bottom. */
static vec2s *copy_uvs(const struct aiVector3D *source, uint32_t count)
{
    vec2s *uvs = source ? SK_NEW(vec2s, count) : NULL;
    for (uint32_t i = 0; uvs && i < count; i++)
        uvs[i] = (vec2s){{source[i].x, 1 - source[i].y}};
    return uvs;
}

static vec4s *copy_colors(const struct aiColor4D *source, uint32_t count)
{
    vec4s *colors = source ? SK_NEW(vec4s, count) : NULL;
    for (uint32_t i = 0; colors && i < count; i++) {
        vec3s color = {{source[i].r, source[i].g, source[i].b}};
        colors[i] = glms_vec4(sk_color_to_linear(color), source[i].a);
    }
    return colors;
}

static vec3s *offsets_to(const struct aiVector3D *target, const vec3s *base, uint32_t count)
{
    vec3s *offsets = SK_NEW(vec3s, count);
    for (uint32_t i = 0; target && i < count; i++)
        offsets[i] = glms_vec3_sub(sk_assimp_vector(target[i]), base[i]);
    return offsets;
}

static bool read_morphs(SkAssimp *reader, const struct aiMesh *source, SkModelMesh *mesh)
{
    if (source->mNumAnimMeshes > SK_MODEL_MAX_MORPHS)
        return sk_fail(reader->err, "it is over the limit of %d morph targets",
                       SK_MODEL_MAX_MORPHS);
    uint32_t count = mesh->vertex_count;
    for (unsigned i = 0; i < source->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *target = source->mAnimMeshes[i];
        bool fits = target->mNumVertices == count;
        if (!sk_model_charge(&reader->spent, count, 2 * sizeof(vec3s), reader->err))
            return false;
        SkMorphTarget *morph = SK_APPEND(mesh->morphs, mesh->morph_count);
        morph->positions = offsets_to(fits ? target->mVertices : NULL, mesh->positions, count);
        if (fits && target->mNormals && mesh->normals)
            morph->normals = offsets_to(target->mNormals, mesh->normals, count);
        if (!fits)
            sk_assimp_report(reader, SK_NOTE, "a morph target that does not fit is left out");
    }
    return true;
}

/* A vertex that no bone moves stays with the mesh's node, which is the skin's last joint. */
static bool read_weights(SkAssimp *reader, const struct aiMesh *source, SkModelMesh *mesh)
{
    if (!source->mNumBones)
        return true;
    if (source->mNumBones >= SK_MODEL_MAX_JOINTS)
        return sk_fail(reader->err, "it is over the limit of %d joints", SK_MODEL_MAX_JOINTS);
    mesh->joints = SK_NEW(SkVertexJoints, mesh->vertex_count);
    mesh->weights = SK_NEW(vec4s, mesh->vertex_count);
    bool all_fit = true;
    for (unsigned joint = 0; joint < source->mNumBones; joint++) {
        const struct aiBone *bone = source->mBones[joint];
        for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++) {
            struct aiVertexWeight weight = bone->mWeights[i];
            if (weight.mVertexId >= mesh->vertex_count)
                return sk_fail(reader->err, "bone '%s' moves a vertex that is out of range",
                               bone->mName.data);
            all_fit &= sk_mesh_add_influence(mesh, weight.mVertexId, joint, weight.mWeight);
        }
    }
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if (glms_vec4_hadd(mesh->weights[i]) == 0)
            sk_mesh_add_influence(mesh, i, source->mNumBones, 1);
    }
    if (!all_fit)
        sk_assimp_report(reader, SK_NOTE, "a vertex keeps only its %d strongest bones",
                         SK_JOINTS_PER_VERTEX);
    return true;
}

static uint32_t count_triangles(const struct aiMesh *source)
{
    uint32_t count = 0;
    for (unsigned i = 0; source->mVertices && source->mFaces && i < source->mNumFaces; i++)
        count += source->mFaces[i].mNumIndices == 3;
    return count;
}

static bool read_mesh(SkAssimp *reader, const struct aiMesh *source, uint32_t triangles)
{
    const size_t largest_vertex = 96;
    uint32_t count = source->mNumVertices;
    if (!sk_model_charge(&reader->spent, count, largest_vertex, reader->err) ||
        !sk_model_charge(&reader->spent, triangles, 3 * sizeof(uint32_t), reader->err))
        return false;
    SkModelMesh *mesh = SK_APPEND(reader->model->meshes, reader->model->mesh_count);
    mesh->material = source->mMaterialIndex;
    mesh->vertex_count = count;
    mesh->positions = copy_vectors(source->mVertices, count);
    mesh->normals = copy_vectors(source->mNormals, count);
    mesh->uv0 = copy_uvs(source->mTextureCoords[0], count);
    mesh->uv1 = copy_uvs(source->mTextureCoords[1], count);
    mesh->colors = copy_colors(source->mColors[0], count);
    if (source->mTextureCoords[2] || source->mColors[1])
        sk_assimp_report(reader, SK_NOTE, "only two UV sets and one set of colours are kept");
    mesh->indices = SK_NEW(uint32_t, (size_t)triangles * 3);
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        for (int corner = 0; source->mFaces[i].mNumIndices == 3 && corner < 3; corner++)
            mesh->indices[mesh->index_count++] = source->mFaces[i].mIndices[corner];
    }
    return read_weights(reader, source, mesh) && read_morphs(reader, source, mesh);
}

bool sk_assimp_read_meshes(SkAssimp *reader)
{
    const struct aiScene *scene = reader->scene;
    reader->mesh_indices = SK_NEW(uint32_t, scene->mNumMeshes);
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *source = scene->mMeshes[i];
        uint32_t triangles = source ? count_triangles(source) : 0;
        if (source && (!triangles || triangles < source->mNumFaces))
            sk_assimp_report(reader, SK_NOTE, "its points and lines are left out");
        reader->mesh_indices[i] = triangles ? reader->model->mesh_count : SK_NO_INDEX;
        if (triangles && !read_mesh(reader, source, triangles))
            return false;
    }
    return true;
}

static uint32_t add_skin(SkAssimp *reader, const struct aiMesh *source, uint32_t node,
                         const SkModelMesh *mesh)
{
    bool uses_node = false;
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        uses_node |= mesh->joints[i].index[0] == source->mNumBones;
    SkSkin *skin = SK_APPEND(reader->model->skins, reader->model->skin_count);
    skin->joint_count = source->mNumBones + uses_node;
    skin->joints = SK_NEW(uint32_t, skin->joint_count);
    skin->inverse_binds = SK_NEW(mat4s, skin->joint_count);
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        const struct aiBone *bone = i < source->mNumBones ? source->mBones[i] : NULL;
        skin->joints[i] = node;
        skin->inverse_binds[i] = glms_mat4_identity();
        if (bone && sk_name_map_get(&reader->nodes_by_name, bone->mName.data, &skin->joints[i]))
            skin->inverse_binds[i] = sk_assimp_matrix(&bone->mOffsetMatrix);
        else if (bone)
            sk_assimp_report(reader, SK_WARNING, "its skin uses bone '%s', which it does not hold",
                             bone->mName.data);
    }
    return reader->model->skin_count - 1;
}

static bool add_parts(SkAssimp *reader, uint32_t index, const struct aiNode *node)
{
    SkModel *model = reader->model;
    uint32_t morph_count = 0;
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        if (node->mMeshes[i] >= reader->scene->mNumMeshes)
            return sk_fail(reader->err, "a mesh of node '%s' is out of range", node->mName.data);
        const struct aiMesh *source = reader->scene->mMeshes[node->mMeshes[i]];
        SkModelPart part = {index, reader->mesh_indices[node->mMeshes[i]], SK_NO_INDEX};
        if (part.mesh == SK_NO_INDEX)
            continue;
        const SkModelMesh *mesh = &model->meshes[part.mesh];
        if (mesh->joints)
            part.skin = add_skin(reader, source, index, mesh);
        *SK_APPEND(model->parts, model->part_count) = part;
        morph_count = mesh->morph_count > morph_count ? mesh->morph_count : morph_count;
    }
    sk_model_add_weights(model, index, morph_count);
    return true;
}

bool sk_assimp_read_parts(SkAssimp *reader)
{
    for (uint32_t i = 0; i < reader->sources.count; i++) {
        const struct aiNode *node = reader->sources.items[i].node;
        if (node && !add_parts(reader, i, node))
            return false;
    }
    return true;
}
