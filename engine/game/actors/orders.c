/* Orders, and the decisions that carry them out. */
#include "game/actors/life.h"
#include "game/ai/steering.h"

#define NEAR_ENOUGH 0.15F /* Metres. */
#define BESIDE 0.5F       /* The gap that it leaves to an actor that it was sent to. */
#define FULL_LOCK 30.0F   /* Degrees off course at which a vehicle steers all it can. */

static SkDecision vehicle_decision(SkFigure figure, vec3s velocity)
{
    /* A decision holds until the next, so braking by the throttle would end in reversing. */
    if (glms_vec3_norm2(velocity) == 0)
        return (SkDecision){.yaw = figure.yaw, .buttons = SK_BUTTON_JUMP};
    float speed = hypotf(velocity.x, velocity.y);
    SkDecision decision = {.yaw = speed > 0 ? sk_yaw_of(velocity) : figure.yaw};
    float going = glms_vec3_dot(figure.velocity, sk_aim_direction(figure.yaw, 0));
    decision.move = (vec3s){{-sk_yaw_between(figure.yaw, decision.yaw) / FULL_LOCK,
                             (speed - going) / 2, (velocity.z - figure.velocity.z) / 2}};
    decision.buttons = speed > 0 ? 0 : SK_BUTTON_JUMP;
    return sk_decision_tidied(decision);
}

SkDecision sk_actor_decision_for(SkWorld *world, SkId actor, vec3s velocity)
{
    const SkLife *life = sk_life_of(world, actor);
    if (!life)
        return (SkDecision){0};
    if (!sk_id_is_none(life->vehicle))
        return vehicle_decision(sk_actor_figure(world, life->vehicle), velocity);
    if (life->kind == SK_KIND_VEHICLE)
        return vehicle_decision(sk_actor_figure(world, actor), velocity);
    float speed = hypotf(velocity.x, velocity.y);
    if (speed < 1e-4F)
        return (SkDecision){.yaw = sk_actor_figure(world, actor).yaw};
    const SkWalkerRows *rows = &life->actor->walker;
    bool runs = speed > rows->walk_speed * 1.001F;
    float pace = runs ? rows->run_speed : rows->walk_speed;
    return (SkDecision){.move.y = pace > speed ? speed / pace : 1,
                        .yaw = sk_yaw_of(velocity),
                        .buttons = runs ? SK_BUTTON_RUN : 0};
}

void sk_actor_order(SkWorld *world, SkId actor, vec3s point, SkId target)
{
    SkLife *life = sk_life_of(world, actor);
    if (!life || life->is_dead)
        return;
    life->order = (SkOrder){true, point, target, ++sk_actors_of(world)->orders_given};
    sk_actor_set_asleep(world, actor, false);
}

SkOrder sk_actor_current_order(SkWorld *world, SkId actor)
{
    const SkLife *life = sk_life_find(world, actor);
    return life && life->order.is_given ? life->order : (SkOrder){0};
}

void sk_actor_end_order(SkWorld *world, SkId actor, bool has_arrived)
{
    SkLife *life = sk_life_find(world, actor);
    if (!life || !life->order.is_given)
        return;
    life->order.is_given = false;
    life->decision = sk_actor_decision_for(world, actor, glms_vec3_zero());
    if (has_arrived)
        sk_life_tell(world, actor, SK_EVENT_ARRIVED, life->order.target, 0);
}

static void steer(SkWorld *world, const SkLife *life)
{
    SkOrder order = life->order;
    SkFigure figure = sk_actor_figure(world, life->id);
    bool has_target = !sk_id_is_none(order.target);
    if (has_target && (!sk_scene_has(sk_world_scene(world), order.target) ||
                       sk_actor_is_dead(world, order.target))) {
        sk_actor_end_order(world, life->id, false);
        return;
    }
    SkGoal goal = {order.point, NEAR_ENOUGH, true, order.target};
    if (has_target) {
        SkFigure target = sk_actor_figure(world, order.target);
        goal.point = target.feet;
        goal.reach = figure.radius + target.radius + BESIDE;
    }
    SkId id = life->id;
    SkDecision decision;
    bool fights = sk_actors_are_enemies(world, id, order.target);
    SkProgress progress = fights ? sk_steer_to_fight(world, id, order.target, goal.point, &decision)
                                 : sk_steer(world, id, goal, &decision);
    if (progress == SK_PROGRESS_MOVING || (fights && progress == SK_PROGRESS_ARRIVED))
        sk_actor_decide(world, id, decision);
    else
        sk_actor_end_order(world, id, progress == SK_PROGRESS_ARRIVED);
}

static void step(SkWorld *world)
{
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        const SkLife *life = sk_life_find(world, awake[i]);
        if (life && life->order.is_given && !life->is_asleep)
            steer(world, life);
    }
}

const SkSystem sk_order_system = {.phase = SK_PHASE_DECISIONS, .is_simulation = true, .step = step};
