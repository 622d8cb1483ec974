#include "core/random.h"
#include "game/ai/box_grid.h"
#include "tests/support/test.h"

enum {
    BOXES = 2000
};

static vec3s random_point(SkRandom *random, float half)
{
    vec3s point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = (2 * sk_random_float(random) - 1) * half;
    return point;
}

TEST_EACH(the_grid_finds_what_a_scan_does, 3)
{
    SkRandom random = {(uint64_t)_i};
    SkBoxGrid grid = {0};
    SkGridHits hits = {0};
    SkBounds *boxes = SK_NEW(SkBounds, BOXES);
    bool is_in[BOXES] = {false};
    size_t total = 0;
    for (int round = 0; round < 100; round++) {
        for (int i = 0; i < 60; i++) {
            uint32_t number = sk_random_below(&random, BOXES);
            float size = powf(10, 4 * sk_random_float(&random) - 2);
            vec3s corner = random_point(&random, 100);
            boxes[number] = (SkBounds){corner, glms_vec3_adds(corner, size)};
            is_in[number] = i % 4 != 0;
            if (is_in[number])
                sk_box_grid_put(&grid, number, boxes[number]);
            else
                sk_box_grid_remove(&grid, number);
        }
        vec3s point = random_point(&random, 100);
        float radius = 120 * sk_random_float(&random);
        size_t expected = 0;
        for (size_t i = 0; i < BOXES; i++) {
            vec3s nearest = glms_vec3_minv(glms_vec3_maxv(point, boxes[i].min), boxes[i].max);
            expected += is_in[i] && glms_vec3_distance(nearest, point) <= radius;
        }
        hits.count = 0;
        sk_box_grid_find(&grid, point, radius, &hits);
        ck_assert_uint_eq(hits.count, expected);
        total += expected;
    }
    ck_assert_uint_gt(total, 1000);
    free(boxes);
    SK_RELEASE(&hits);
    sk_box_grid_release(&grid);
}
