#include "tests/game/physics_ground.h"

#include "game/actors/actors.h"
#include "game/brushes/brushes.h"

/* A wedge 4 m square, which climbs 2 m along X. */
#define RAMP                                                                              \
    "function face(...) skParameter('brush', 'face', ...) end "                           \
    "make('material', 'RED', {color = {1, 0, 0}}) make('brush', 'RAMP', {})"              \
    "face(0, 0, -1, 0) face(1, 0, 0, 4) face(0, 1, 0, 2) face(0, -1, 0, 2, RED, 0.5, 0, " \
    "2, 2, 0, false) face(-1, 0, 2, 0) "

/* The shown draw that has this many vertices. */
static const SkDraw *draw_with(Playground *p, uint32_t vertices)
{
    const SkDrawList *list = sk_world_draw_list(p->world);
    for (size_t i = 0; i < list->draws.count; i++) {
        const SkDraw *draw = &list->draws.items[i];
        if (sk_draw_is_shown(draw) && draw->mesh->vertex_count == vertices)
            return draw;
    }
    ck_abort_msg("no draw has %u vertices", vertices);
    return NULL;
}

TEST(a_brush_is_picked_and_drawn_by_material)
{
    Playground *p = playground_open(RAMP);
    SkHit hit;
    ck_assert(sk_world_cast_ray(p->world, (SkRay){{{3, 0, 9}}, {{0, 0, -1}}}, NULL, NULL, &hit));
    ck_assert_near(hit.position, 3, 0, 1.5F, 1e-4F);
    ck_assert(sk_draw_can_occlude(draw_with(p, 15)));
    ck_assert_ptr_nonnull(draw_with(p, 15)->material->maps[SK_MAP_BASE_COLOR].image);
    ck_assert_float_eq(draw_with(p, 3)->material->base_color.y, 0);
    playground_edit(p, "skBind('material', RED) skDelete('material')");
    ck_assert_ptr_eq(draw_with(p, 3)->material, draw_with(p, 15)->material);
    playground_close(p);
}

TEST(only_a_locked_texture_moves_with_its_brush)
{
    Playground *p = playground_open(RAMP);
    vec2s locked = draw_with(p, 15)->mesh->uv0[0];
    vec2s unlocked = draw_with(p, 3)->mesh->uv0[0];
    ck_assert_float_eq(unlocked.x, (draw_with(p, 3)->mesh->positions[0].x + 0.5F) / 2);
    playground_edit(p, "set('brush', RAMP, {position = {1, 0, 0}})");
    ck_assert_float_eq(draw_with(p, 15)->mesh->uv0[0].x, locked.x);
    ck_assert_float_eq(draw_with(p, 3)->mesh->uv0[0].x, unlocked.x + 0.5F);
    playground_close(p);
}

TEST(brushes_collide_and_are_scenery)
{
    Playground *p = physics_open(
        "make('brush', 'SLAB', {scale = {6, 6, 1}}) make('actor', 'A', {position = {0, 0, 3}})"
        "make('brush', 'CUBE', {parent = A, density = 10})");
    ck_assert_float_eq_tol(sk_body_mass(p->world, playground_id(p, "A")), 10, 0.01F);
    SkTriangles scenery = {0};
    sk_bodies_static_triangles(p->world, &scenery);
    ck_assert_uint_eq(scenery.indices.count, 36);
    sk_triangles_release(&scenery);
    playground_step(p, 120);
    ck_assert_float_eq_tol(playground_position(p, "A").z, 1, 0.01F);
    uint64_t revision = sk_bodies_static_revision(p->world);
    playground_edit(p, "skBind('brush', SLAB) skParameter('brush', 'face', 0, 0, 1, 1)");
    ck_assert_uint_ne(sk_bodies_static_revision(p->world), revision);
    ck_assert_contains(playground_warnings(p), "'SLAB' is left out: its faces do not close it");
    playground_close(p);
}

TEST(the_reference_figure_is_a_person_tall_and_is_not_in_the_game)
{
    Playground *p = playground_open("make('reference_figure', 'F', {})");
    sk_world_set_mode(p->world, SK_WORLD_EDITING);
    SkBounds bounds = sk_world_bounds(p->world, playground_id(p, "F"));
    ck_assert_float_eq_tol(bounds.min.z, 0, 1e-6F);
    ck_assert_float_eq_tol(bounds.max.z, 1.8F, 1e-6F);
    sk_world_set_mode(p->world, SK_WORLD_PLAYING);
    const SkDrawList *list = sk_world_draw_list(p->world);
    for (size_t i = 0; i < list->draws.count; i++)
        ck_assert(!sk_draw_is_shown(&list->draws.items[i]));
    playground_close(p);
}

TEST(an_actor_finds_its_way_around_a_brush_and_up_it)
{
    Playground *p =
        playground_open(RAMP "make('brush', 'FLOOR', {position = {0, 0, -1}, scale = {20, 20, 1}})"
                             "make('actor', 'A', {AI_index = 'humanoid', position = {6, 0, 0}})");
    sk_actor_order(p->world, playground_id(p, "A"), (vec3s){{3, 0, 1.5F}}, SK_NO_ID);
    playground_step(p, 900);
    ck_assert_near(playground_position(p, "A"), 3, 0, 1.5F, 0.5F);
    playground_close(p);
}
