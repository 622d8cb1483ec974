/* Turns the player's input into a decision. */
#include "game/actors/player_state.h"
#include "game/input/input.h"
#include "game/physics/bodies.h"
#include "game/sharing.h"

#define TAKE_OVER_RANGE 40.0F  /* Metres from the camera. */
#define TAKE_OVER_COSINE 0.85F /* Of the angle from the middle of the view. */
#define AIM_RANGE 200.0F

SkPlayer *sk_player_of(SkWorld *world)
{
    return sk_world_state(world, &sk_player_system);
}

static float axis(SkWorld *world, const char *more, const char *less)
{
    return glm_clamp(sk_input_value(world, more) - sk_input_value(world, less), -1, 1);
}

vec3s sk_player_wanted_move(SkWorld *world)
{
    return (vec3s){
        {axis(world, "right", "left"), axis(world, "forward", "back"), axis(world, "up", "down")}};
}

static uint32_t held_buttons(SkWorld *world, const SkPlayer *player)
{
    static const struct {
        const char *action;
        SkButton button;
    } buttons[] = {{"run", SK_BUTTON_RUN},
                   {"jump", SK_BUTTON_JUMP},
                   {"attack", SK_BUTTON_ATTACK},
                   {"use", SK_BUTTON_USE}};
    uint32_t held = 0;
    for (size_t i = 0; i < SK_COUNT(buttons); i++)
        held |= sk_input_is_down(world, buttons[i].action) ? buttons[i].button : 0;
    if (player->mode == SK_CAMERA_OVERHEAD && sk_input_is_down(world, "select"))
        held &= ~(uint32_t)SK_BUTTON_ATTACK;
    return held;
}

/* From behind, a shot must go to what is in the middle of the picture, and not beside it. */
static void aim_at_middle(SkWorld *world, const SkPlayer *player, SkId actor, SkDecision *decision)
{
    vec3s way = sk_aim_direction(player->yaw, player->pitch);
    vec3s far = glms_vec3_add(player->pivot, glms_vec3_scale(way, AIM_RANGE));
    SkBodyFilter filter = {.ignored_actor = actor};
    SkBodyHit hit;
    vec3s point = sk_bodies_cast_ray(world, player->pivot, far, &filter, &hit) ? hit.position : far;
    vec3s aim = glms_vec3_sub(point, sk_actor_figure(world, actor).eye);
    if (glms_vec3_dot(aim, way) < 1)
        return;
    decision->yaw = sk_yaw_of(aim);
    decision->pitch = sk_pitch_of(aim);
}

static void decide(SkWorld *world, const SkPlayer *player, SkId id)
{
    if (player->mode == SK_CAMERA_FREE) {
        sk_actor_decide(world, id, (SkDecision){.yaw = player->yaw});
        return;
    }
    SkDecision decision = {sk_player_wanted_move(world), player->yaw, player->pitch,
                           held_buttons(world, player)};
    if (sk_actor_current_order(world, id).is_given) {
        if (decision.move.x == 0 && decision.move.y == 0)
            return;
        sk_actor_end_order(world, id, false);
    }
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    bool shoots = actor->combat.attack == SK_ATTACK_SHOT && (decision.buttons & SK_BUTTON_ATTACK) &&
                  sk_id_is_none(sk_actor_vehicle(world, id)) && sk_actor_walks(actor);
    if (player->mode == SK_CAMERA_FIRST_PERSON) {
        decision.buttons |= SK_BUTTON_FACE;
    } else if (shoots && player->mode == SK_CAMERA_THIRD_PERSON) {
        decision.buttons |= SK_BUTTON_FACE;
        aim_at_middle(world, player, id, &decision);
    } else if (shoots) { /* It shoots the way that it goes. */
        vec3s way = sk_decision_way(&decision);
        float pace = glms_vec3_norm(way);
        decision.yaw = pace > 0 ? sk_yaw_of(way) : sk_actor_figure(world, id).yaw;
        decision.move = (vec3s){{0, pace, 0}};
        decision.pitch = 0;
    }
    sk_actor_decide(world, id, decision);
}

static SkId looked_at(SkWorld *world, const SkPlayer *player)
{
    if (player->mode == SK_CAMERA_OVERHEAD && player->selection.count)
        return player->selection.items[0];
    SkView view = sk_world_camera_view(world, player->camera);
    SkId best = SK_NO_ID, own = sk_player_actor(world);
    float straightest = TAKE_OVER_COSINE;
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        const SkActor *actor = sk_scene_data(sk_world_scene(world), awake[i], &sk_actor_target);
        if (!actor || !sk_actor_walks(actor) || sk_id_equal(awake[i], own) ||
            sk_actor_is_dead(world, awake[i]) || !sk_world_is_shown(world, awake[i]))
            continue;
        vec3s eye = sk_actor_figure(world, awake[i]).eye, way = glms_vec3_sub(eye, view.eye);
        float straightness = glms_vec3_dot(glms_vec3_normalize(way), view.forward);
        SkBodyFilter walls = {.kinds = SK_BODY_STATIC};
        SkBodyHit wall;
        if (straightness > straightest && glms_vec3_norm(way) < TAKE_OVER_RANGE &&
            !sk_bodies_cast_ray(world, view.eye, eye, &walls, &wall)) {
            straightest = straightness;
            best = awake[i];
        }
    }
    return best;
}

static SkCameraMode next_mode(SkCameraMode mode, bool has_actor)
{
    static const SkCameraMode after[] = {
        [SK_CAMERA_THIRD_PERSON] = SK_CAMERA_FIRST_PERSON,
        [SK_CAMERA_FIRST_PERSON] = SK_CAMERA_OVERHEAD,
        [SK_CAMERA_OVERHEAD] = SK_CAMERA_FREE,
        [SK_CAMERA_FREE] = SK_CAMERA_THIRD_PERSON,
    };
    return !has_actor && mode == SK_CAMERA_FREE ? SK_CAMERA_OVERHEAD : after[mode];
}

/* A fixed camera is the designer's choice, and the player cannot change it. */
static void switch_about(SkWorld *world, SkPlayer *player)
{
    bool is_fixed = player->mode == SK_CAMERA_FIXED;
    bool is_alone = sk_world_role(world) == SK_WORLD_ALONE; /* Or the server says who plays whom. */
    if (is_alone && sk_input_was_pressed(world, "take_over") && !sk_id_is_none(player->camera)) {
        SkId chosen = looked_at(world, player);
        if (!sk_id_is_none(chosen) && sk_player_take_over(world, chosen) &&
            player->mode == SK_CAMERA_FREE)
            sk_player_set_mode(world, player,
                               player->row_mode == SK_CAMERA_FIRST_PERSON ? SK_CAMERA_FIRST_PERSON
                                                                          : SK_CAMERA_THIRD_PERSON);
    } else if (is_alone && sk_input_was_pressed(world, "let_go")) {
        sk_player_take_over(world, SK_NO_ID);
        if (!is_fixed && player->mode != SK_CAMERA_OVERHEAD)
            sk_player_set_mode(world, player, SK_CAMERA_FREE);
    } else if (sk_input_was_pressed(world, "camera") && !is_fixed) {
        sk_player_set_mode(world, player,
                           next_mode(player->mode, !sk_id_is_none(sk_player_actor(world))));
    }
}

static void step(SkWorld *world)
{
    SkPlayer *player = sk_player_of(world);
    sk_player_follow_camera(world, player);
    if (!sk_world_input(world))
        return;
    switch_about(world, player);
    sk_player_look(world, player);
    sk_overhead_step(world, player);
    SkId actor = sk_player_actor(world);
    if (!sk_id_is_none(actor))
        decide(world, player, actor);
}

SkPointerUse sk_player_pointer_use(SkWorld *world)
{
    const SkPlayer *player = sk_player_of(world);
    if (!sk_world_input(world))
        return SK_POINTER_UNUSED;
    if (player->mode == SK_CAMERA_FIXED)
        return sk_id_is_none(sk_player_actor(world)) ? SK_POINTER_UNUSED : SK_POINTER_POINTS;
    return player->mode == SK_CAMERA_OVERHEAD ? SK_POINTER_POINTS : SK_POINTER_LOOKS;
}

const SkId *sk_player_selection(SkWorld *world, size_t *count)
{
    *count = sk_player_of(world)->selection.count;
    return sk_player_of(world)->selection.items;
}

static void release_state(void *state)
{
    SkPlayer *player = state;
    SK_RELEASE(&player->selection);
    SK_RELEASE(&player->markers);
}

static void restart(SkWorld *world)
{
    SkPlayer *player = sk_player_of(world);
    for (size_t i = 0; i < player->markers.count; i++)
        sk_world_remove_draw(world, &player->markers.items[i]);
    release_state(player);
    *player = (SkPlayer){0};
}

static void collect(SkWorld *world, SkDrawList *list)
{
    (void)list;
    sk_overhead_collect(world, sk_player_of(world));
}

const SkSystem sk_player_system = {
    .state_size = sizeof(SkPlayer),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .release_state = release_state,
    .step = step,
    .restart = restart,
    .collect = collect,
};
