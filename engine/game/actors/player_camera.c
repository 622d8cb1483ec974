/* The first-person, third-person, free and overhead cameras. Each moves the active camera's node.
 */
#include "game/actors/life.h"
#include "game/actors/player_state.h"
#include "game/input/bindings.h"
#include "game/input/input.h"
#include "game/physics/bodies.h"
#include "game/sharing.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

/* Metres that it keeps from walls: more than the near plane's corners. */
#define LENS_RADIUS 0.2F
#define THIRD_PERSON_PITCH (-15.0F)
#define OVERHEAD_PITCH (-55.0F)
#define OVERHEAD_DISTANCE 16.0F
#define FREE_SPEED 8.0F /* m/s, and three times that with the run action. */
#define ZOOM_FACTOR 1.12F
/* Seconds without looking, after which it swings behind a vehicle. */
#define CHASE_DELAY 1.0F

static const SkCameraNode *node_of(SkWorld *world, const SkPlayer *player)
{
    return sk_scene_data(sk_world_scene(world), player->camera, &sk_camera_target);
}

/* The actor that it follows, or that actor's vehicle; or none. */
static SkId subject_of(SkWorld *world, const SkCameraNode *node)
{
    const SkLife *followed = sk_life_find(world, node->follows);
    /* In a network game, a camera that was given the scene's player follows each machine's own. */
    bool follows_player = !sk_scene_has(sk_world_scene(world), node->follows) ||
                          (sk_world_role(world) != SK_WORLD_ALONE && followed &&
                           followed->own_controller == SK_CONTROLLER_PLAYER);
    SkId actor = follows_player ? sk_player_actor(world) : node->follows;
    SkId vehicle = sk_actor_vehicle(world, actor);
    return sk_id_is_none(vehicle) ? actor : vehicle;
}

static void begin_overhead(SkWorld *world, SkPlayer *player, const SkView *view,
                           bool is_as_authored)
{
    const SkCameraNode *node = node_of(world, player);
    if (player->pitch > -20 || !is_as_authored)
        player->pitch = OVERHEAD_PITCH;
    vec3s way = sk_aim_direction(player->yaw, player->pitch);
    SkBodyFilter ground = {.kinds = SK_BODY_STATIC};
    SkBodyHit hit;
    bool sees_ground = sk_bodies_cast_ray(
        world, view->eye, glms_vec3_add(view->eye, glms_vec3_scale(way, 1000)), &ground, &hit);
    float seen = sees_ground ? glms_vec3_distance(view->eye, hit.position) : OVERHEAD_DISTANCE;
    player->pivot = glms_vec3_add(view->eye, glms_vec3_scale(way, seen));
    player->overhead_distance = is_as_authored ? fmaxf(seen, 2) : OVERHEAD_DISTANCE;
    if (node->mode == SK_CAMERA_OVERHEAD && node->distance > 0)
        player->overhead_distance = node->distance;
}

static void begin_mode(SkWorld *world, SkPlayer *player, SkCameraMode mode, bool is_as_authored)
{
    SkView view = sk_world_camera_view(world, player->camera);
    player->mode = mode;
    player->zoom = 1;
    player->reach = INFINITY;
    player->subject = SK_NO_ID;
    player->pivot = view.eye;
    if (mode == SK_CAMERA_OVERHEAD)
        begin_overhead(world, player, &view, is_as_authored);
    if (mode != SK_CAMERA_FIRST_PERSON && mode != SK_CAMERA_THIRD_PERSON)
        return;
    SkId subject = subject_of(world, node_of(world, player));
    if (sk_id_is_none(subject))
        return;
    player->pitch = mode == SK_CAMERA_THIRD_PERSON ? THIRD_PERSON_PITCH : 0;
    if (is_as_authored)
        player->yaw = sk_actor_figure(world, subject).yaw;
}

void sk_player_set_mode(SkWorld *world, SkPlayer *player, SkCameraMode mode)
{
    begin_mode(world, player, mode, false);
}

void sk_player_follow_camera(SkWorld *world, SkPlayer *player)
{
    SkId active = sk_world_active_camera(world);
    const SkCameraNode *node = sk_scene_data(sk_world_scene(world), active, &sk_camera_target);
    bool has_changed =
        !sk_id_equal(active, player->camera) || (node && node->mode != player->row_mode);
    player->camera = active;
    if (!node) {
        player->mode = SK_CAMERA_FIXED;
        return;
    }
    if (!has_changed && player->mode != SK_CAMERA_FIXED)
        return;
    /* Looking straight down, the top of the picture is what is ahead. */
    SkView view = sk_world_camera_view(world, active);
    player->yaw = sk_yaw_of(view.forward.z < -0.99F ? view.up : view.forward);
    player->pitch = sk_pitch_of(view.forward);
    player->row_mode = node->mode;
    begin_mode(world, player, (SkCameraMode)node->mode, true);
}

static float difference(SkWorld *world, const char *more, const char *less)
{
    return sk_input_value(world, more) - sk_input_value(world, less);
}

/* A notch of the wheel counts in full, and a held button goes on more gently. */
static float zoom_notches(SkWorld *world, const char *action)
{
    return sk_input_value(world, action) * (sk_input_was_pressed(world, action) ? 1 : 0.2F);
}

static void turn_to(SkPlayer *player, float yaw, float pitch)
{
    player->yaw = remainderf(yaw, 360);
    player->pitch = glm_clamp(pitch, -85, player->mode == SK_CAMERA_OVERHEAD ? -20 : 85);
}

void sk_player_look(SkWorld *world, SkPlayer *player)
{
    bool is_overhead = player->mode == SK_CAMERA_OVERHEAD;
    if (player->mode == SK_CAMERA_FIXED)
        return;
    float notches = zoom_notches(world, "zoom_out") - zoom_notches(world, "zoom_in");
    player->zoom = glm_clamp(player->zoom * powf(ZOOM_FACTOR, notches), 0.25F, 4);
    if (is_overhead && !sk_input_is_down(world, "orbit"))
        return;
    float left = difference(world, "look_left", "look_right");
    float up = difference(world, "look_up", "look_down");
    player->idle_look = left != 0 || up != 0 ? 0 : player->idle_look + SK_STEP_SECONDS;
    turn_to(player, player->yaw + left * SK_LOOK_DEGREES, player->pitch + up * SK_LOOK_DEGREES);
}

SkLookAngles sk_player_look_angles(SkWorld *world)
{
    const SkPlayer *player = sk_player_of(world);
    return (SkLookAngles){player->yaw, player->pitch};
}

void sk_player_set_look_angles(SkWorld *world, SkLookAngles angles)
{
    SkPlayer *player = sk_player_of(world);
    /* Or a camera that became active in this step would undo it in the next. */
    sk_player_follow_camera(world, player);
    if (player->mode != SK_CAMERA_FIXED)
        turn_to(player, angles.yaw, angles.pitch);
}

/* Placing. */

static vec3s offset_from(const SkPlayer *player, vec3s point, vec3s offset)
{
    versors heading = glms_quatv(glm_rad(player->yaw), GLMS_ZUP);
    return glms_vec3_add(point, glms_quat_rotatev(heading, offset));
}

/* The share of the way that the lens can go. Other characters and loose things do not stop it. */
static float clear_share(SkWorld *world, SkId subject, vec3s from, vec3s to, float radius)
{
    SkBodyFilter walls = {.kinds = SK_BODY_STATIC | SK_BODY_KINEMATIC, .ignored_actor = subject};
    SkBodyHit hit;
    return sk_bodies_cast(world, &(SkProbe){.radius = radius}, from, to, &walls, &hit)
               ? hit.fraction
               : 1;
}

static void chase_vehicle(SkWorld *world, SkPlayer *player, SkId subject, const SkFigure *figure)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), subject, &sk_actor_target);
    if (sk_actor_kind(actor) != SK_KIND_VEHICLE || player->idle_look < CHASE_DELAY)
        return;
    float speed = fabsf(glms_vec3_dot(figure->velocity, sk_aim_direction(figure->yaw, 0)));
    player->yaw += sk_yaw_between(player->yaw, figure->yaw) * fminf(speed / 100, 0.06F);
}

static vec3s third_person_eye(SkWorld *world, SkPlayer *player, SkId subject,
                              const SkFigure *figure)
{
    const SkCameraNode *node = node_of(world, player);
    float size = fmaxf(figure->height, 1.6F * figure->radius);
    vec3s wanted = offset_from(player, figure->eye, node->offset);
    wanted.z += 0.15F * size;
    /* It follows a jump or a step with a little delay, but a teleport at once. */
    float lag = player->pivot.z - wanted.z;
    if (sk_id_equal(subject, player->subject) &&
        glms_vec3_distance(player->pivot, wanted) < 2 * size + 1)
        wanted.z += glm_clamp(lag * 0.85F, -size / 2, size / 2);
    vec3s inside = figure->eye;
    /* A dead actor's eye is that low already, and any lower would be in the ground. */
    inside.z -= sk_actor_is_dead(world, subject) ? 0 : 0.25F * figure->height;
    float lens = fminf(LENS_RADIUS, fmaxf(0.8F * figure->radius, 0.05F));
    player->pivot =
        glms_vec3_lerp(inside, wanted, clear_share(world, subject, inside, wanted, 1.1F * lens));

    bool has_distance = node->mode == SK_CAMERA_THIRD_PERSON && node->distance > 0 &&
                        sk_id_is_none(sk_actor_driver(world, subject));
    float distance = (has_distance ? node->distance : 1 + 1.9F * size) * player->zoom;
    vec3s back = glms_vec3_negate(sk_aim_direction(player->yaw, player->pitch));
    vec3s far = glms_vec3_add(player->pivot, glms_vec3_scale(back, distance));
    float allowed = distance * clear_share(world, subject, player->pivot, far, lens);
    /* In at once, so that it never sees through a wall, and out again gently. */
    player->reach = allowed < player->reach ? allowed : glm_lerp(player->reach, allowed, 0.1F);
    return glms_vec3_add(player->pivot, glms_vec3_scale(back, player->reach));
}

static float hurry(SkWorld *world)
{
    return sk_input_is_down(world, "run") ? 3 : 1;
}

static vec3s free_eye(SkWorld *world, SkPlayer *player)
{
    vec3s move = sk_player_wanted_move(world);
    vec3s way =
        offset_from(player, glms_vec3_scale(sk_aim_direction(player->yaw, player->pitch), move.y),
                    (vec3s){{move.x, 0, move.z}});
    float step = FREE_SPEED * hurry(world) * SK_STEP_SECONDS / player->zoom;
    player->pivot = glms_vec3_add(player->pivot, glms_vec3_scale(way, step));
    return player->pivot;
}

static vec3s overhead_eye(SkWorld *world, SkPlayer *player, SkId subject, const SkFigure *figure)
{
    float distance = player->overhead_distance * player->zoom;
    if (sk_id_is_none(subject)) {
        vec3s move = sk_player_wanted_move(world);
        move.z = 0;
        player->pivot =
            offset_from(player, player->pivot,
                        glms_vec3_scale(move, distance * hurry(world) * SK_STEP_SECONDS));
    } else {
        float share = sk_id_equal(subject, player->subject) ? 0.15F : 1;
        player->pivot = glms_vec3_lerp(player->pivot, figure->feet, share);
    }
    return glms_vec3_sub(player->pivot,
                         glms_vec3_scale(sk_aim_direction(player->yaw, player->pitch), distance));
}

static void set_parts_hidden(SkWorld *world, SkId actor, bool is_hidden)
{
    const SkScene *scene = sk_world_scene(world);
    if (!sk_scene_has(scene, actor))
        return;
    for (SkId id = sk_scene_first_child(scene, actor); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        const SkTarget *target = sk_scene_target(scene, id);
        if (target != &sk_mesh_target && target != &sk_shape_target)
            continue;
        if (is_hidden)
            sk_set_running_row(world, id, "visible", (SkValue){.flags = {false}});
        else
            sk_clear_running_row(world, id, "visible");
    }
}

static void hide(SkWorld *world, SkPlayer *player, SkId actor)
{
    if (sk_id_equal(actor, player->hidden))
        return;
    set_parts_hidden(world, player->hidden, false);
    set_parts_hidden(world, actor, true);
    player->hidden = actor;
}

static void step(SkWorld *world)
{
    SkPlayer *player = sk_player_of(world);
    const SkCameraNode *node = node_of(world, player);
    if (!node || player->mode == SK_CAMERA_FIXED) {
        hide(world, player, SK_NO_ID);
        return;
    }
    SkId subject = subject_of(world, node);
    SkFigure figure = sk_actor_figure(world, subject);
    bool is_inside = false;
    vec3s eye;
    if (player->mode == SK_CAMERA_OVERHEAD) {
        eye = overhead_eye(world, player, subject, &figure);
    } else if (player->mode == SK_CAMERA_FREE) {
        eye = free_eye(world, player);
    } else if (sk_id_is_none(subject)) {
        eye = sk_world_transform(world, player->camera).position;
    } else if (player->mode == SK_CAMERA_FIRST_PERSON && !sk_actor_is_dead(world, subject)) {
        chase_vehicle(world, player, subject, &figure);
        bool is_own_offset = node->mode == SK_CAMERA_FIRST_PERSON;
        eye = player->pivot =
            is_own_offset ? offset_from(player, figure.eye, node->offset) : figure.eye;
        is_inside = true;
    } else {
        chase_vehicle(world, player, subject, &figure);
        eye = third_person_eye(world, player, subject, &figure);
        is_inside = glms_vec3_distance(eye, figure.eye) < figure.radius + LENS_RADIUS;
    }
    player->subject = subject;
    hide(world, player, is_inside ? subject : SK_NO_ID);
    sk_world_move(world, player->camera, eye,
                  sk_rotation_from_degrees((vec3s){{player->pitch, 0, player->yaw}}));
}

const SkSystem sk_player_camera_system = {
    .phase = SK_PHASE_RAGDOLLS,
    .is_simulation = true,
    .is_local = true,
    .step = step,
};
