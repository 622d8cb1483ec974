#include "game/ai/avoidance.h"

#include "game/ai/nearby.h"
#include "game/ai/routes.h"
#include "game/physics/bodies.h"

#define HORIZON 1.2F /* Seconds. */
#define GAP 0.12F    /* That it leaves, in metres. */

enum {
    MOST_OBSTACLES = 8
};

/* As seen from above, and from the actor. */
typedef struct Obstacle {
    vec2s offset, velocity;
    float radius; /* With the actor's own. */
} Obstacle;

typedef struct Crowd {
    Obstacle obstacles[MOST_OBSTACLES];
    size_t count;
    float horizon;
} Crowd;

/* Turning right is a little cheaper, so that two who meet head on choose opposite sides. */
static const struct {
    float degrees, pace, cost;
} swerves[] = {
    {-15, 1, 0.10F},    {15, 1, 0.16F},    {-35, 1, 0.24F},   {35, 1, 0.32F},
    {-60, 0.8F, 0.42F}, {60, 0.8F, 0.52F}, {0, 0.4F, 0.55F},  {-90, 0.6F, 0.66F},
    {90, 0.6F, 0.76F},  {-120, 0.5F, 1},   {120, 0.5F, 1.1F},
};

static vec2s flat(vec3s vector)
{
    return (vec2s){{vector.x, vector.y}};
}

/* What stands still is already in the navigation mesh. */
static bool describe(SkWorld *world, SkId id, const SkFigure *figure, Obstacle *obstacle)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    SkFigure other = {0};
    if (sk_actor_walks(actor)) {
        if (sk_actor_is_dead(world, id) || !sk_id_is_none(sk_actor_vehicle(world, id)))
            return false;
        other = sk_actor_figure(world, id);
    } else if (!actor->is_static && sk_body_mass(world, id) > 0) {
        SkBounds box = sk_actor_box(world, id);
        other.feet = sk_bounds_centre(box);
        other.feet.z = box.min.z;
        other.height = box.max.z - box.min.z;
        other.radius = 0.6F * fmaxf(box.max.x - box.min.x, box.max.y - box.min.y);
        other.velocity = sk_body_velocity(world, id);
    } else {
        return false;
    }
    *obstacle = (Obstacle){flat(glms_vec3_sub(other.feet, figure->feet)), flat(other.velocity),
                           other.radius + figure->radius + GAP};
    return other.feet.z < figure->feet.z + figure->height &&
           other.feet.z + other.height > figure->feet.z + figure->height / 8;
}

/* From 0, for meeting nobody within the horizon, to 1 for pressing against somebody now. */
static float danger_of(const Crowd *crowd, vec2s velocity)
{
    float soonest = crowd->horizon;
    for (size_t i = 0; i < crowd->count; i++) {
        const Obstacle *obstacle = &crowd->obstacles[i];
        vec2s relative = glms_vec2_sub(velocity, obstacle->velocity);
        float closing = glms_vec2_dot(relative, obstacle->offset);
        float apart = glms_vec2_norm2(obstacle->offset) - obstacle->radius * obstacle->radius;
        float discriminant = closing * closing - glms_vec2_norm2(relative) * apart;
        if (closing > 0 && discriminant > 0)
            soonest = fminf(soonest, fmaxf(apart / (closing + sqrtf(discriminant)), 0));
    }
    return 1 - soonest / crowd->horizon;
}

vec3s sk_avoiding_velocity(SkWorld *world, SkId actor, const SkFigure *figure, vec3s wanted,
                           float seconds, SkId passed)
{
    Crowd crowd = {.horizon = glm_clamp(seconds, 0.1F, HORIZON)};
    float range = figure->radius + 1 + glms_vec3_norm(wanted) * crowd.horizon / 2;
    const SkIdList *actors = sk_actors_near(world, figure->feet, range);
    for (size_t i = 0; i < actors->count && crowd.count < MOST_OBSTACLES; i++) {
        SkId other = actors->items[i];
        if (!sk_id_equal(other, actor) && !sk_id_equal(other, passed) &&
            describe(world, other, figure, &crowd.obstacles[crowd.count]))
            crowd.count++;
    }
    const float danger_cost = 1.5F;
    float least = danger_cost * danger_of(&crowd, flat(wanted));
    vec3s best = wanted;
    for (size_t i = 0; i < SK_COUNT(swerves) && swerves[i].cost < least; i++) {
        vec3s tried = glms_vec3_scale(
            glms_vec3_rotate(wanted, glm_rad(swerves[i].degrees), GLMS_ZUP), swerves[i].pace);
        float cost = swerves[i].cost + danger_cost * danger_of(&crowd, flat(tried));
        vec3s ahead = glms_vec3_add(figure->feet, glms_vec3_scale_as(tried, 1.5F * figure->radius));
        if (cost < least &&
            sk_nav_walk(sk_world_nav_mesh(world, actor), figure->feet, ahead, NULL)) {
            least = cost;
            best = tried;
        }
    }
    return best;
}
