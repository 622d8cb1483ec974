#include "render/fixed/piece.h"

#include <math.h>

/* An edge in a lamp's light is at most this share of its range. */
#define POINT_EDGE 0.16F
#define SPOT_EDGE 0.06F

enum {
    MOST_SPLITS = 20000 /* For one draw. */
};

void sk_piece_release(SkPiece *piece)
{
    SK_RELEASE(&piece->vertices);
    SK_RELEASE(&piece->indices);
    SK_RELEASE(&piece->waiting);
}

typedef struct Pool {
    vec4s sphere;
    float longest_edge;
} Pool;

typedef struct Pools {
    Pool items[SK_OBJECT_LIGHTS];
    int count;
} Pools;

/* The edge's squared length if it must be split, and otherwise 0. Only its ends have a say, so the
 * triangles on both sides of it agree, and leave no crack. */
static float excess_of(const Pools *pools, vec3s from, vec3s to)
{
    float length2 = glms_vec3_distance2(from, to);
    for (int i = 0; i < pools->count; i++) {
        const Pool *pool = &pools->items[i];
        if (length2 <= pool->longest_edge * pool->longest_edge)
            continue;
        float distance = glms_vec3_distance(glms_vec3_center(from, to), glms_vec3(pool->sphere));
        if (distance < pool->sphere.w + 0.75F * sqrtf(length2))
            return length2;
    }
    return 0;
}

static uint32_t add_midpoint(SkPiece *piece, uint32_t from, uint32_t to)
{
    const SkFixedVertex *a = &piece->vertices.items[from];
    const SkFixedVertex *b = &piece->vertices.items[to];
    SkFixedVertex middle = {.base = glms_vec4_scale(glms_vec4_add(a->base, b->base), 0.5F),
                            .position = glms_vec3_center(a->position, b->position),
                            .normal = glms_vec3_center(a->normal, b->normal)};
    for (size_t i = 0; i < SK_COUNT(middle.uvs); i++)
        middle.uvs[i] = glms_vec2_scale(glms_vec2_add(a->uvs[i], b->uvs[i]), 0.5F);
    SK_PUSH(&piece->vertices, middle);
    return (uint32_t)piece->vertices.count - 1;
}

/* The corner at which the longest edge that must be split starts, or -1. */
static int edge_to_split(const SkPiece *piece, const Pools *pools, const uint32_t corners[3])
{
    int longest = -1;
    float most = 0;
    for (int i = 0; i < 3; i++) {
        float excess = excess_of(pools, piece->vertices.items[corners[i]].position,
                                 piece->vertices.items[corners[(i + 1) % 3]].position);
        if (excess > most) {
            most = excess;
            longest = i;
        }
    }
    return longest;
}

/* The queue's order makes the splitting even, should it have to stop early. */
static void split_waiting(SkPiece *piece, const Pools *pools)
{
    int splits = 0;
    for (size_t next = 0; next < piece->waiting.count; next += 3) {
        uint32_t corners[3];
        memcpy(corners, piece->waiting.items + next, sizeof corners);
        int edge = splits < MOST_SPLITS ? edge_to_split(piece, pools, corners) : -1;
        if (edge < 0) {
            for (int i = 0; i < 3; i++)
                SK_PUSH(&piece->indices, corners[i]);
            continue;
        }
        uint32_t from = corners[edge];
        uint32_t to = corners[(edge + 1) % 3];
        uint32_t apex = corners[(edge + 2) % 3];
        uint32_t middle = add_midpoint(piece, from, to);
        const uint32_t halves[] = {from, middle, apex, middle, to, apex};
        for (size_t i = 0; i < SK_COUNT(halves); i++)
            SK_PUSH(&piece->waiting, halves[i]);
        splits++;
    }
}

static Pools pools_of(const SkObjectLights *lights)
{
    Pools pools = {0};
    for (int i = 0; i < lights->count; i++) {
        const SkDrawLight *light = lights->lights[i];
        float share = light->kind == SK_DRAW_LIGHT_SPOT ? SPOT_EDGE : POINT_EDGE;
        if (light->kind != SK_DRAW_LIGHT_SUN)
            pools.items[pools.count++] = (Pool){sk_lamp_sphere(light), share * light->range};
    }
    return pools;
}

void sk_piece_add(SkPiece *piece, const SkModelMesh *posed, const SkObjectLights *lights)
{
    uint32_t first = (uint32_t)piece->vertices.count;
    piece->vertices.count += posed->vertex_count;
    SkFixedVertex *vertices = SK_RESERVE(&piece->vertices, piece->vertices.count) + first;
    for (uint32_t i = 0; i < posed->vertex_count; i++) {
        vec2s uv = posed->uv0 ? posed->uv0[i] : (vec2s){0};
        vertices[i] = (SkFixedVertex){.base = posed->colors[i],
                                      .position = posed->positions[i],
                                      .normal = posed->normals[i],
                                      .uvs = {uv, posed->uv1 ? posed->uv1[i] : uv}};
    }
    piece->waiting.count = posed->index_count;
    uint32_t *indices = SK_RESERVE(&piece->waiting, posed->index_count);
    for (uint32_t i = 0; i < posed->index_count; i++)
        indices[i] = first + posed->indices[i];
    Pools pools = pools_of(lights);
    split_waiting(piece, &pools);
}
