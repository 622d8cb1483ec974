#include "render/gl/buffers.h"

void sk_table_fill(SkTable *table, SkTextureUnit unit, GLenum format, const void *data,
                   size_t bytes)
{
    if (!table->buffer) {
        glGenBuffers(1, &table->buffer);
        glGenTextures(1, &table->texture);
    }
    glBindBuffer(GL_TEXTURE_BUFFER, table->buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)bytes, data, GL_DYNAMIC_DRAW);
    sk_table_bind(table, unit);
    glTexBuffer(GL_TEXTURE_BUFFER, format, table->buffer);
}

void sk_table_bind(const SkTable *table, SkTextureUnit unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, table->texture);
}

void sk_table_release(SkTable *table)
{
    if (table->buffer) {
        glDeleteTextures(1, &table->texture);
        glDeleteBuffers(1, &table->buffer);
    }
    *table = (SkTable){0};
}

static size_t attribute_bytes(const SkModelMesh *mesh, int attribute)
{
    return mesh->attributes[attribute] ? mesh->vertex_count * sk_attribute_formats[attribute].size
                                       : 0;
}

static size_t vertex_bytes(const SkModelMesh *mesh)
{
    size_t bytes = 0;
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++)
        bytes += attribute_bytes(mesh, i);
    return bytes;
}

void sk_mesh_buffers_fill(SkMeshBuffers *buffers, const SkModelMesh *mesh, GLenum usage)
{
    if (!buffers->vertices) {
        glGenBuffers(1, &buffers->vertices);
        glGenBuffers(1, &buffers->indices);
    }
    sk_mesh_buffers_bind(buffers);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes(mesh), NULL, usage);
    size_t offset = 0;
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        size_t bytes = attribute_bytes(mesh, i);
        if (bytes > 0)
            glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)bytes,
                            mesh->attributes[i]);
        buffers->offsets[i] = offset;
        offset += bytes;
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(mesh->index_count * sizeof(uint32_t)),
                 mesh->indices, usage);
}

void sk_mesh_buffers_bind(const SkMeshBuffers *buffers)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
}

void sk_mesh_buffers_bind_morphs(SkMeshBuffers *buffers, const SkModelMesh *mesh)
{
    if (buffers->morphs.buffer) {
        sk_table_bind(&buffers->morphs, SK_UNIT_MORPHS);
        return;
    }
    size_t count = 2 * (size_t)mesh->morph_count * mesh->vertex_count;
    vec4s *texels = SK_NEW(vec4s, count);
    vec4s *next = texels;
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        const SkMorphTarget *target = &mesh->morphs[i];
        for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++, next += 2) {
            next[0] = glms_vec4(target->positions[vertex], 0);
            if (target->normals)
                next[1] = glms_vec4(target->normals[vertex], 0);
        }
    }
    sk_table_fill(&buffers->morphs, SK_UNIT_MORPHS, GL_RGBA32F, texels, count * sizeof *texels);
    free(texels);
}

void sk_mesh_buffers_release(void *buffers)
{
    SkMeshBuffers *own = buffers;
    if (own->vertices) {
        glDeleteBuffers(1, &own->vertices);
        glDeleteBuffers(1, &own->indices);
    }
    sk_table_release(&own->morphs);
    *own = (SkMeshBuffers){0};
}

static bool is_faceted(const SkModelMesh *mesh)
{
    for (uint32_t i = 0; i + 2 < mesh->index_count; i += 3) {
        vec3s normal = mesh->normals[mesh->indices[i]];
        if (!glms_vec3_eqv(normal, mesh->normals[mesh->indices[i + 1]]) ||
            !glms_vec3_eqv(normal, mesh->normals[mesh->indices[i + 2]]))
            return false;
    }
    return true;
}

SkMeshBuffers *sk_mesh_buffers_of(SkCache *cache, const SkModelMesh *mesh)
{
    SkMeshBuffers *buffers = sk_cache_find(cache, mesh->serial);
    if (!buffers) {
        size_t morph_bytes = 2 * sizeof(vec4s) * mesh->morph_count * mesh->vertex_count;
        size_t bytes = vertex_bytes(mesh) + mesh->index_count * sizeof(uint32_t) + morph_bytes;
        buffers = sk_cache_add(cache, mesh->serial, sizeof *buffers, bytes);
        sk_mesh_buffers_fill(buffers, mesh, GL_STATIC_DRAW);
        buffers->is_faceted = is_faceted(mesh);
    }
    return buffers;
}
