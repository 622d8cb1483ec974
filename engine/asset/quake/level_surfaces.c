#include "asset/quake/level_builder.h"
#include "asset/quake/patch.h"

#define MAX_VERTICES ((size_t)1 << 23)
/* How far a vertex may lie from its face's plane for the face to count as flat, in metres. */
#define FLATNESS 0.01F

/* Compilers leave junk in the fields that a face does not use. */
static float usable(float value)
{
    return fabsf(value) <= (float)SK_BSP_MAX_COORDINATE ? value : 0;
}

static vec3s usable_direction(const float values[3])
{
    return glms_vec3_normalize((vec3s){{usable(values[0]), usable(values[1]), usable(values[2])}});
}

static SkLevelVertex convert_vertex(const SkBspVertex *stored, vec3s offset)
{
    SkLevelVertex vertex = {
        .position = glms_vec3_add(sk_quake_point(stored->position), offset),
        .normal = usable_direction(stored->normal),
        .uv = {{usable(stored->uv[0]), usable(stored->uv[1])}},
        .lightmap_uv = {{usable(stored->lightmap_uv[0]), usable(stored->lightmap_uv[1])}},
    };
    sk_brighten_stored_light(stored->color, vertex.color);
    vertex.color[3] = stored->color[3];
    return vertex;
}

static void convert_vertices(const SkBsp *bsp, const SkBspFace *face, vec3s offset,
                             SkLevelVertex *out)
{
    for (int32_t i = 0; i < face->vertices.count; i++)
        out[i] = convert_vertex(&bsp->vertices[face->vertices.first + i], offset);
}

/* Polygons too come from their index lists: many are not valid as fans. */
static void add_triangles(const SkBsp *bsp, const SkBspFace *face, vec3s offset, SkLevel *level)
{
    size_t first = level->vertices.count;
    SK_RESIZE(&level->vertices, first + (size_t)face->vertices.count);
    convert_vertices(bsp, face, offset, level->vertices.items + first);
    const int32_t *indices = bsp->indices + face->indices.first;
    for (int32_t triangle = 0; triangle < face->indices.count; triangle += 3) {
        for (int corner = 2; corner >= 0; corner--)
            SK_PUSH(&level->indices, (uint32_t)first + (uint32_t)indices[triangle + corner]);
    }
}

static void add_patch(const SkBsp *bsp, const SkPatchPlan *plan, size_t face, vec3s offset,
                      SkLevel *level)
{
    SkLevelVertex *controls = SK_NEW(SkLevelVertex, (size_t)bsp->faces[face].vertices.count);
    convert_vertices(bsp, &bsp->faces[face], offset, controls);
    sk_patch_add(plan, bsp, face, controls, level);
    free(controls);
}

/* Taken from the triangles, since it is their winding that decides which side is drawn. */
static vec4s plane_if_flat(const SkLevel *level, const SkLevelSurface *surface)
{
    const SkLevelVertex *vertices = level->vertices.items;
    const uint32_t *indices = level->indices.items + surface->indices.first;
    vec3s sum = glms_vec3_zero();
    float total = 0;
    for (uint32_t i = 0; i < surface->indices.count; i += 3) {
        vec3s corner = vertices[indices[i]].position;
        vec3s area = glms_vec3_cross(glms_vec3_sub(vertices[indices[i + 1]].position, corner),
                                     glms_vec3_sub(vertices[indices[i + 2]].position, corner));
        sum = glms_vec3_add(sum, area);
        total += glms_vec3_norm(area);
    }
    if (glms_vec3_norm(sum) <= 0.999F * total)
        return glms_vec4_zero();
    vec3s normal = glms_vec3_normalize(sum);
    float distance = glms_vec3_dot(normal, vertices[indices[0]].position);
    for (uint32_t i = 0; i < surface->indices.count; i++) {
        if (fabsf(glms_vec3_dot(normal, vertices[indices[i]].position) - distance) > FLATNESS)
            return glms_vec4_zero();
    }
    return glms_vec4(normal, distance);
}

static void finish_surface(const SkLevel *level, SkLevelSurface *surface)
{
    surface->vertices.count = (uint32_t)level->vertices.count - surface->vertices.first;
    surface->indices.count = (uint32_t)level->indices.count - surface->indices.first;
    surface->bounds = sk_bounds_empty();
    for (size_t i = surface->vertices.first; i < level->vertices.count; i++)
        surface->bounds = sk_bounds_with_point(surface->bounds, level->vertices.items[i].position);
    if (surface->indices.count > 0)
        surface->plane = plane_if_flat(level, surface);
}

/* `model` is NULL for a face that is not part of the world or of any entity. */
static void add_surface(SkLevelBuilder *builder, const SkPatchPlan *plan, size_t number,
                        const SkLevelModel *model)
{
    const SkBsp *bsp = builder->bsp;
    SkLevel *level = builder->level;
    const SkBspFace *face = &bsp->faces[number];
    SkLevelSurface surface = {
        .vertices.first = (uint32_t)level->vertices.count,
        .indices.first = (uint32_t)level->indices.count,
        .lightmap = SK_IMAGE_WHITE,
        .fog = bsp->counts[SK_LUMP_FOGS] > 0 ? face->fog : SK_LEVEL_NONE,
        .contents = bsp->shaders[face->shader].contents,
        .is_patch = face->type == SK_FACE_PATCH,
    };
    vec3s offset = model ? model->origin : glms_vec3_zero();
    if (surface.is_patch)
        add_patch(bsp, plan, number, offset, level);
    else if (face->type != SK_FACE_FLARE)
        add_triangles(bsp, face, offset, level);
    finish_surface(level, &surface);
    surface.is_drawn = model && surface.indices.count > 0 &&
                       !(bsp->shaders[face->shader].surface_flags & SK_BSP_SURFACE_NO_DRAW);
    SK_PUSH(&level->surfaces, surface);
}

static const SkLevelModel **find_models_of_faces(const SkLevel *level, size_t face_count)
{
    const SkLevelModel **models = SK_NEW(const SkLevelModel *, face_count);
    for (size_t i = 0; i < level->models.count; i++) {
        const SkLevelModel *model = &level->models.items[i];
        if (i > 0 && model->entity == SK_LEVEL_NONE)
            continue;
        for (uint32_t face = 0; face < model->surfaces.count; face++)
            models[model->surfaces.first + face] = model;
    }
    return models;
}

static size_t count_vertices(const SkBsp *bsp, const SkPatchPlan *plan)
{
    size_t count = 0;
    for (size_t i = 0; i < bsp->counts[SK_LUMP_FACES]; i++) {
        count += bsp->faces[i].type == SK_FACE_PATCH ? sk_patch_vertex_count(plan, bsp, i)
                                                     : (size_t)bsp->faces[i].vertices.count;
    }
    return count;
}

bool sk_build_surfaces(SkLevelBuilder *builder, SkError *err)
{
    const SkBsp *bsp = builder->bsp;
    SkLevel *level = builder->level;
    SkPatchPlan plan;
    sk_patch_plan_init(&plan, bsp);
    size_t vertex_count = count_vertices(bsp, &plan);
    bool fits = vertex_count <= MAX_VERTICES;
    if (fits) {
        SK_RESERVE(&level->vertices, vertex_count);
        const SkLevelModel **models = find_models_of_faces(level, bsp->counts[SK_LUMP_FACES]);
        for (size_t i = 0; i < bsp->counts[SK_LUMP_FACES]; i++)
            add_surface(builder, &plan, i, models[i]);
        free((void *)models);
        level->triangle_count = level->indices.count / 3;
    }
    sk_patch_plan_release(&plan);
    return fits || sk_bsp_fail(err, SK_LUMP_FACES, "they make %zu vertices; the limit is %zu",
                               vertex_count, MAX_VERTICES);
}
