#include "core/random.h"
#include "navigation/navigation.h"
#include "tests/support/between.h"
#include "tests/support/test.h"

static const SkNavAgent walker = {.radius = 0.4F, .height = 1.8F, .step = 0.5625F, .slope = 46};

typedef struct Site {
    SK_ARRAY(vec3s) points;
    SK_ARRAY(uint32_t) indices;
    SkNavSolids *solids;
    SkNavMesh *mesh;
    SkNavRoute route;
} Site;

static vec3s at(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static void add_turned_box(Site *site, vec3s centre, vec3s half, vec3s degrees)
{
    static const uint32_t faces[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    mat4s matrix =
        sk_transform_matrix((SkTransform){sk_rotation_from_degrees(degrees), centre, half});
    for (size_t i = 0; i < SK_COUNT(faces); i++)
        SK_PUSH(&site->indices, (uint32_t)site->points.count + faces[i]);
    for (int i = 0; i < 8; i++)
        SK_PUSH(&site->points,
                glms_mat4_mulv3(matrix, at(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1), 1));
}

static void add_box(Site *site, vec3s min, vec3s max)
{
    add_turned_box(site, glms_vec3_center(min, max), glms_vec3_scale(glms_vec3_sub(max, min), 0.5F),
                   GLMS_VEC3_ZERO);
}

static Site floored(void)
{
    Site site = {0};
    add_box(&site, at(-12, -12, -1), at(12, 12, 0));
    return site;
}

static void build(Site *site, SkNavAgent agent)
{
    sk_nav_mesh_destroy(site->mesh);
    if (!site->solids)
        site->solids = sk_nav_solids_create(site->points.items, site->points.count,
                                            site->indices.items, site->indices.count);
    site->mesh = sk_nav_mesh_create(site->solids, agent);
}

static SkNavResult find(Site *site, vec3s from, vec3s to)
{
    if (!site->mesh)
        build(site, walker);
    return sk_nav_find_route(site->mesh, from, to, SK_NAV_FULL_EFFORT, &site->route);
}

static int count_moves(const Site *site, SkNavMove move)
{
    int count = 0;
    for (size_t i = 1; i < site->route.count; i++)
        count += site->route.items[i].move == move;
    return count;
}

static void clear(Site *site)
{
    sk_nav_mesh_destroy(site->mesh);
    sk_nav_solids_destroy(site->solids);
    SK_RELEASE(&site->points);
    SK_RELEASE(&site->indices);
    SK_RELEASE(&site->route);
}

TEST(open_ground_is_crossed_in_a_straight_line)
{
    Site site = floored();
    ck_assert_int_eq(find(&site, at(-10, -9, 0), at(11, 7, 3)), SK_NAV_FOUND);
    ck_assert_uint_eq(site.route.count, 2);
    ck_assert(glms_vec3_eqv(site.route.items[1].position, at(11, 7, 0)));
    clear(&site);
}

TEST_EACH(a_wall_at_any_angle_is_passed_closely, 6)
{
    Site site = floored();
    float angle = 17.0F * (float)_i;
    add_turned_box(&site, at(0, 0, 2), at(0.5F, 6, 2), at(0, 0, angle));
    vec3s end = glms_vec3_rotate(at(5, 0, 0), glm_rad(angle), GLMS_ZUP);
    ck_assert_int_eq(find(&site, glms_vec3_negate(end), end), SK_NAV_FOUND);
    float touching = 2 * hypotf(4.5F, 6) + 1, length = sk_nav_route_length(&site.route);
    ck_assert_float_gt(length, touching + 0.4F);
    ck_assert_float_lt(length, touching + 1.4F);
    clear(&site);
}

TEST_EACH(a_door_must_be_wider_and_higher_than_the_walker, 3)
{
    static const float widths[] = {1, 0.75F, 2}, heights[] = {1.85F, 3, 1.7F};
    Site site = floored();
    add_box(&site, at(0, -12, 0), at(0.1F, 0.03F, 4));
    add_box(&site, at(0, 0.03F + widths[_i], 0), at(0.1F, 12, 4));
    add_box(&site, at(0, -12, heights[_i]), at(0.1F, 12, 4));
    ck_assert_int_eq(find(&site, at(-5, 5, 0), at(5, 5, 0)), _i ? SK_NAV_NO_ROUTE : SK_NAV_FOUND);
    build(&site, (SkNavAgent){.radius = 0.2F, .height = 0.6F, .step = 0.2F, .slope = 46});
    ck_assert_int_eq(find(&site, at(-5, 5, 0), at(5, 5, 0)), SK_NAV_FOUND);
    clear(&site);
}

TEST_EACH(a_step_is_climbed_up_to_its_height, 2)
{
    Site site = floored();
    float height = _i ? 0.6F : walker.step;
    add_box(&site, at(0, -12, 0), at(12, 12, height));
    ck_assert_int_eq(find(&site, at(-5, 0, 0), at(5, 0, height)),
                     _i ? SK_NAV_NO_ROUTE : SK_NAV_FOUND);
    clear(&site);
}

TEST_EACH(a_slope_is_climbed_up_to_its_steepness, 2)
{
    Site site = floored();
    float angle = _i ? 52 : 40, run = 3 / tanf(glm_rad(angle));
    add_turned_box(&site, at(-run / 2, 0, 1.5F), at(hypotf(run, 3) / 2, 2, 0.01F),
                   at(0, -angle, 0));
    add_box(&site, at(0, -2, 0), at(6, 2, 3));
    ck_assert_int_eq(find(&site, at(-9, 0, 0), at(4, 0, 3)), _i ? SK_NAV_NO_ROUTE : SK_NAV_FOUND);
    clear(&site);
}

TEST(the_floor_above_is_reached_by_the_stairs)
{
    Site site = floored();
    add_box(&site, at(0, -5, 2.8F), at(10, 5, 3));
    for (int i = 1; i < 10; i++)
        add_box(&site, at(-0.5F * (float)i, 3, 0), at(0, 5, 3 - 0.3F * (float)i));
    ck_assert_int_eq(find(&site, at(5, 0, 0), at(5, 0, 3)), SK_NAV_FOUND);
    ck_assert_float_gt(sk_nav_route_length(&site.route), 18);
    ck_assert_float_eq_tol(SK_LAST(&site.route).position.z, 3, 0.11F);
    clear(&site);
}

TEST_EACH(a_grating_is_ground_unless_its_holes_are_wide, 2)
{
    Site site = {0};
    add_box(&site, at(-9, -3, -1), at(-4, 3, 0));
    add_box(&site, at(4, -3, -1), at(9, 3, 0));
    float spacing = _i ? 1 : 0.5F;
    for (int i = 0; (float)i * spacing < 8; i++) {
        float x = (float)i * spacing - 4;
        add_box(&site, at(x, -3, -0.1F), at(x + 0.1F, 3, 0));
    }
    ck_assert_int_eq(find(&site, at(-7, 0, 0), at(7, 1, 0)), _i ? SK_NAV_NO_ROUTE : SK_NAV_FOUND);
    clear(&site);
}

TEST(there_is_no_ground_inside_overlapping_solids)
{
    Site site = floored();
    add_box(&site, at(-6, -6, -0.5F), at(4, 6, 9));
    add_box(&site, at(-4, -6, 0), at(6, 6, 7));
    ck_assert_int_eq(find(&site, at(0, 0, 0), at(10, 0, 0)), SK_NAV_NO_START);
    ck_assert_int_eq(find(&site, at(10, 0, 0), at(0, 0, 0)), SK_NAV_NO_GOAL);
    clear(&site);
}

TEST(a_ledge_is_dropped_from_and_a_low_one_is_jumped_onto)
{
    Site site = floored();
    add_box(&site, at(0, -12, 0), at(12, 12, 1));
    ck_assert_int_eq(find(&site, at(5, 0, 1), at(-5, 0, 0)), SK_NAV_NO_ROUTE);
    ck_assert_float_lt(SK_LAST(&site.route).position.x, 0.6F);
    SkNavAgent agent = walker;
    agent.drop = 4;
    build(&site, agent);
    ck_assert_int_eq(find(&site, at(5, 0, 1), at(-5, 0, 0)), SK_NAV_FOUND);
    ck_assert_int_eq(count_moves(&site, SK_NAV_DROP), 1);
    ck_assert_int_eq(find(&site, at(-5, 0, 0), at(5, 0, 1)), SK_NAV_NO_ROUTE);
    agent.jump_height = 1.1F;
    agent.jump_length = 3.5F;
    build(&site, agent);
    ck_assert_int_eq(find(&site, at(-5, 0, 0), at(5, 0, 1)), SK_NAV_FOUND);
    ck_assert_int_eq(count_moves(&site, SK_NAV_JUMP), 1);
    clear(&site);
}

TEST(no_leap_goes_through_a_thin_wall_but_a_link_does)
{
    Site site = floored();
    add_box(&site, at(0, -12, 0), at(12, 12, 1));
    add_box(&site, at(-0.02F, -13, 0), at(0, 13, 6));
    SkNavAgent agent = {0.4F, 1.8F, 0.5F, 46, .drop = 9, .jump_height = 1.1F, .jump_length = 3.5F};
    build(&site, agent);
    ck_assert_int_eq(find(&site, at(5, 0, 1), at(-5, 0, 0)), SK_NAV_NO_ROUTE);
    build(&site, agent);
    SkNavLink link = {at(9, 9, 1), at(-9, 9, 0), at(9, 10, 1), SK_NAV_TELEPORT};
    ck_assert(sk_nav_add_link(site.mesh, link, 1));
    ck_assert_int_eq(find(&site, at(5, 0, 1), at(-5, 0, 0)), SK_NAV_FOUND);
    ck_assert_int_eq(count_moves(&site, SK_NAV_TELEPORT), 1);
    ck_assert_int_eq(find(&site, at(-5, 0, 0), at(5, 0, 1)), SK_NAV_NO_ROUTE);
    clear(&site);
}

TEST(vast_and_broken_triangles_do_no_harm)
{
    Site site = {0};
    ck_assert_int_eq(find(&site, at(0, 0, 0), at(1, 0, 0)), SK_NAV_NO_START);
    clear(&site);
    site = (Site){0};
    add_box(&site, at(-5e4F, -5e4F, -1), at(5e4F, 5e4F, 0));
    add_box(&site, at(NAN, 0, 0), at(1, 1, INFINITY));
    add_box(&site, at(40, 40, 0), at(40, 40, 0));
    add_box(&site, at(50, 50, 0), at(60, 60, 5));
    ck_assert_int_eq(find(&site, at(0, 0, 0), at(30, 0, 0)), SK_NAV_FOUND);
    ck_assert_int_eq(find(&site, at(NAN, 0, 0), at(0, 0, 0)), SK_NAV_NO_START);
    ck_assert_int_eq(find(&site, at(1e30F, 0, 0), at(0, 0, 0)), SK_NAV_NO_START);
    ck_assert_int_eq(sk_nav_find_route(site.mesh, at(0, 0, 0), at(55, 55, 5), 300, &site.route),
                     SK_NAV_TOO_FAR);
    clear(&site);
}

static void assert_clear_of_walls(const Site *site)
{
    for (size_t i = 1; i < site->route.count; i++) {
        vec3s from = site->route.items[i - 1].position, to = site->route.items[i].position;
        vec3s aside = glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(to, from), GLMS_ZUP), 0.25F);
        from.z = to.z = 1;
        ck_assert(!sk_nav_solids_block(site->solids, glms_vec3_add(from, aside),
                                       glms_vec3_add(to, aside)));
        ck_assert(!sk_nav_solids_block(site->solids, glms_vec3_sub(from, aside),
                                       glms_vec3_sub(to, aside)));
    }
}

TEST_EACH(routes_among_random_walls_keep_clear_and_repeat, 8)
{
    SkRandom random = {(uint64_t)_i};
    Site site = floored();
    for (int i = 0; i < 24; i++) {
        vec3s centre = {{between(&random, -10, 10), between(&random, -10, 10), 5}};
        vec3s half = {{between(&random, 0.01F, 1), between(&random, 0.2F, 2), 5}};
        add_turned_box(&site, centre, half, at(0, 0, between(&random, 0, 180)));
    }
    int found = 0;
    vec3s from = GLMS_VEC3_ZERO, to = GLMS_VEC3_ZERO;
    for (int i = 0; i < 30; i++) {
        from = (vec3s){{between(&random, -11, 11), between(&random, -11, 11), 0}};
        to = (vec3s){{between(&random, -11, 11), between(&random, -11, 11), 0}};
        found += find(&site, from, to) == SK_NAV_FOUND;
        assert_clear_of_walls(&site);
    }
    ck_assert_int_gt(found, 15);
    float length = sk_nav_route_length(&site.route);
    build(&site, walker);
    find(&site, from, to);
    ck_assert_float_eq(sk_nav_route_length(&site.route), length);
    clear(&site);
}
