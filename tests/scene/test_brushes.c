#include "core/random.h"
#include "scene/brush/forms.h"
#include "scene/brush/operations.h"
#include "tests/support/test.h"

#include <math.h>

enum {
    SEEDS = 4,
    ROUNDS = 100
};

static int count_edges(const SkBrush *brush, uint32_t from, uint32_t to)
{
    int count = 0;
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        const uint32_t *corners = &brush->corners.items[face->first];
        for (uint32_t j = 0; j < face->size; j++)
            count += corners[j] == from && corners[(j + 1) % face->size] == to;
    }
    return count;
}

static void assert_closed_and_convex(const SkBrush *brush)
{
    bool is_closed = brush->points.count + brush->faces.count == brush->corners.count / 2 + 2;
    float bulge = 0;
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        const uint32_t *corners = &brush->corners.items[face->first];
        for (uint32_t j = 0; j < face->size; j++) {
            is_closed &= count_edges(brush, corners[(j + 1) % face->size], corners[j]) == 1;
            bulge = fmaxf(bulge, fabsf(sk_face_height(face, sk_brush_corner(brush, face, j))));
        }
        for (size_t j = 0; j < brush->points.count; j++)
            bulge = fmaxf(bulge, sk_face_height(face, brush->points.items[j]));
    }
    ck_assert(is_closed);
    ck_assert_float_le(bulge, 2 * SK_BRUSH_EPSILON);
}

/* It checks and releases them. */
static double take_volume(SkBrushes *brushes)
{
    double volume = 0;
    for (size_t i = 0; i < brushes->count; i++) {
        assert_closed_and_convex(&brushes->items[i]);
        volume += sk_brush_volume(&brushes->items[i]);
    }
    sk_brushes_release(brushes);
    return volume;
}

/* On a coarse grid, so that planes often pass exactly through edges and corners. */
static vec3s random_point(SkRandom *random, uint32_t reach)
{
    vec3s point;
    for (int i = 0; i < 3; i++)
        point.raw[i] = ((float)sk_random_below(random, 2 * reach + 1) - (float)reach) / 2;
    return point;
}

static SkFace random_plane(SkRandom *random)
{
    vec3s normal = random_point(random, 2);
    return sk_face_through(random_point(random, 2), glms_vec3_norm(normal) > 0 ? normal : GLMS_ZUP);
}

static SkBrush random_brush(SkRandom *random)
{
    vec3s min = glms_vec3_subs(random_point(random, 2), 1.5F);
    SkForm form = {.kind = sk_random_below(random, 2) ? SK_FORM_RAMP : SK_FORM_CYLINDER,
                   .bounds = {min, glms_vec3_add(glms_vec3_adds(min, 3), random_point(random, 2))},
                   .run = GLMS_XUP,
                   .axis = (int)sk_random_below(random, 3),
                   .sides = 4 + 4 * (int)sk_random_below(random, 3)};
    SkBrushes brushes = {0};
    sk_form_brushes(&form, &brushes);
    SkBrush brush = brushes.items[0];
    SK_RELEASE(&brushes);
    SkBrush clipped;
    if (!sk_brush_clip(&brush, random_plane(random), &clipped))
        return brush;
    sk_brush_release(&brush);
    return clipped;
}

TEST_EACH(a_form_has_its_volume, SK_FORM_COUNT)
{
    const double volumes[] = {8, 4, 8 * 0.6, 2 * 16 * tan(GLM_PI / 16),
                              2 * 4 * sin(GLM_PI / 8) * (2 * 1 - 1.75 * 0.75)};
    const size_t counts[] = {1, 1, 5, 1, 8};
    SkForm form = {(SkFormKind)_i, {{{1, 1, 1}}, {{5, 3, 2}}}, {{-1, 0, 0}}, 2, 16, 0.25F};
    SkBrushes brushes = {0};
    sk_form_brushes(&form, &brushes);
    ck_assert_uint_eq(brushes.count, counts[_i]);
    ck_assert_double_eq_tol(take_volume(&brushes), volumes[_i], 1e-4);
}

TEST_EACH(the_two_sides_of_a_clip_add_up, SEEDS)
{
    SkRandom random = {(uint64_t)_i};
    for (int round = 0; round < ROUNDS; round++) {
        SkBrush brush = random_brush(&random);
        SkFace plane = random_plane(&random);
        SkBrushes halves = {0};
        SkBrush half;
        if (sk_brush_clip(&brush, plane, &half))
            SK_PUSH(&halves, half);
        if (sk_brush_clip(&brush, sk_face_flipped(plane), &half))
            SK_PUSH(&halves, half);
        ck_assert_double_eq_tol(take_volume(&halves), sk_brush_volume(&brush), 1e-3);
        sk_brush_release(&brush);
    }
}

TEST_EACH(a_subtraction_takes_away_just_the_overlap, SEEDS)
{
    SkRandom random = {(uint64_t)_i};
    for (int round = 0; round < ROUNDS; round++) {
        SkBrush brush = random_brush(&random);
        SkBrush cutter = random_brush(&random);
        SkFace both[64];
        memcpy(both, brush.faces.items, brush.faces.count * sizeof both[0]);
        memcpy(both + brush.faces.count, cutter.faces.items, cutter.faces.count * sizeof both[0]);
        SkBrush overlap;
        sk_brush_init(&overlap, both, brush.faces.count + cutter.faces.count, NULL);
        SkBrushes pieces = {0};
        bool is_cut = sk_brush_subtract(&brush, cutter.faces.items, cutter.faces.count, &pieces);
        double left = is_cut ? take_volume(&pieces) : sk_brush_volume(&brush);
        ck_assert_double_eq_tol(left + sk_brush_volume(&overlap), sk_brush_volume(&brush), 2e-3);
        sk_brushes_release(&pieces);
        sk_brush_release(&overlap);
        sk_brush_release(&cutter);
        sk_brush_release(&brush);
    }
}

TEST_EACH(a_moved_vertex_gives_the_hull_of_the_points, SEEDS)
{
    SkRandom random = {(uint64_t)_i};
    int moved = 0;
    for (int round = 0; round < ROUNDS; round++) {
        SkBrush brush = random_brush(&random);
        vec3s points[64];
        memcpy(points, brush.points.items, brush.points.count * sizeof points[0]);
        vec3s *point = &points[sk_random_below(&random, (uint32_t)brush.points.count)];
        *point = glms_vec3_add(*point, random_point(&random, 2));
        SkBrush hull;
        if (sk_brush_move_points(&brush, points, &hull)) {
            moved++;
            assert_closed_and_convex(&hull);
            for (size_t i = 0; i < hull.points.count; i++) {
                float nearest = INFINITY;
                for (size_t j = 0; j < brush.points.count; j++)
                    nearest = fminf(nearest, glms_vec3_distance(hull.points.items[i], points[j]));
                ck_assert_float_le(nearest, 0.01F);
            }
        }
        sk_brush_release(&hull);
        sk_brush_release(&brush);
    }
    ck_assert_int_gt(moved, ROUNDS / 2);
}

TEST(a_hollow_box_is_six_walls_and_a_face_cannot_pass_its_opposite)
{
    SkFace faces[6];
    sk_box_faces((SkBounds){GLMS_VEC3_ZERO, {{4, 3, 2}}}, faces);
    SkBrush box;
    ck_assert(sk_brush_init(&box, faces, 6, NULL));
    SkBrushes walls = {0};
    ck_assert(!sk_brush_hollow(&box, GLMS_VEC3_ONE, 1, &walls));
    ck_assert(sk_brush_hollow(&box, (vec3s){{2, 1, 1}}, 0.5F, &walls));
    ck_assert_uint_eq(walls.count, 6);
    ck_assert_double_eq_tol(take_volume(&walls), 24 - 3.5 * 2 * 1, 1e-5);
    SkBrush pushed;
    ck_assert(!sk_brush_push_face(&box, 1, -2, &pushed));
    sk_brush_release(&box);
}
