#include "game/ai/steering.h"

#include "game/ai/avoidance.h"
#include "game/ai/routes.h"
#include "game/ai/senses.h"

/* Metres. */
#define CORNER_REACH 0.2F
#define CORNER_CUT 1.2F /* From this near, it heads for the point after if nothing is between. */
#define HEADWAY 0.1F
#define TELEPORTED 2.0F /* In one step. */
#define CROWDED 4.0F    /* In radii: held up this near to its goal, it has arrived. */
#define FAILED_PLAN_SECONDS 1.0F

enum {
    STEPS_PER_PLAN = 12, /* At least, while the goal only drifts. */
    STALLED_STEPS = 50,
    BACKING_STEPS = 80,
    MOST_STALLS = 4, /* In a row, each followed by a new route. */
};

typedef struct Journey {
    SkNavRoute route;
    SkNavResult result;
    size_t next; /* The point that it is heading for. */
    vec3s goal;  /* That the route was found for. */
    uint64_t ground_serial, planned_at;
    uint64_t due;  /* The step in which it goes on, unless it has been broken off. */
    vec3s feet;    /* In the step before. */
    float nearest; /* That it has been to the next point. */
    int stalled_steps, stalls;
    int still_steps, backing_steps; /* Of a vehicle. */
    vec3s stalled_at;
    bool has_flown; /* On the way to the next point. */
} Journey;

typedef struct Traveller {
    SkItem item;
    Journey *journey; /* NULL until its first. */
} Traveller;

/* One actor in one step. */
typedef struct Trip {
    SkWorld *world;
    SkId id;
    const SkActor *actor;
    SkFigure figure;
    SkGoal goal;
    Journey *journey;
} Trip;

static vec3s level_way(vec3s from, vec3s to)
{
    return (vec3s){{to.x - from.x, to.y - from.y, 0}};
}

static float level_distance(vec3s from, vec3s to)
{
    return glms_vec3_norm(level_way(from, to));
}

static void head_for(Journey *journey, size_t point)
{
    journey->next = point;
    journey->nearest = INFINITY;
    journey->stalled_steps = 0;
    journey->has_flown = false;
}

static void plan(const Trip *trip)
{
    Journey *journey = trip->journey;
    journey->result = sk_world_find_route(trip->world, trip->id, trip->figure.feet,
                                          trip->goal.point, &journey->route);
    if (journey->result == SK_NAV_NO_START) { /* As on a lift, or in flight. */
        SK_PUSH(&journey->route, (SkNavPoint){trip->figure.feet, SK_NAV_WALK});
        SK_PUSH(&journey->route, (SkNavPoint){trip->goal.point, SK_NAV_WALK});
    }
    journey->goal = trip->goal.point;
    journey->planned_at = sk_world_step_count(trip->world);
    journey->ground_serial = sk_world_nav_serial(trip->world);
    bool is_beside_mesh = level_distance(trip->figure.feet, journey->route.items[0].position) >
                          2 * trip->figure.radius;
    head_for(journey, is_beside_mesh ? 0 : 1);
}

static bool has_failed(const Journey *journey)
{
    return journey->result != SK_NAV_FOUND && journey->result != SK_NAV_NO_START;
}

static bool needs_plan(const Trip *trip)
{
    const Journey *journey = trip->journey;
    if (journey->route.count == 0)
        return true;
    float drift = glms_vec3_distance(trip->goal.point, journey->goal);
    uint64_t age = sk_world_step_count(trip->world) - journey->planned_at;
    if (has_failed(journey) && age < sk_steps_in(FAILED_PLAN_SECONDS))
        return false; /* A search that fails is the dearest kind. */
    if (journey->next >= journey->route.count && drift > CORNER_REACH)
        return true;
    float allowed = 0.3F + 0.1F * glms_vec3_distance(trip->figure.feet, trip->goal.point);
    if (age < STEPS_PER_PLAN)
        return drift > 4 * allowed;
    return drift > allowed || journey->ground_serial != sk_world_nav_serial(trip->world);
}

static bool has_reached(const Trip *trip, size_t index)
{
    const SkNavRoute *route = &trip->journey->route;
    const SkNavPoint *point = &route->items[index];
    const SkNavPoint *after = index + 1 < route->count ? point + 1 : NULL;
    float distance = level_distance(trip->figure.feet, point->position);
    if (!sk_actor_walks(trip->actor))
        return distance < trip->figure.radius * (after ? 0.6F : 1);
    if (fabsf(point->position.z - trip->figure.feet.z) > trip->figure.height / 2 &&
        trip->journey->result != SK_NAV_NO_START)
        return false;
    if (!trip->figure.is_grounded &&
        (point->move != SK_NAV_WALK || !after || after->move != SK_NAV_WALK))
        return false;
    if (after && after->move >= SK_NAV_LAUNCH)
        return false; /* The passage takes it from here. */
    if (distance < (after ? CORNER_REACH : CORNER_REACH / 2))
        return true;
    vec3s end;
    return after && after->move == SK_NAV_WALK && distance < CORNER_CUT &&
           sk_nav_walk(sk_world_nav_mesh(trip->world, trip->id), trip->figure.feet, after->position,
                       &end) &&
           fabsf(end.z - after->position.z) < trip->figure.height / 2;
}

/* Notes what has become of it since the last step. An empty route calls for a new one. */
static void take_stock(const Trip *trip)
{
    Journey *journey = trip->journey;
    uint64_t now = sk_world_step_count(trip->world);
    if (now != journey->due) {
        journey->stalls = 0;
        if (!has_failed(journey) || journey->next < journey->route.count)
            journey->route.count = 0;
    }
    if (glms_vec3_distance(journey->feet, trip->figure.feet) > TELEPORTED)
        journey->route.count = 0;
    journey->due = now + 1;
    journey->feet = trip->figure.feet;
    if (journey->next >= journey->route.count)
        return;
    const SkNavPoint *point = &journey->route.items[journey->next];
    if (!trip->figure.is_grounded) {
        bool is_thrown = trip->figure.velocity.z > 1 && journey->next + 1 < journey->route.count &&
                         point[1].move == SK_NAV_LAUNCH && point->move == SK_NAV_WALK;
        if (is_thrown)
            head_for(journey, journey->next + 1);
        journey->has_flown = true;
    } else if (journey->has_flown) {
        journey->has_flown = false;
        float fall = fabsf(trip->figure.feet.z - point->position.z);
        if (point->move == SK_NAV_WALK ? fall > trip->figure.height
                                       : fall > trip->figure.height / 4)
            journey->route.count = 0;
        else if (point->move != SK_NAV_WALK)
            journey->route.items[journey->next].move = SK_NAV_WALK;
    }
}

/* Steers in the air so as to come down on the point. */
static SkDecision fly(const Trip *trip, const SkNavPoint *point)
{
    const SkFigure *figure = &trip->figure;
    vec3s way = level_way(figure->feet, point->position);
    float rising = figure->velocity.z, height = figure->feet.z - point->position.z;
    SkDecision decision = {.yaw = figure->yaw};
    if (point->move == SK_NAV_LAUNCH && height < 0 && rising > 0)
        return decision;
    float speed_there = sqrtf(fmaxf(rising * rising + 2 * SK_GRAVITY * height, 0));
    float seconds = fmaxf((rising + speed_there) / SK_GRAVITY, 0.1F);
    /* Better early than short. */
    vec3s wanted = glms_vec3_scale(way, 1.3F / seconds);
    if (glms_vec3_dot(figure->velocity, glms_vec3_normalize(way)) < glms_vec3_norm(wanted) + 0.5F)
        return sk_actor_decision_for(trip->world, trip->id, wanted);
    decision.yaw = sk_yaw_of(way);
    decision.move.y = -1;
    decision.buttons = SK_BUTTON_FACE;
    return decision;
}

/* It slows for its goal, for sharp corners and before leaps, so as not to overshoot. */
static float pace_towards(const Trip *trip, const SkNavPoint *point, vec3s way)
{
    const Journey *journey = trip->journey;
    const SkWalkerRows *rows = &trip->actor->walker;
    float pace = trip->goal.runs ? rows->run_speed : rows->walk_speed;
    if (point->move == SK_NAV_JUMP)
        return fminf(rows->run_speed, 1.5F * glms_vec3_norm(way));
    if (point->move == SK_NAV_DROP)
        return fminf(pace, 3);
    float at_point = 0.5F;
    if (journey->next + 1 < journey->route.count) {
        vec3s onward = glms_vec3_normalize(level_way(point->position, point[1].position));
        float straightness = fmaxf(glms_vec3_dot(onward, glms_vec3_normalize(way)), 0);
        at_point = 1.5F + pace * straightness * straightness;
    }
    return fminf(pace, at_point + 4 * glms_vec3_norm(way));
}

/* A vehicle that has run into something reverses for a while, swinging its nose towards its way. */
static SkDecision backed_up_if_stuck(const Trip *trip, SkDecision decision)
{
    Journey *journey = trip->journey;
    bool is_still = glms_vec3_norm(trip->figure.velocity) < 0.3F;
    journey->still_steps = is_still && journey->backing_steps == 0 ? journey->still_steps + 1 : 0;
    if (journey->still_steps > STALLED_STEPS)
        journey->backing_steps = BACKING_STEPS;
    if (journey->backing_steps == 0)
        return decision;
    if (--journey->backing_steps == 0)
        journey->route.count = 0;
    decision.move.x = -decision.move.x;
    decision.move.y = -0.6F;
    return decision;
}

static SkDecision travel(const Trip *trip)
{
    const SkNavPoint *point = &trip->journey->route.items[trip->journey->next];
    if (!trip->figure.is_grounded && point->move != SK_NAV_WALK)
        return fly(trip, point);
    vec3s way = level_way(trip->figure.feet, point->position);
    float pace = pace_towards(trip, point, way);
    vec3s velocity = glms_vec3_scale_as(way, pace);
    if (point->move == SK_NAV_WALK && pace > 0) {
        float left = level_distance(trip->figure.feet, trip->goal.point) - trip->goal.reach;
        velocity = sk_avoiding_velocity(trip->world, trip->id, &trip->figure, velocity, left / pace,
                                        trip->goal.actor);
    }
    if (!sk_actor_walks(trip->actor))
        velocity.z = glm_clamp(point->position.z - trip->figure.feet.z, -pace, pace);
    SkDecision decision = sk_actor_decision_for(trip->world, trip->id, velocity);
    if (!sk_actor_walks(trip->actor))
        return backed_up_if_stuck(trip, decision);
    bool is_lined_up = glms_vec3_dot(trip->figure.velocity, velocity) > 0.6F * pace * pace;
    bool is_held = trip->journey->stalled_steps > STALLED_STEPS / 5;
    bool is_in_pit = is_held && point->move == SK_NAV_WALK && glms_vec3_norm(way) < CORNER_CUT &&
                     point->position.z - trip->figure.feet.z > trip->actor->walker.step_height;
    bool jumps = point->move == SK_NAV_JUMP ? is_lined_up || is_held : is_in_pit;
    if (jumps && !(sk_actor_decision(trip->world, trip->id).buttons & SK_BUTTON_JUMP))
        decision.buttons |= SK_BUTTON_JUMP;
    return decision;
}

/* Whether it has made no headway for a while. */
static bool has_stalled(const Trip *trip)
{
    Journey *journey = trip->journey;
    float distance =
        level_distance(trip->figure.feet, journey->route.items[journey->next].position);
    if (distance < journey->nearest - HEADWAY) {
        journey->nearest = distance;
        journey->stalled_steps = 0;
    }
    int patience = sk_actor_walks(trip->actor) ? STALLED_STEPS : 6 * STALLED_STEPS;
    if (!trip->figure.is_grounded || ++journey->stalled_steps < patience)
        return false;
    bool is_elsewhere = glms_vec3_distance(trip->figure.feet, journey->stalled_at) > TELEPORTED;
    journey->stalls = is_elsewhere ? 1 : journey->stalls + 1;
    journey->stalled_at = trip->figure.feet;
    journey->route.count = 0;
    return true;
}

static bool is_within(const Trip *trip, float reach)
{
    return level_distance(trip->figure.feet, trip->goal.point) <= reach &&
           fabsf(trip->goal.point.z - trip->figure.feet.z) <= fmaxf(trip->figure.height, reach);
}

static SkProgress make_progress(const Trip *trip, SkDecision *decision)
{
    Journey *journey = trip->journey;
    take_stock(trip);
    if (is_within(trip, trip->goal.reach) && trip->figure.is_grounded) {
        journey->route.count = 0;
        return SK_PROGRESS_ARRIVED;
    }
    if (trip->figure.is_grounded && needs_plan(trip))
        plan(trip);
    while (journey->next < journey->route.count && has_reached(trip, journey->next))
        head_for(journey, journey->next + 1);
    if (journey->next >= journey->route.count) {
        if (journey->route.count == 0 ||
            glms_vec3_distance(journey->goal, trip->goal.point) > CORNER_REACH)
            return SK_PROGRESS_MOVING;
        return has_failed(journey) ? SK_PROGRESS_BLOCKED : SK_PROGRESS_ARRIVED;
    }
    *decision = travel(trip);
    if (journey->route.count == 0 || !has_stalled(trip))
        return SK_PROGRESS_MOVING;
    if (!has_failed(journey) &&
        is_within(trip, trip->goal.reach + CROWDED * trip->figure.radius * (float)journey->stalls))
        return SK_PROGRESS_ARRIVED;
    return journey->stalls < MOST_STALLS ? SK_PROGRESS_MOVING : SK_PROGRESS_BLOCKED;
}

SkProgress sk_steer(SkWorld *world, SkId actor, SkGoal goal, SkDecision *decision)
{
    *decision = sk_actor_decision_for(world, actor, glms_vec3_zero());
    /* A driver goes where its vehicle can. */
    SkId vehicle = sk_actor_vehicle(world, actor);
    SkId id = sk_id_is_none(vehicle) ? actor : vehicle;
    Traveller *traveller = sk_world_item(world, &sk_steering_system, id);
    if (!traveller || !glms_vec3_isvalid(goal.point))
        return SK_PROGRESS_BLOCKED;
    if (!traveller->journey)
        traveller->journey = SK_NEW(Journey, 1);
    Trip trip = {.world = world,
                 .id = id,
                 .journey = traveller->journey,
                 .actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target),
                 .figure = sk_actor_figure(world, id),
                 .goal = goal};
    if (!sk_actor_walks(trip.actor)) {
        trip.figure.is_grounded = true;
        trip.goal.reach = fmaxf(goal.reach, trip.figure.radius);
    }
    SkDecision moving = *decision;
    SkProgress progress = make_progress(&trip, &moving);
    if (progress == SK_PROGRESS_MOVING)
        *decision = moving;
    return progress;
}

SkProgress sk_steer_to_fight(SkWorld *world, SkId actor, SkId enemy, vec3s point,
                             SkDecision *decision)
{
    const SkActor *rows = sk_scene_data(sk_world_scene(world), actor, &sk_actor_target);
    SkFigure own = sk_actor_figure(world, actor), other = sk_actor_figure(world, enemy);
    vec3s chest = glms_vec3_lerp(other.feet, other.eye, 0.7F);
    float touching = own.radius + other.radius;
    float reach = touching + (rows ? 0.7F * sk_actor_attack_range(rows) : 0);
    if (level_distance(own.feet, other.feet) > reach ||
        fabsf(other.feet.z - own.feet.z) > fmaxf(reach, own.height) ||
        glms_vec3_distance(point, other.feet) > touching + 1 ||
        !sk_has_clear_view(world, actor, own.eye, enemy, chest))
        return sk_steer(world, actor, (SkGoal){point, touching, true, enemy}, decision);
    vec3s aim = glms_vec3_sub(chest, own.eye);
    *decision =
        (SkDecision){.yaw = sk_yaw_of(aim), .pitch = sk_pitch_of(aim), .buttons = SK_BUTTON_FACE};
    if (fabsf(sk_yaw_between(own.yaw, decision->yaw)) < 30 || !rows || !sk_actor_walks(rows))
        decision->buttons |= SK_BUTTON_ATTACK;
    return SK_PROGRESS_ARRIVED;
}

static void forget_journey(SkWorld *world, void *item)
{
    (void)world;
    Traveller *traveller = item;
    if (traveller->journey)
        SK_RELEASE(&traveller->journey->route);
    free(traveller->journey);
    traveller->journey = NULL;
}

const SkSystem sk_steering_system = {
    .target = &sk_actor_target,
    .item_size = sizeof(Traveller),
    .release = forget_journey,
    .reset = forget_journey,
};
