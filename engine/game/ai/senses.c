#include "game/ai/senses.h"
#include "game/actors/puppets.h"

#include "game/actors/events.h"
#include "game/ai/mind.h"
#include "game/ai/nearby.h"
#include "game/physics/bodies.h"

#define FELT_GAP 0.5F /* Whoever comes this near is noticed from any side. In metres. */

enum {
    STEPS_PER_LOOK = 10
};

bool sk_has_clear_view(SkWorld *world, SkId actor, vec3s eye, SkId other, vec3s point)
{
    SkBodyFilter filter = {.ignored_actor = actor};
    SkBodyHit hit;
    if (!sk_bodies_cast_ray(world, eye, point, &filter, &hit))
        return true;
    return !sk_id_is_none(hit.actor) &&
           (sk_id_equal(hit.actor, other) ||
            sk_id_equal(hit.actor, sk_actor_vehicle(world, other)) ||
            sk_scene_is_ancestor(sk_world_scene(world), other, hit.actor));
}

static bool sees(SkWorld *world, SkId id, SkId other, float cone)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    if (!actor || !sk_scene_data(sk_world_scene(world), other, &sk_actor_target))
        return false;
    SkFigure own = sk_actor_figure(world, id), seen = sk_actor_figure(world, other);
    vec3s way = glms_vec3_sub(seen.feet, own.feet);
    float distance = glms_vec3_norm(way);
    if (distance >= actor->ai.sight_range)
        return false;
    if (distance > own.radius + seen.radius + FELT_GAP &&
        fabsf(sk_yaw_between(own.yaw, sk_yaw_of(way))) > cone / 2)
        return false;
    return sk_has_clear_view(world, id, own.eye, other, seen.eye) ||
           sk_has_clear_view(world, id, own.eye, other, glms_vec3_lerp(seen.feet, seen.eye, 0.5F));
}

bool sk_ai_sees(SkWorld *world, SkId actor, SkId other)
{
    const SkActor *rows = sk_scene_data(sk_world_scene(world), actor, &sk_actor_target);
    return rows && sees(world, actor, other, rows->ai.sight_angle);
}

static bool is_alive(SkWorld *world, SkId id)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    return actor && !sk_actor_is_dead(world, id);
}

static bool may_be_enemy(const SkThinker *thinker, SkId other)
{
    bool is_followed =
        thinker->behaviour == SK_BEHAVIOUR_FOLLOW &&
        sk_id_equal(other, sk_id_is_none(thinker->target) ? sk_player_actor(thinker->world)
                                                          : thinker->target);
    return !sk_id_equal(other, thinker->id) && !is_followed && is_alive(thinker->world, other) &&
           !sk_actors_are_allies(thinker->world, thinker->id, other);
}

static bool has_target(const SkThinker *thinker)
{
    return thinker->behaviour >= SK_BEHAVIOUR_FLEE && !sk_id_is_none(thinker->target);
}

/* One that was given a target does not turn on others when that one dies. */
static bool is_enemy(const SkThinker *thinker, SkId other)
{
    if (has_target(thinker))
        return false;
    if (sk_actor_is_played(thinker->world, other))
        return may_be_enemy(thinker, other);
    if (!sk_actors_are_enemies(thinker->world, thinker->id, other))
        return false;
    /* A flag may have a team too. */
    const SkActor *actor = sk_scene_data(sk_world_scene(thinker->world), other, &sk_actor_target);
    return sk_actor_kind(actor) != SK_KIND_OBJECT && may_be_enemy(thinker, other);
}

static void notice(const SkThinker *thinker, SkId enemy, vec3s position, bool is_in_sight)
{
    float seconds = fmaxf(thinker->actor->ai.memory, 2 * STEPS_PER_LOOK * SK_STEP_SECONDS);
    thinker->mind->alert = (SkAlert){seconds, enemy, position, is_in_sight};
}

static void look(const SkThinker *thinker)
{
    SkWorld *world = thinker->world;
    SkAlert *alert = &thinker->mind->alert;
    /* It keeps an eye on the one that it knows of, also over its shoulder. */
    alert->is_in_sight = sees(world, thinker->id, alert->enemy, 360);
    const SkIdList *actors =
        sk_actors_near(world, thinker->figure.feet, thinker->actor->ai.sight_range);
    for (size_t i = 0; i < actors->count; i++) {
        SkId other = actors->items[i];
        if (alert->is_in_sight && sk_id_equal(other, alert->enemy))
            return;
        if (is_enemy(thinker, other) && sk_ai_sees(world, thinker->id, other)) {
            notice(thinker, other, sk_actor_figure(world, other).feet, true);
            return;
        }
    }
}

static void listen(const SkThinker *thinker)
{
    size_t count;
    const SkEvent *events = sk_events(thinker->world, &count);
    const SkAlert *alert = &thinker->mind->alert;
    for (size_t i = 0; i < count; i++) {
        const SkEvent *event = &events[i];
        if (event->kind == SK_EVENT_DAMAGED && sk_id_equal(event->actor, thinker->id) &&
            event->amount > 0 && may_be_enemy(thinker, event->other))
            notice(thinker, event->other, sk_actor_figure(thinker->world, event->other).feet,
                   false);
        if (event->kind != SK_EVENT_NOISE ||
            glms_vec3_distance(event->position, thinker->figure.feet) >=
                fminf(event->amount, thinker->actor->ai.hearing_range))
            continue;
        if (sk_id_is_none(event->actor) ? sk_id_is_none(alert->enemy)
                                        : is_enemy(thinker, event->actor))
            notice(thinker, event->actor, event->position, false);
    }
}

void sk_mind_sense(const SkThinker *thinker)
{
    SkWorld *world = thinker->world;
    SkAlert *alert = &thinker->mind->alert;
    alert->seconds_left -= SK_STEP_SECONDS;
    if (alert->seconds_left <= 0 ||
        (!sk_id_is_none(alert->enemy) && !is_alive(world, alert->enemy)))
        *alert = (SkAlert){0};
    if (has_target(thinker) && is_alive(world, thinker->target)) {
        notice(thinker, thinker->target, thinker->figure.feet, true);
    } else {
        if (!alert->is_in_sight)
            listen(thinker);
        /* Each looks in a step of its own. */
        if ((sk_world_step_count(world) + thinker->id.index) % STEPS_PER_LOOK == 0)
            look(thinker);
    }
    if (alert->is_in_sight)
        notice(thinker, alert->enemy, sk_actor_figure(world, alert->enemy).feet, true);
}
