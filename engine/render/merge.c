#include "render/merge.h"

#include "render/fronts.h"

enum {
    SMALL_MESH_VERTICES = 64,
    PREFETCHED_DRAWS = 4,
    MERGED_VERTICES = 16384, /* Few enough to stay in the processor's cache. */
};

void sk_merger_release(SkMerger *merger)
{
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++)
        SK_RELEASE(&merger->attributes[i]);
    SK_RELEASE(&merger->indices);
    *merger = (SkMerger){0};
}

bool sk_batch_is_worth_merging(const SkBatch *batch)
{
    return batch->mesh->vertex_count <= SMALL_MESH_VERTICES && !batch->is_skinned &&
           !batch->is_morphed;
}

uint32_t sk_batch_merge_limit(const SkBatch *batch)
{
    return MERGED_VERTICES / (batch->mesh->vertex_count + 1) + 1;
}

static void make_room(SkMerger *merger, const SkBatch *batch, uint32_t count, bool is_textured)
{
    const SkModelMesh *source = batch->mesh;
    const bool is_wanted[SK_ATTRIBUTE_COUNT] = {
        [SK_ATTRIBUTE_POSITION] = true,
        [SK_ATTRIBUTE_NORMAL] = true,
        [SK_ATTRIBUTE_COLOR] = true,
        [SK_ATTRIBUTE_TANGENT] = is_textured && source->tangents,
        [SK_ATTRIBUTE_UV0] = is_textured && source->uv0,
        [SK_ATTRIBUTE_UV1] = is_textured && source->uv1,
    };
    SkModelMesh *mesh = &merger->mesh;
    *mesh = (SkModelMesh){.vertex_count = count * source->vertex_count,
                          .index_count = count * source->lods[batch->lod].index_count,
                          .lod_count = 1};
    mesh->lods[0].index_count = mesh->index_count;
    mesh->indices = SK_RESERVE(&merger->indices, mesh->index_count);
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        size_t bytes = mesh->vertex_count * sk_attribute_formats[i].size;
        if (is_wanted[i])
            mesh->attributes[i] = SK_RESERVE(&merger->attributes[i], bytes);
    }
}

/* The columns that carry a point and a normal into the world. */
typedef struct Basis {
    vec3s axes[3];
    vec3s origin;
    vec3s normal_axes[3];
    float handedness;
} Basis;

static Basis basis_of(const mat4s *matrix, bool is_mirrored)
{
    Basis basis = {.origin = glms_vec3(matrix->col[3]), .handedness = is_mirrored ? -1.0F : 1.0F};
    for (int i = 0; i < 3; i++)
        basis.axes[i] = glms_vec3(matrix->col[i]);
    for (int i = 0; i < 3; i++) {
        vec3s cofactor = glms_vec3_cross(basis.axes[(i + 1) % 3], basis.axes[(i + 2) % 3]);
        basis.normal_axes[i] = glms_vec3_scale(cofactor, basis.handedness);
    }
    return basis;
}

static inline vec3s combine(const vec3s axes[3], vec3s amounts)
{
    vec3s sum = glms_vec3_scale(axes[0], amounts.x);
    return glms_vec3_muladds(axes[2], amounts.z, glms_vec3_muladds(axes[1], amounts.y, sum));
}

static vec4s carried_tangent(const Basis *basis, vec4s tangent)
{
    return glms_vec4(combine(basis->axes, glms_vec3(tangent)), tangent.w * basis->handedness);
}

static mat4s skin_matrix(const SkDraw *draw, uint32_t vertex)
{
    mat4s sum = GLMS_MAT4_ZERO;
    for (int i = 0; i < SK_JOINTS_PER_VERTEX; i++) {
        float weight = draw->mesh->weights[vertex].raw[i];
        const mat4s *joint = &draw->joints[draw->mesh->joints[vertex].index[i]];
        for (int column = 0; column < 4; column++)
            sum.col[column] = glms_vec4_muladds(joint->col[column], weight, sum.col[column]);
    }
    return glms_mat4_mul(draw->world, sum);
}

static void add_morphs(const SkDraw *draw, uint32_t vertex, vec3s *position, vec3s *normal)
{
    for (uint32_t i = 0; i < draw->mesh->morph_count; i++) {
        const SkMorphTarget *target = &draw->mesh->morphs[i];
        *position = glms_vec3_muladds(target->positions[vertex], draw->morph_weights[i], *position);
        if (target->normals)
            *normal = glms_vec3_muladds(target->normals[vertex], draw->morph_weights[i], *normal);
    }
}

static void pose_vertices(SkModelMesh *out, uint32_t first, const SkBatch *batch,
                          const SkDraw *draw)
{
    const SkModelMesh *source = batch->mesh;
    Basis basis = basis_of(&draw->world, batch->is_mirrored);
    for (uint32_t i = 0; i < source->vertex_count; i++) {
        vec3s position = source->positions[i];
        vec3s normal = source->normals[i];
        if (batch->is_morphed)
            add_morphs(draw, i, &position, &normal);
        if (batch->is_skinned) {
            mat4s skinned = skin_matrix(draw, i);
            basis = basis_of(&skinned, batch->is_mirrored);
        }
        out->positions[first + i] = glms_vec3_add(basis.origin, combine(basis.axes, position));
        out->normals[first + i] = combine(basis.normal_axes, normal);
        if (out->tangents)
            out->tangents[first + i] = carried_tangent(&basis, source->tangents[i]);
    }
}

static void paint_vertices(SkModelMesh *out, uint32_t first, const SkDraw *draw)
{
    const SkModelMesh *source = draw->mesh;
    for (uint32_t i = 0; i < source->vertex_count; i++)
        out->colors[first + i] =
            source->colors ? glms_vec4_mul(source->colors[i], draw->tint) : draw->tint;
    if (out->uv0)
        memcpy(out->uv0 + first, source->uv0, source->vertex_count * sizeof(vec2s));
    if (out->uv1)
        memcpy(out->uv1 + first, source->uv1, source->vertex_count * sizeof(vec2s));
}

SkModelMesh *sk_merge(SkMerger *merger, const SkBatch *batch, const SkDraw *const *draws,
                      uint32_t count, bool is_textured)
{
    make_room(merger, batch, count, is_textured);
    SkLod lod = batch->mesh->lods[batch->lod];
    const uint32_t *indices = batch->mesh->indices + lod.first_index;
    uint32_t *next_index = merger->mesh.indices;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = i * batch->mesh->vertex_count;
        pose_vertices(&merger->mesh, first, batch, draws[i]);
        paint_vertices(&merger->mesh, first, draws[i]);
        for (uint32_t corner = 0; corner < lod.index_count; corner++)
            *next_index++ = first + indices[corner];
    }
    return &merger->mesh;
}

/* The normals' axes are the rows of the inverse matrix, times the volume. */
static vec4s eye_in_mesh(const Basis *basis, const SkView *view)
{
    vec3s way = view->is_orthographic ? glms_vec3_negate(view->forward)
                                      : glms_vec3_sub(view->eye, basis->origin);
    vec4s eye = {.w = view->is_orthographic ? 0
                                            : glms_vec3_dot(basis->normal_axes[0], basis->axes[0])};
    for (int i = 0; i < 3; i++)
        eye.raw[i] = glms_vec3_dot(basis->normal_axes[i], way);
    return eye;
}

static void add_front(SkModelMesh *out, const SkDraw *draw, const Basis *basis,
                      const SkFront *front)
{
    const SkModelMesh *source = draw->mesh;
    uint32_t first = out->vertex_count;
    for (uint32_t i = 0; i < front->vertex_count; i++) {
        uint32_t from = front->vertices[i];
        uint32_t to = first + i;
        out->positions[to] =
            glms_vec3_add(basis->origin, combine(basis->axes, source->positions[from]));
        out->normals[to] = combine(basis->normal_axes, source->normals[from]);
        out->colors[to] =
            source->colors ? glms_vec4_mul(source->colors[from], draw->tint) : draw->tint;
        if (out->tangents)
            out->tangents[to] = carried_tangent(basis, source->tangents[from]);
        if (out->uv0)
            out->uv0[to] = source->uv0[from];
        if (out->uv1)
            out->uv1[to] = source->uv1[from];
    }
    uint32_t *indices = out->indices + out->index_count;
    for (uint32_t i = 0; i < front->index_count; i++)
        indices[i] = first + front->indices[i];
    out->vertex_count += front->vertex_count;
    out->index_count += front->index_count;
}

SkModelMesh *sk_merge_fronts(SkMerger *merger, const SkBatch *batch, const SkDraw *const *draws,
                             uint32_t count, bool is_textured, const SkView *view)
{
    SkFronts fronts;
    if (!sk_fronts_init(&fronts, batch->mesh, batch->lod))
        return sk_merge(merger, batch, draws, count, is_textured);
    make_room(merger, batch, count, is_textured);
    SkModelMesh *mesh = &merger->mesh;
    mesh->vertex_count = mesh->index_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        /* Draws in drawing order lie all over the list. */
        if (i + PREFETCHED_DRAWS < count) {
            __builtin_prefetch(&draws[i + PREFETCHED_DRAWS]->world);
            __builtin_prefetch(&draws[i + PREFETCHED_DRAWS]->mesh);
        }
        Basis basis = basis_of(&draws[i]->world, batch->is_mirrored);
        add_front(mesh, draws[i], &basis, sk_fronts_facing(&fronts, eye_in_mesh(&basis, view)));
    }
    mesh->lods[0].index_count = mesh->index_count;
    return mesh;
}
