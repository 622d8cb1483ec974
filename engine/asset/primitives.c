#include "asset/primitives.h"

#include "asset/mesh_build.h"
#include "asset/model_build.h"

/* Sides of the round shapes at level 0. Each further level skips every other side and ring. */
#define SIDES 48
#define ROUND_LODS 3
enum {
    QUARTER_RINGS = SIDES / 4
};

static void add_vertex(SkModelMesh *mesh, vec3s position, vec3s normal, vec2s uv)
{
    mesh->positions[mesh->vertex_count] = position;
    mesh->normals[mesh->vertex_count] = normal;
    mesh->uv0[mesh->vertex_count++] = uv;
}

static void reserve_vertices(SkModelMesh *mesh, size_t count)
{
    *mesh = (SkModelMesh){.lod_count = 1};
    mesh->positions = SK_NEW(vec3s, count);
    mesh->normals = SK_NEW(vec3s, count);
    mesh->uv0 = SK_NEW(vec2s, count);
}

static void add_triangle(SkModelMesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    *SK_APPEND(mesh->indices, mesh->index_count) = a;
    *SK_APPEND(mesh->indices, mesh->index_count) = b;
    *SK_APPEND(mesh->indices, mesh->index_count) = c;
}

static void init_box(SkModelMesh *mesh)
{
    /* Each face's normal, and the way that is up in its picture. */
    static const vec3s faces[6][2] = {
        {{{1, 0, 0}}, {{0, 0, 1}}},  {{{-1, 0, 0}}, {{0, 0, 1}}}, {{{0, 1, 0}}, {{0, 0, 1}}},
        {{{0, -1, 0}}, {{0, 0, 1}}}, {{{0, 0, 1}}, {{0, 1, 0}}},  {{{0, 0, -1}}, {{0, -1, 0}}},
    };
    static const vec2s corners[4] = {{{0, 1}}, {{1, 1}}, {{1, 0}}, {{0, 0}}};
    reserve_vertices(mesh, 24);
    for (uint32_t face = 0; face < 6; face++) {
        vec3s normal = faces[face][0];
        vec3s up = faces[face][1];
        vec3s right = glms_vec3_cross(up, normal);
        for (int i = 0; i < 4; i++) {
            vec3s across = glms_vec3_muladds(right, 2 * corners[i].x - 1, normal);
            add_vertex(mesh, glms_vec3_muladds(up, 1 - 2 * corners[i].y, across), normal,
                       corners[i]);
        }
        add_triangle(mesh, face * 4, face * 4 + 1, face * 4 + 2);
        add_triangle(mesh, face * 4, face * 4 + 2, face * 4 + 3);
    }
    mesh->lods[0].index_count = mesh->index_count;
    sk_mesh_mend_tangents(mesh);
    sk_mesh_measure(mesh);
}

/* A point of the outline that is turned about Z to make a round shape, from the top down. */
typedef struct Ring {
    float radius, z;
    vec2s normal; /* Outward, and up. */
    float v;
    bool is_lid;     /* Its picture is laid flat, and not wrapped around. */
    bool is_seam;    /* No faces join it to the ring before. */
    uint32_t number; /* A level that takes every Nth side keeps the multiples of N. */
} Ring;

static void add_ring(SkModelMesh *mesh, const Ring *ring)
{
    for (int side = 0; side <= SIDES; side++) {
        float angle = 2 * GLM_PIf * (float)(side % SIDES) / SIDES;
        vec2s out = {{cosf(angle), sinf(angle)}};
        vec3s position = {{out.x * ring->radius, out.y * ring->radius, ring->z}};
        vec3s normal = {{out.x * ring->normal.x, out.y * ring->normal.x, ring->normal.y}};
        vec2s uv = {{(float)side / SIDES, ring->v}};
        vec4s tangent = {{-out.y, out.x, 0, 1}};
        if (ring->is_lid) {
            uv = (vec2s){{0.5f + position.x / 2, 0.5f - position.y * ring->normal.y / 2}};
            tangent = (vec4s){{1, 0, 0, 1}};
        }
        mesh->tangents[mesh->vertex_count] = tangent;
        add_vertex(mesh, position, glms_vec3_normalize(normal), uv);
    }
}

static void join_rings(SkModelMesh *mesh, const Ring *rings, uint32_t upper, uint32_t lower,
                       uint32_t step)
{
    for (uint32_t side = 0; side < SIDES; side += step) {
        uint32_t above = upper * (SIDES + 1) + side;
        uint32_t below = lower * (SIDES + 1) + side;
        if (rings[lower].radius > 0)
            add_triangle(mesh, above, below, below + step);
        if (rings[upper].radius > 0)
            add_triangle(mesh, above, below + step, above + step);
    }
}

static void init_round(SkModelMesh *mesh, const Ring *rings, uint32_t ring_count)
{
    reserve_vertices(mesh, (size_t)ring_count * (SIDES + 1));
    mesh->tangents = SK_NEW(vec4s, (size_t)ring_count * (SIDES + 1));
    for (uint32_t i = 0; i < ring_count; i++)
        add_ring(mesh, &rings[i]);
    mesh->lod_count = ROUND_LODS;
    for (uint32_t level = 0; level < ROUND_LODS; level++) {
        uint32_t step = 1U << level;
        uint32_t first = mesh->index_count;
        for (uint32_t upper = 0, lower = 1; lower < ring_count; lower++) {
            if (rings[lower].number % step)
                continue;
            if (!rings[lower].is_seam)
                join_rings(mesh, rings, upper, lower, step);
            upper = lower;
        }
        /* The middle of a quad sinks by the sag of its diagonal. */
        float sag = 1 - cosf(GLM_SQRT2f * GLM_PIf * (float)step / SIDES);
        mesh->lods[level] = (SkLod){first, mesh->index_count - first, level ? sag : 0};
    }
    sk_mesh_measure(mesh);
}

void sk_mesh_init_capsule(SkModelMesh *mesh, float cap_height)
{
    cap_height = glm_clamp(cap_height, 1e-3f, 1);
    float shaft = 1 - cap_height;
    float length = GLM_PIf * cap_height + 2 * shaft;
    Ring rings[2 * (QUARTER_RINGS + 1)];
    for (uint32_t i = 0; i <= QUARTER_RINGS; i++) {
        float angle = GLM_PI_2f * (float)i / (float)QUARTER_RINGS;
        Ring ring = {
            .radius = sinf(angle),
            .z = shaft + cap_height * cosf(angle),
            .normal = {{sinf(angle) * cap_height, cosf(angle)}},
            .v = angle * cap_height / length,
            .number = i,
        };
        rings[i] = ring;
        ring.z = -ring.z;
        ring.normal.y = -ring.normal.y;
        ring.v = 1 - ring.v;
        ring.is_seam = i == QUARTER_RINGS && shaft == 0;
        rings[SK_COUNT(rings) - 1 - i] = ring;
    }
    if (shaft == 0)
        rings[QUARTER_RINGS + 1].z = rings[QUARTER_RINGS].z;
    init_round(mesh, rings, SK_COUNT(rings));
}

static void init_cylinder(SkModelMesh *mesh)
{
    static const Ring rings[] = {
        {.radius = 0, .z = 1, .normal = {{0, 1}}, .is_lid = true},
        {.radius = 1, .z = 1, .normal = {{0, 1}}, .is_lid = true},
        {.radius = 1, .z = 1, .normal = {{1, 0}}, .v = 0, .is_seam = true},
        {.radius = 1, .z = -1, .normal = {{1, 0}}, .v = 1},
        {.radius = 1, .z = -1, .normal = {{0, -1}}, .is_lid = true, .is_seam = true},
        {.radius = 0, .z = -1, .normal = {{0, -1}}, .is_lid = true},
    };
    init_round(mesh, rings, SK_COUNT(rings));
}

void sk_mesh_init_primitive(SkModelMesh *mesh, SkPrimitive primitive)
{
    if (primitive == SK_PRIMITIVE_BOX)
        init_box(mesh);
    else if (primitive == SK_PRIMITIVE_CYLINDER)
        init_cylinder(mesh);
    else
        sk_mesh_init_capsule(mesh, primitive == SK_PRIMITIVE_SPHERE ? 1 : 0.5f);
}

SkModel *sk_model_create_placeholder(void)
{
    SkModel *model = sk_model_create();
    sk_model_add_node(model, "placeholder", SK_NO_INDEX);
    model->nodes[0].rest.scale = glms_vec3_broadcast(0.5f);
    init_box(SK_APPEND(model->meshes, model->mesh_count));
    *SK_APPEND(model->parts, model->part_count) = (SkModelPart){.skin = SK_NO_INDEX};

    SkModelMaterial *material = SK_APPEND(model->materials, model->material_count);
    *material = sk_material_default();
    material->name = sk_strdup("placeholder");
    material->maps[SK_MAP_BASE_COLOR].image =
        sk_model_add_texture(model, "placeholder", sk_image_create_placeholder());
    sk_model_measure(model, NULL);
    return model;
}
