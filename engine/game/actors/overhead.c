/* The overhead camera's cursor: picking, box selection, orders, and the marks that show them. */
#include "core/text.h"
#include "game/actors/events.h"
#include "game/actors/player_state.h"
#include "game/input/input.h"
#include "game/physics/bodies.h"

#define CLICK_SLACK 0.02F /* A drag shorter than this, in the cursor's units, is a click. */
#define PICK_RANGE 5000.0F
#define ORDER_SHOWN_SECONDS 0.5F
#define GOLDEN_ANGLE 137.508F

enum {
    RING_SIDES = 12
};

static const vec4s selected_color = {{0.15F, 1, 0.25F, 1}}, order_color = {{1, 0.8F, 0.15F, 1}};

/* The point under the cursor that is `depth` metres ahead of the eye. */
static vec3s under_cursor(const SkView *view, vec2s cursor, float depth)
{
    return sk_view_unproject(view, (vec2s){{2, 2}}, (vec2s){{1 + cursor.x, 1 - cursor.y}}, depth);
}

static bool pick(SkWorld *world, const SkView *view, SkBodyHit *hit)
{
    return sk_bodies_cast_ray(world, view->eye,
                              under_cursor(view, sk_input_cursor(world), PICK_RANGE), NULL, hit);
}

static bool is_unit(SkWorld *world, SkId id)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    return actor && sk_actor_kind(actor) != SK_KIND_OBJECT && !sk_actor_is_dead(world, id) &&
           sk_world_is_shown(world, id);
}

static bool is_selectable(SkWorld *world, const SkPlayer *player, SkId id)
{
    const SkScene *scene = sk_world_scene(world);
    const SkCameraNode *camera = sk_scene_data(scene, player->camera, &sk_camera_target);
    const SkActor *own = sk_scene_data(scene, sk_player_actor(world), &sk_actor_target);
    const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
    const char *team = camera->selects_team || !own ? camera->selects_team : own->team;
    return is_unit(world, id) && (!team || (actor->team && sk_equal_nocase(team, actor->team)));
}

static void select_unit(SkWorld *world, SkPlayer *player, SkId id)
{
    for (size_t i = 0; i < player->selection.count; i++) {
        if (sk_id_equal(player->selection.items[i], id))
            return;
    }
    if (is_selectable(world, player, id))
        SK_PUSH(&player->selection, id);
}

static void select_in_box(SkWorld *world, SkPlayer *player, const SkView *view, vec2s corner)
{
    vec2s low = glms_vec2_minv(player->drag_start, corner);
    vec2s high = glms_vec2_maxv(player->drag_start, corner);
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        SkFigure figure = sk_actor_figure(world, awake[i]);
        vec3s pixel;
        if (!sk_view_project(view, (vec2s){{2, 2}}, glms_vec3_center(figure.feet, figure.eye),
                             &pixel))
            continue;
        vec2s at = {{pixel.x - 1, 1 - pixel.y}};
        if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y)
            select_unit(world, player, awake[i]);
    }
}

static void end_drag(SkWorld *world, SkPlayer *player, const SkView *view)
{
    player->is_dragging = false;
    if (!sk_input_is_down(world, "run"))
        player->selection.count = 0;
    SkBodyHit hit;
    if (glms_vec2_distance(player->drag_start, sk_input_cursor(world)) > CLICK_SLACK) {
        select_in_box(world, player, view, sk_input_cursor(world));
    } else if (pick(world, view, &hit)) {
        select_unit(world, player, hit.actor);
        sk_events_tell(
            world, (SkEvent){SK_EVENT_CLICKED, hit.actor, sk_player_actor(world), hit.position, 0});
    }
}

/* Several units get places round the point, as the seeds of a sunflower lie. */
static void give_orders(SkWorld *world, SkPlayer *player, const SkBodyHit *hit)
{
    SkId own = sk_player_actor(world);
    const SkId *units = player->selection.count ? player->selection.items : &own;
    size_t count = player->selection.count ? player->selection.count : !sk_id_is_none(own);
    SkId target = is_unit(world, hit->actor) ? hit->actor : SK_NO_ID;
    float spacing = 0;
    for (size_t i = 0; i < count; i++)
        spacing = fmaxf(spacing, 2.6F * sk_actor_figure(world, units[i]).radius);
    for (size_t i = 0; i < count; i++) {
        vec3s aside = glms_vec3_scale(sk_aim_direction(GOLDEN_ANGLE * (float)i, 0),
                                      spacing * sqrtf((float)i));
        if (!sk_id_equal(units[i], target))
            sk_actor_order(world, units[i], glms_vec3_add(hit->position, aside), target);
    }
    player->order_point = hit->position;
    player->order_shown = count ? ORDER_SHOWN_SECONDS : 0;
}

void sk_overhead_step(SkWorld *world, SkPlayer *player)
{
    player->order_shown = fmaxf(player->order_shown - SK_STEP_SECONDS, 0);
    if (player->mode != SK_CAMERA_OVERHEAD) {
        player->selection.count = 0;
        player->is_dragging = false;
        return;
    }
    for (size_t i = player->selection.count; i-- > 0;) {
        if (!is_unit(world, player->selection.items[i]))
            SK_REMOVE(&player->selection, i);
    }
    SkView view = sk_world_camera_view(world, player->camera);
    if (sk_input_was_pressed(world, "select")) {
        player->drag_start = sk_input_cursor(world);
        player->is_dragging = true;
    } else if (player->is_dragging && !sk_input_is_down(world, "select")) {
        end_drag(world, player, &view);
    }
    SkBodyHit hit;
    if (sk_input_was_pressed(world, "order") && pick(world, &view, &hit))
        give_orders(world, player, &hit);
}

/* Marks. */

typedef struct Pen {
    SkWorld *world;
    SkPlayer *player;
    size_t used; /* Of the player's markers. */
    vec4s color;
} Pen;

/* A thin flat bar, which faces along `normal`. */
static void draw_bar(Pen *pen, vec3s from, vec3s to, vec3s normal, float width)
{
    vec3s along = glms_vec3_scale(glms_vec3_sub(to, from), 0.5F);
    if (glms_vec3_norm2(along) < 1e-12F)
        return;
    along = glms_vec3_scale_as(along, glms_vec3_norm(along) + width / 4);
    vec3s across = glms_vec3_scale_as(glms_vec3_cross(normal, along), width / 2);
    SkDraw draw = {
        .world.col = {glms_vec4(along, 0), glms_vec4(across, 0),
                      glms_vec4(glms_vec3_scale(normal, width / 4), 0),
                      glms_vec4(glms_vec3_center(from, to), 1)},
        .tint = pen->color,
        .mesh = sk_assets_primitive(sk_world_assets(pen->world), SK_PRIMITIVE_BOX),
        .material = &pen->player->marker_material,
        .flags = SK_DRAW_NO_SHADOW,
    };
    draw.bounds = sk_bounds_transformed((SkBounds){{{-1, -1, -1}}, {{1, 1, 1}}}, draw.world);
    if (pen->used == pen->player->markers.count)
        SK_PUSH(&pen->player->markers, 0);
    sk_world_put_draw(pen->world, &pen->player->markers.items[pen->used++], &draw);
}

static void draw_ring(Pen *pen, vec3s centre, float radius)
{
    centre.z += 0.05F;
    for (int side = 0; side < RING_SIDES; side++) {
        vec3s from = sk_aim_direction(360.0F * (float)side / RING_SIDES, 0);
        vec3s to = sk_aim_direction(360.0F * (float)(side + 1) / RING_SIDES, 0);
        draw_bar(pen, glms_vec3_add(centre, glms_vec3_scale(from, radius)),
                 glms_vec3_add(centre, glms_vec3_scale(to, radius)), GLMS_ZUP, 0.07F);
    }
}

/* Just beyond the near plane, so that nothing hides it. */
static void draw_box(Pen *pen, vec2s from, vec2s to)
{
    SkView view = sk_world_camera_view(pen->world, pen->player->camera);
    float depth = 3 * view.near_plane, width = depth * tanf(glm_rad(view.fov) / 2) / 200;
    vec2s corners[] = {from, {{to.x, from.y}}, to, {{from.x, to.y}}, from};
    for (int side = 0; side < 4; side++)
        draw_bar(pen, under_cursor(&view, corners[side], depth),
                 under_cursor(&view, corners[side + 1], depth), view.forward, width);
}

void sk_overhead_collect(SkWorld *world, SkPlayer *player)
{
    player->marker_material = sk_material_default();
    player->marker_material.is_unlit = true;
    Pen pen = {world, player, 0, selected_color};
    for (size_t i = 0; i < player->selection.count; i++) {
        SkFigure figure = sk_actor_figure(world, player->selection.items[i]);
        vec3s shown = sk_world_transform(world, player->selection.items[i]).position;
        draw_ring(&pen, (vec3s){{shown.x, shown.y, figure.feet.z}}, figure.radius + 0.25F);
    }
    if (player->is_dragging &&
        glms_vec2_distance(player->drag_start, sk_input_cursor(world)) > CLICK_SLACK)
        draw_box(&pen, player->drag_start, sk_input_cursor(world));
    pen.color = order_color;
    if (player->order_shown > 0)
        draw_ring(&pen, player->order_point, 0.15F + player->order_shown);
    for (size_t i = pen.used; i < player->markers.count; i++)
        sk_world_remove_draw(world, &player->markers.items[i]);
    player->markers.count = pen.used;
}
