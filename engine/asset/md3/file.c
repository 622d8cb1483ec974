#include "asset/md3/file.h"

#include "asset/model_build.h"

#define STEPS_PER_UNIT 64.0F

enum {
    VERSION = 15,
    MOST_TAGS = 256,
    MOST_SURFACES = 256,
};

typedef struct Header {
    char magic[4];
    uint32_t version;
    char name[SK_MD3_NAME_SIZE];
    uint32_t flags, frame_count, tag_count, surface_count, skin_count;
    uint32_t frames, tags, surfaces, end;
} Header;

/* Its offsets count from its own start. */
typedef struct SurfaceHeader {
    char magic[4];
    char name[SK_MD3_NAME_SIZE];
    uint32_t flags, frame_count, shader_count, vertex_count, triangle_count;
    uint32_t triangles, shaders, uvs, vertices, end;
} SurfaceHeader;

typedef struct Tag {
    char name[SK_MD3_NAME_SIZE];
    vec3s origin;
    vec3s axes[3];
} Tag;

typedef struct Vertex {
    int16_t position[3];
    uint8_t polar_angle, azimuth; /* 256 to a turn. */
} Vertex;

/* NULL unless `count` records lie inside the file there. */
static const char *records_at(const SkText *bytes, uint64_t offset, uint64_t count, size_t size)
{
    bool fits = offset <= bytes->length && count <= (bytes->length - offset) / size;
    return fits ? bytes->data + offset : NULL;
}

static bool read_surface(SkMd3File *file, const SkText *bytes, uint64_t *offset, SkError *err)
{
    SurfaceHeader header;
    const char *start = records_at(bytes, *offset, 1, sizeof header);
    if (!start)
        return sk_fail(err, "it lies past the end of the file");
    memcpy(&header, start, sizeof header);
    if (header.frame_count != file->frame_count)
        return sk_fail(err, "it has %u frames, and the model %u", header.frame_count,
                       file->frame_count);
    SkMd3Surface surface = {
        .vertex_count = header.vertex_count,
        .triangle_count = header.triangle_count,
        .triangles = records_at(bytes, *offset + header.triangles, header.triangle_count,
                                3 * sizeof(uint32_t)),
        .uvs = records_at(bytes, *offset + header.uvs, header.vertex_count, sizeof(vec2s)),
        .vertices = records_at(bytes, *offset + header.vertices,
                               (uint64_t)header.vertex_count * header.frame_count, sizeof(Vertex)),
    };
    if (!surface.triangles || !surface.uvs || !surface.vertices)
        return sk_fail(err, "its triangles or vertices reach past the end of the file");
    const char *shader = records_at(bytes, *offset + header.shaders, 1, SK_MD3_NAME_SIZE);
    if (shader && header.shader_count > 0)
        memcpy(surface.shader, shader, SK_MD3_NAME_SIZE);
    memcpy(surface.name, header.name, SK_MD3_NAME_SIZE);
    if (surface.triangle_count > 0)
        SK_PUSH(&file->surfaces, surface);
    *offset += header.end;
    return true;
}

bool sk_md3_read(SkMd3File *file, const SkText *bytes, SkError *err)
{
    *file = (SkMd3File){0};
    Header header;
    if (bytes->length < sizeof header || !sk_starts_with(bytes->data, "IDP3"))
        return sk_fail(err, "it is no MD3 file, or is cut short");
    memcpy(&header, bytes->data, sizeof header);
    if (header.version != VERSION)
        return sk_fail(err, "it is of version %u, and only %d is supported", header.version,
                       VERSION);
    if (header.frame_count < 1 || header.frame_count > SK_MODEL_MAX_MORPHS ||
        header.tag_count > MOST_TAGS || header.surface_count > MOST_SURFACES)
        return sk_fail(err, "it is outside the limits of 1 to %d frames, %d tags and %d surfaces",
                       SK_MODEL_MAX_MORPHS, MOST_TAGS, MOST_SURFACES);
    file->frame_count = header.frame_count;
    file->tag_count = header.tag_count;
    file->tags = records_at(bytes, header.tags, (uint64_t)header.tag_count * header.frame_count,
                            sizeof(Tag));
    if (!file->tags)
        return sk_fail(err, "its tags reach past the end of the file");
    uint64_t offset = header.surfaces;
    for (uint32_t i = 0; i < header.surface_count; i++) {
        if (!read_surface(file, bytes, &offset, err))
            return sk_fail(err, "surface %u: %s", i, err->message);
    }
    return true;
}

void sk_md3_release(SkMd3File *file)
{
    SK_RELEASE(&file->surfaces);
}

char *sk_md3_tag_name(const SkMd3File *file, uint32_t tag)
{
    return sk_strndup(file->tags + tag * sizeof(Tag), SK_MD3_NAME_SIZE);
}

SkTransform sk_md3_tag(const SkMd3File *file, uint32_t tag, uint32_t frame)
{
    Tag record;
    memcpy(&record, file->tags + ((size_t)frame * file->tag_count + tag) * sizeof record,
           sizeof record);
    mat4s matrix = {.col = {glms_vec4(record.axes[0], 0), glms_vec4(record.axes[1], 0),
                            glms_vec4(record.axes[2], 0), glms_vec4(record.origin, 1)}};
    SkTransform transform = sk_transform_from_matrix(matrix);
    transform.scale = glms_vec3_one();
    return transform;
}

void sk_md3_vertex(const SkMd3Surface *surface, uint32_t vertex, uint32_t frame, vec3s *position,
                   vec3s *normal)
{
    Vertex record;
    memcpy(&record,
           surface->vertices + ((size_t)frame * surface->vertex_count + vertex) * sizeof record,
           sizeof record);
    for (int axis = 0; axis < 3; axis++)
        position->raw[axis] = (float)record.position[axis] / STEPS_PER_UNIT;
    float polar = (float)record.polar_angle * GLM_PIf / 128;
    float azimuth = (float)record.azimuth * GLM_PIf / 128;
    *normal = (vec3s){{cosf(azimuth) * sinf(polar), sinf(azimuth) * sinf(polar), cosf(polar)}};
}
