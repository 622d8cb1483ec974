/* Using objects, and getting into and out of vehicles. */
#include "game/actors/walking.h"
#include "game/sharing.h"

#define REACH 1.2F /* Metres beyond the capsule. */

static bool can_enter(SkWorld *world, const SkLife *driver, const SkLife *vehicle)
{
    return driver && vehicle && driver->kind == SK_KIND_HUMANOID && !driver->is_dead &&
           sk_id_is_none(driver->vehicle) && vehicle->kind == SK_KIND_VEHICLE &&
           !vehicle->is_dead && sk_id_is_none(sk_actor_driver(world, vehicle->id));
}

static bool is_usable(SkWorld *world, const SkLife *user, const SkActorItem *item)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), item->item.id, &sk_actor_target);
    return actor->is_usable || item->is_made_usable || can_enter(world, user, item->life);
}

static vec3s nearest_point(SkWorld *world, SkId actor, vec3s to)
{
    SkBounds bounds = sk_world_tree_bounds(world, actor);
    if (sk_bounds_is_empty(bounds))
        return sk_world_transform(world, actor).position;
    return glms_vec3_minv(glms_vec3_maxv(to, bounds.min), bounds.max);
}

static bool is_behind_wall(SkWorld *world, SkId user, vec3s from, SkId used, vec3s point)
{
    SkBodyFilter walls = {.kinds = SK_BODY_STATIC | SK_BODY_KINEMATIC, .ignored_actor = user};
    SkBodyHit wall;
    return sk_bodies_cast_ray(world, from, point, &walls, &wall) && wall.fraction < 0.95F &&
           !sk_scene_is_ancestor(sk_world_scene(world), used, wall.part);
}

SkId sk_actor_find_usable(SkWorld *world, SkId user)
{
    SkFigure figure = sk_actor_figure(world, user);
    const SkLife *life = sk_life_find(world, user);
    if (!life || life->is_dead || !sk_id_is_none(life->vehicle))
        return SK_NO_ID;
    vec3s chest = glms_vec3_lerp(figure.feet, figure.eye, 0.65F);
    vec3s ahead = sk_aim_direction(figure.yaw, 0);
    SkId best = SK_NO_ID;
    float nearest = figure.radius + REACH;
    size_t count;
    const SkActorItem *items = sk_world_items(world, &sk_actor_system, &count);
    for (size_t i = 0; i < count; i++) {
        SkId id = items[i].item.id;
        if (sk_id_equal(id, user) || !is_usable(world, life, &items[i]))
            continue;
        vec3s point = nearest_point(world, id, chest), way = glms_vec3_sub(point, chest);
        float distance = glms_vec3_norm(way);
        if (distance < nearest && glms_vec3_dot(way, ahead) > -figure.radius &&
            sk_world_is_shown(world, id) && !is_behind_wall(world, user, chest, id, point)) {
            nearest = distance;
            best = id;
        }
    }
    return best;
}

void sk_actor_use(SkWorld *world, SkId user, SkId used)
{
    if (!sk_scene_data(sk_world_scene(world), used, &sk_actor_target) ||
        sk_world_is_puppet(world, used))
        return;
    sk_life_tell(world, used, SK_EVENT_USED, user, 0);
    sk_actor_enter(world, user, used);
}

void sk_actor_set_usable(SkWorld *world, SkId actor, bool usable)
{
    SkActorItem *item = sk_world_item(world, &sk_actor_system, actor);
    if (item)
        item->is_made_usable = usable;
}

SkId sk_actor_vehicle(SkWorld *world, SkId driver)
{
    const SkLife *life = sk_life_find(world, driver);
    return life && sk_life_find(world, life->vehicle) ? life->vehicle : SK_NO_ID;
}

SkId sk_actor_driver(SkWorld *world, SkId vehicle)
{
    const SkLife *life = sk_life_find(world, vehicle);
    return life && sk_life_find(world, life->driver) ? life->driver : SK_NO_ID;
}

bool sk_actor_enter(SkWorld *world, SkId driver, SkId vehicle)
{
    sk_world_settle(world);
    SkLife *rider = sk_life_find(world, driver), *ridden = sk_life_find(world, vehicle);
    if (!can_enter(world, rider, ridden))
        return false;
    rider->vehicle = vehicle;
    ridden->driver = driver;
    /* What it meant to do on foot is not meant for the vehicle. */
    rider->decision = (SkDecision){.yaw = rider->decision.yaw,
                                   .buttons = rider->decision.buttons & SK_BUTTON_USE};
    sk_actor_set_asleep(world, vehicle, false);
    sk_body_set_asleep(world, vehicle, false);
    sk_body_set_asleep(world, driver, true);
    sk_set_running_row(world, driver, "visible", (SkValue){.flags = {false}});
    sk_life_tell(world, driver, SK_EVENT_ENTERED, vehicle, 0);
    return true;
}

void sk_life_get_out(SkWorld *world, SkLife *life, vec3s feet)
{
    SkId vehicle = life->vehicle;
    SkLife *ridden = sk_life_find(world, vehicle);
    if (ridden)
        ridden->driver = SK_NO_ID;
    life->vehicle = SK_NO_ID;
    sk_clear_running_row(world, life->id, "visible");
    sk_actor_place(world, life->id, feet, sk_actor_figure(world, life->id).yaw);
    sk_body_set_asleep(world, life->id, false);
    sk_actor_push(world, life->id, sk_body_velocity(world, vehicle));
    sk_life_tell(world, life->id, SK_EVENT_LEFT, vehicle, 0);
}

/* The nearest place on one side of the vehicle where there is room, with no wall on the way. */
static bool find_way_out(const SkSweeper *sweeper, SkId vehicle, float side, vec3s *feet)
{
    SkFigure figure = sk_actor_figure(sweeper->world, vehicle);
    vec3s outwards = sk_aim_direction(figure.yaw + side, 0);
    SkBodyFilter walls = {.kinds = SK_BODY_STATIC | SK_BODY_KINEMATIC, .ignored_actor = vehicle};
    int tries = (int)fminf(figure.radius / sweeper->radius, 50) + 3;
    for (int i = 1; i <= tries; i++) {
        *feet = glms_vec3_add(figure.feet, glms_vec3_scale(outwards, sweeper->radius * (float)i));
        feet->z += sweeper->step_height / 2;
        vec3s from = figure.feet, to = *feet;
        from.z = to.z += sweeper->height / 2;
        SkBodyHit wall;
        if (sk_bodies_cast_ray(sweeper->world, from, to, &walls, &wall))
            return false;
        SkSweeper roomy = *sweeper;
        roomy.radius = fminf(sweeper->radius * 1.5F, sweeper->height / 2);
        if (sk_sweep_has_room(&roomy, *feet))
            return true;
    }
    return false;
}

bool sk_actor_leave(SkWorld *world, SkId driver)
{
    static const float sides[] = {90, -90, 180, 0}; /* Left first. */
    SkLife *life = sk_life_find(world, driver);
    const SkWalker *walker = sk_walker_of(world, life);
    if (!walker || sk_id_is_none(sk_actor_vehicle(world, driver)))
        return false;
    SkSweeper sweeper = sk_walker_sweeper(world, life, walker);
    sweeper.pushable_mass = 0;
    for (size_t i = 0; i < SK_COUNT(sides); i++) {
        vec3s feet;
        if (find_way_out(&sweeper, life->vehicle, sides[i], &feet)) {
            sk_life_get_out(world, life, feet);
            return true;
        }
    }
    return false;
}

void sk_life_ride(SkWorld *world, SkLife *life)
{
    SkWalker *walker = sk_walker_of(world, life);
    const SkLife *vehicle = sk_life_find(world, life->vehicle);
    if (!walker || !vehicle || vehicle->kind != SK_KIND_VEHICLE) {
        sk_life_get_out(world, life, sk_actor_figure(world, life->id).feet);
        return;
    }
    SkTransform pose = sk_world_transform(world, life->vehicle);
    walker->feet = pose.position;
    walker->yaw = sk_yaw_of(glms_quat_rotatev(pose.rotation, GLMS_YUP));
    walker->velocity = sk_body_velocity(world, life->vehicle);
    walker->pace = 0;
    sk_walker_show(world, life, walker);
}
