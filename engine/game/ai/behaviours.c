/* What each behaviour decides. */
#include "game/ai/mind.h"
#include "game/ai/routes.h"
#include "game/ai/steering.h"
#include "scene/targets/route.h"

/* Metres. */
#define POINT_REACH 0.3F
#define FOLLOW_SLACK 0.75F /* So that it does not start and stop with each step of its leader. */
#define CATCH_UP 3.0F      /* From this much further behind, it runs. */
#define DASH 6.0F          /* One stretch of a flight. */

#define SEARCH_TURN 2.0F /* Degrees a step, as it looks round. */

enum {
    WANDER_TRIES = 4,
    ESCAPE_WAYS = 12,
};

static bool face(const SkThinker *thinker, float yaw, SkDecision *decision)
{
    *decision = (SkDecision){.yaw = yaw, .buttons = SK_BUTTON_FACE};
    return sk_actor_walks(thinker->actor) && fabsf(sk_yaw_between(thinker->figure.yaw, yaw)) > 1;
}

static bool face_point(const SkThinker *thinker, vec3s point, SkDecision *decision)
{
    return face(thinker, sk_yaw_of(glms_vec3_sub(point, thinker->figure.feet)), decision);
}

static bool goes_to(const SkThinker *thinker, vec3s point, bool runs, SkDecision *decision)
{
    SkGoal goal = {.point = point, .reach = POINT_REACH, .runs = runs};
    return sk_steer(thinker->world, thinker->id, goal, decision) == SK_PROGRESS_MOVING;
}

static bool is_waiting(SkErrand *errand)
{
    errand->wait = fmaxf(errand->wait - SK_STEP_SECONDS, 0);
    return errand->wait > 0;
}

/* After a chase or a flight it goes back to where it stood. */
static bool idle(const SkThinker *thinker, SkDecision *decision)
{
    SkMind *mind = thinker->mind;
    if (!mind->has_left_post)
        return false;
    bool *is_back = &mind->errand.is_under_way;
    *is_back = *is_back || !goes_to(thinker, mind->post, false, decision);
    mind->has_left_post = !*is_back || face(thinker, mind->post_yaw, decision);
    return mind->has_left_post;
}

/* Only where it can walk straight from its post, so that it never strays over a ledge. */
static vec3s pick_stroll(const SkThinker *thinker)
{
    SkMind *mind = thinker->mind;
    SkNavMesh *mesh = sk_world_nav_mesh(thinker->world, thinker->id);
    vec3s end = mind->post;
    for (int i = 0; i < WANDER_TRIES; i++) {
        vec3s way = sk_aim_direction(360 * sk_random_float(&mind->random), 0);
        float distance = thinker->actor->ai.wander_radius * sqrtf(sk_random_float(&mind->random));
        if (sk_nav_walk(mesh, mind->post, glms_vec3_muladds(way, distance, mind->post), &end))
            break;
    }
    return end;
}

static bool wander(const SkThinker *thinker, SkDecision *decision)
{
    SkErrand *errand = &thinker->mind->errand;
    if (is_waiting(errand))
        return false;
    if (!errand->is_under_way)
        errand->point = pick_stroll(thinker);
    errand->is_under_way = goes_to(thinker, errand->point, false, decision);
    if (!errand->is_under_way)
        errand->wait = 1 + 3 * sk_random_float(&thinker->mind->random);
    return errand->is_under_way;
}

/* The waypoint at or beyond a child of the route, or none. */
static SkId waypoint_from(const SkScene *scene, SkId id, bool goes_back)
{
    while (!sk_id_is_none(id) && sk_scene_target(scene, id) != &sk_waypoint_target)
        id = goes_back ? sk_scene_previous_sibling(scene, id) : sk_scene_next_sibling(scene, id);
    return id;
}

static SkId waypoint_beyond(const SkScene *scene, SkId id, bool goes_back)
{
    id = goes_back ? sk_scene_previous_sibling(scene, id) : sk_scene_next_sibling(scene, id);
    return waypoint_from(scene, id, goes_back);
}

static void turn_to_next_waypoint(const SkScene *scene, SkId route, SkMind *mind)
{
    SkRouteMode mode = ((const SkRoute *)sk_scene_data(scene, route, &sk_route_target))->mode;
    SkId next = waypoint_beyond(scene, mind->waypoint, mind->goes_back);
    if (sk_id_is_none(next) && mode == SK_ROUTE_BACK_AND_FORTH) {
        mind->goes_back = !mind->goes_back;
        next = waypoint_beyond(scene, mind->waypoint, mind->goes_back);
    }
    mind->has_finished_route = sk_id_is_none(next) && mode == SK_ROUTE_ONCE;
    if (!mind->has_finished_route)
        mind->waypoint = next;
}

static bool patrol(const SkThinker *thinker, SkDecision *decision)
{
    SkMind *mind = thinker->mind;
    const SkScene *scene = sk_world_scene(thinker->world);
    if (sk_id_is_none(thinker->route))
        return idle(thinker, decision);
    if (!sk_scene_has(scene, mind->waypoint) ||
        !sk_id_equal(sk_scene_parent(scene, mind->waypoint), thinker->route)) {
        mind->waypoint = waypoint_from(scene, sk_scene_first_child(scene, thinker->route), false);
        mind->goes_back = mind->has_finished_route = false;
    }
    const SkWaypoint *waypoint = sk_scene_data(scene, mind->waypoint, &sk_waypoint_target);
    if (!waypoint || is_waiting(&mind->errand))
        return false;
    if (mind->has_finished_route)
        return idle(thinker, decision);
    vec3s point = sk_world_transform(thinker->world, mind->waypoint).position;
    if (goes_to(thinker, point, waypoint->runs, decision))
        return true;
    mind->errand = (SkErrand){.wait = waypoint->wait};
    mind->post = thinker->figure.feet;
    mind->post_yaw = thinker->figure.yaw;
    mind->has_left_post = false;
    turn_to_next_waypoint(scene, thinker->route, mind);
    return false;
}

static bool follow(const SkThinker *thinker, SkDecision *decision)
{
    SkId leader =
        sk_id_is_none(thinker->target) ? sk_player_actor(thinker->world) : thinker->target;
    if (sk_id_is_none(leader) || sk_id_equal(leader, thinker->id))
        return false;
    SkErrand *errand = &thinker->mind->errand;
    SkFigure figure = sk_actor_figure(thinker->world, leader);
    SkGoal goal = {.point = figure.feet, .actor = leader};
    goal.reach = fmaxf(thinker->actor->ai.follow_distance, figure.radius + thinker->figure.radius);
    float behind = glms_vec3_distance(figure.feet, thinker->figure.feet) - goal.reach;
    if (!errand->is_under_way && behind < FOLLOW_SLACK)
        return face_point(thinker, figure.feet, decision);
    bool was_running = sk_actor_decision(thinker->world, thinker->id).buttons & SK_BUTTON_RUN;
    goal.runs = behind > (was_running ? FOLLOW_SLACK : CATCH_UP);
    errand->is_under_way =
        sk_steer(thinker->world, thinker->id, goal, decision) == SK_PROGRESS_MOVING;
    return errand->is_under_way;
}

/* The dash that ends farthest from the threat, without passing close to it. */
static vec3s pick_escape(const SkThinker *thinker, vec3s threat)
{
    SkNavMesh *mesh = sk_world_nav_mesh(thinker->world, thinker->id);
    vec3s feet = thinker->figure.feet, best = feet;
    float away = sk_yaw_of(glms_vec3_sub(feet, threat)), most = -INFINITY;
    for (int i = 0; i < ESCAPE_WAYS; i++) {
        vec3s end, way = sk_aim_direction(away + 360.0F * (float)i / ESCAPE_WAYS, 0);
        sk_nav_walk(mesh, feet, glms_vec3_muladds(way, DASH, feet), &end);
        float score = glms_vec3_distance(end, threat) +
                      glms_vec3_distance(glms_vec3_center(feet, end), threat) / 2;
        if (score > most) {
            most = score;
            best = end;
        }
    }
    return best;
}

static bool flee(const SkThinker *thinker, SkDecision *decision)
{
    const SkAlert *alert = &thinker->mind->alert;
    SkErrand *errand = &thinker->mind->errand;
    if (alert->seconds_left <= 0)
        return false;
    if (!is_waiting(errand)) {
        errand->is_under_way = glms_vec3_distance(alert->position, thinker->figure.feet) <
                               thinker->actor->ai.flee_distance;
        if (errand->is_under_way)
            errand->point = pick_escape(thinker, alert->position);
        errand->wait = 0.5F;
    }
    errand->is_under_way = errand->is_under_way && goes_to(thinker, errand->point, true, decision);
    return errand->is_under_way || face_point(thinker, alert->position, decision);
}

static bool attack(const SkThinker *thinker, SkDecision *decision)
{
    const SkAlert *alert = &thinker->mind->alert;
    if (alert->seconds_left <= 0)
        return idle(thinker, decision);
    thinker->mind->has_left_post = true;
    thinker->mind->errand = (SkErrand){0};
    if (alert->is_in_sight) {
        SkProgress progress =
            sk_steer_to_fight(thinker->world, thinker->id, alert->enemy, alert->position, decision);
        return progress != SK_PROGRESS_BLOCKED || face_point(thinker, alert->position, decision);
    }
    SkGoal goal = {alert->position, 1 + thinker->figure.radius, true, alert->enemy};
    return sk_steer(thinker->world, thinker->id, goal, decision) == SK_PROGRESS_MOVING ||
           face(thinker, thinker->figure.yaw + SEARCH_TURN, decision);
}

SkBehaveFn *const sk_behaviours[SK_BEHAVIOUR_COUNT] = {
    [SK_BEHAVIOUR_IDLE] = idle,     [SK_BEHAVIOUR_WANDER] = wander, [SK_BEHAVIOUR_PATROL] = patrol,
    [SK_BEHAVIOUR_FOLLOW] = follow, [SK_BEHAVIOUR_FLEE] = flee,     [SK_BEHAVIOUR_ATTACK] = attack,
};
