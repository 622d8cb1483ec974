#include "core/random.h"
#include "terrain/chunks.h"
#include "tests/support/test.h"

static const int sizes[][2] = {{257, 257}, {300, 131}, {2, 2}, {34, 515}, {130, 66}};

static SkGround rough_ground(int width, int height)
{
    SkGround ground = {{width, height, SK_SAMPLES_HEIGHT, NULL}, {{100, 80, 10}}};
    size_t length = sk_samples_byte_count(&ground.heights);
    ground.heights.bytes = (uint8_t *)test_buffer(length);
    SkRandom random = {1};
    for (size_t i = 0; i < length / 2; i++) /* The far half is flat, so levels differ widely. */
        ground.heights.bytes[i] = (uint8_t)sk_random_next(&random);
    return ground;
}

static float detail_from(void *eye, SkBounds bounds)
{
    vec3s from = *(const vec3s *)eye;
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(from, bounds.min), bounds.max);
    return 100 / (glms_vec3_distance(nearest, from) + 0.01F);
}

static uint64_t sample_of(const SkGround *ground, vec2s place)
{
    return (uint64_t)lroundf(place.y * (float)(ground->heights.height - 1)) << 16 |
           (uint64_t)lroundf(place.x * (float)(ground->heights.width - 1));
}

static int compare_edges(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool is_on_rim(vec2s a, vec2s b)
{
    return (a.x == b.x && (a.x == 0 || a.x == 1)) || (a.y == b.y && (a.y == 0 || a.y == 1));
}

/* No crack: each inner edge is run once each way, and the triangles cover the map once. */
static void assert_watertight(const SkChunkTree *tree)
{
    SK_ARRAY(uint64_t) edges = {0};
    SK_ARRAY(uint64_t) reversed = {0};
    double area = 0;
    for (size_t chunk = 0; chunk < tree->chosen.count; chunk++) {
        const SkModelMesh *mesh = &tree->chosen.items[chunk]->mesh;
        for (uint32_t i = 0; i < mesh->index_count; i++) {
            const uint32_t *corners = mesh->indices + (i - i % 3);
            vec2s from = mesh->uv0[corners[i % 3]];
            vec2s to = mesh->uv0[corners[(i + 1) % 3]];
            vec2s apex = mesh->uv0[corners[(i + 2) % 3]];
            area += fabsf(glms_vec2_cross(glms_vec2_sub(to, from), glms_vec2_sub(apex, from))) / 6;
            if (is_on_rim(from, to))
                continue;
            SK_PUSH(&edges, sample_of(&tree->ground, from) << 32 | sample_of(&tree->ground, to));
            SK_PUSH(&reversed, sample_of(&tree->ground, to) << 32 | sample_of(&tree->ground, from));
        }
    }
    ck_assert_double_eq_tol(area, 1, 1e-4);
    ck_assert(edges.items && reversed.items);
    qsort(edges.items, edges.count, sizeof(uint64_t), compare_edges);
    qsort(reversed.items, edges.count, sizeof(uint64_t), compare_edges);
    ck_assert(memcmp(edges.items, reversed.items, edges.count * sizeof(uint64_t)) == 0);
    SK_RELEASE(&edges);
    SK_RELEASE(&reversed);
}

TEST_EACH(chunks_meet_without_cracks_from_anywhere, SK_COUNT(sizes))
{
    SkGround ground = rough_ground(sizes[_i][0], sizes[_i][1]);
    SkChunkTree tree;
    sk_chunks_init(&tree, &ground);
    SkRandom random = {7};
    bool has_had_seams = false;
    for (int round = 0; round < 8; round++) {
        vec3s eye = {{120 * sk_random_float(&random) - 60, 100 * sk_random_float(&random) - 50, 1}};
        sk_chunks_choose(&tree, detail_from, &eye);
        assert_watertight(&tree);
        for (size_t i = 0; i < tree.chosen.count; i++)
            has_had_seams |= tree.chosen.items[i]->seams != 0;
    }
    ck_assert(has_had_seams || tree.top < 3);
    sk_chunks_choose(&tree, detail_from, &(vec3s){{0, 0, 5000}});
    ck_assert_uint_eq(tree.chosen.count, 1);
    sk_chunks_release(&tree);
}

TEST_EACH(rays_meet_the_surface, SK_COUNT(sizes))
{
    SkGround ground = rough_ground(sizes[_i][0], sizes[_i][1]);
    SkChunkTree tree;
    sk_chunks_init(&tree, &ground);
    SkRandom random = {3};
    for (int round = 0; round < 50; round++) {
        vec2s place = {{sk_random_float(&random), sk_random_float(&random)}};
        vec3s point = sk_ground_surface(&ground, place, NULL);
        float distance = 100;
        vec3s normal;
        SkRay ray = {{{point.x, point.y, 20}}, {{0, 0, -1}}};
        ck_assert(sk_chunks_cast_ray(&tree, ray, &distance, &normal));
        ck_assert_float_eq_tol(20 - distance, point.z, 0.01F);
        ck_assert_float_gt(normal.z, 0);
    }
    sk_chunks_release(&tree);
}
