#include "game/ai/mind.h"
#include "scene/targets/route.h"

typedef struct Item {
    SkItem item;
    SkMind *mind; /* NULL until it first thinks. */
} Item;

static const SkActor *actor_of(SkWorld *world, SkId id)
{
    return sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
}

static SkMind *found_mind(SkWorld *world, SkId id)
{
    const Item *item = sk_world_item(world, &sk_ai_system, id);
    return item ? item->mind : NULL;
}

static SkMind *mind_of(SkWorld *world, SkId id)
{
    Item *item = sk_world_item(world, &sk_ai_system, id);
    if (item && !item->mind) {
        const char *key = sk_scene_key(sk_world_scene(world), id);
        int32_t behaviour = actor_of(world, id)->ai.behaviour;
        item->mind = SK_NEW(SkMind, 1);
        *item->mind = (SkMind){.random = {sk_hash(key, strlen(key))},
                               .authored = behaviour,
                               .doing = (SkBehaviour)behaviour};
    }
    return item ? item->mind : NULL;
}

/* It takes up whatever it is to do from where it next stands. */
static void start_afresh(SkMind *mind)
{
    mind->errand = (SkErrand){0};
    mind->alert = (SkAlert){0};
    mind->has_post = mind->has_left_post = false;
}

void sk_ai_set_behaviour(SkWorld *world, SkId actor, SkBehaviour behaviour, SkId subject)
{
    SkMind *mind = mind_of(world, actor);
    if (!mind || behaviour >= SK_BEHAVIOUR_COUNT ||
        (mind->is_overruled && mind->given == behaviour && sk_id_equal(mind->subject, subject)))
        return;
    start_afresh(mind);
    mind->is_overruled = true;
    mind->authored = actor_of(world, actor)->ai.behaviour;
    mind->given = mind->doing = behaviour;
    mind->subject = subject;
    mind->waypoint = SK_NO_ID;
}

SkBehaviour sk_ai_behaviour(SkWorld *world, SkId actor)
{
    const SkMind *mind = found_mind(world, actor);
    if (mind)
        return mind->doing;
    return actor_of(world, actor) ? (SkBehaviour)actor_of(world, actor)->ai.behaviour
                                  : SK_BEHAVIOUR_IDLE;
}

SkId sk_ai_enemy(SkWorld *world, SkId actor)
{
    const SkMind *mind = found_mind(world, actor);
    return mind && actor_of(world, mind->alert.enemy) ? mind->alert.enemy : SK_NO_ID;
}

/* The script's subject if it is of that target, or else the row's. */
static SkId subject_of(const SkThinker *thinker, const SkTarget *target, SkId authored)
{
    const SkScene *scene = sk_world_scene(thinker->world);
    if (thinker->mind->is_overruled && sk_scene_data(scene, thinker->mind->subject, target))
        return thinker->mind->subject;
    return sk_scene_data(scene, authored, target) ? authored : SK_NO_ID;
}

static SkBehaviour choose_behaviour(const SkThinker *thinker)
{
    SkOnEnemy on_enemy = (SkOnEnemy)thinker->actor->ai.on_enemy;
    bool is_about_enemies = thinker->behaviour >= SK_BEHAVIOUR_FLEE;
    if (!is_about_enemies && on_enemy == SK_ON_ENEMY_IGNORE) {
        thinker->mind->alert = (SkAlert){0};
        return thinker->behaviour;
    }
    sk_mind_sense(thinker);
    if (is_about_enemies || thinker->mind->alert.seconds_left <= 0)
        return thinker->behaviour;
    thinker->mind->has_left_post = true;
    return on_enemy == SK_ON_ENEMY_ATTACK ? SK_BEHAVIOUR_ATTACK : SK_BEHAVIOUR_FLEE;
}

static void think(SkWorld *world, SkId id)
{
    SkMind *mind = mind_of(world, id);
    SkThinker thinker = {.world = world,
                         .id = id,
                         .actor = actor_of(world, id),
                         .figure = sk_actor_figure(world, id),
                         .mind = mind};
    const SkActorAi *rows = &thinker.actor->ai;
    if (mind->authored != rows->behaviour) {
        mind->authored = rows->behaviour;
        mind->is_overruled = false;
        start_afresh(mind);
    }
    if (!mind->has_post) {
        if (sk_actor_walks(thinker.actor) && !thinker.figure.is_grounded)
            return; /* Its post is where it lands. */
        mind->has_post = true;
        mind->post = thinker.figure.feet;
        mind->post_yaw = thinker.figure.yaw;
    }
    thinker.behaviour = mind->is_overruled ? mind->given : (SkBehaviour)rows->behaviour;
    thinker.target = subject_of(&thinker, &sk_actor_target, rows->target);
    thinker.route = subject_of(&thinker, &sk_route_target, rows->route);
    SkBehaviour doing = choose_behaviour(&thinker);
    if (doing != mind->doing)
        mind->errand = (SkErrand){0};
    mind->doing = doing;

    /* While it has nothing to do, it leaves alone what a script may have decided. */
    SkDecision decision;
    bool was_acting = mind->is_acting;
    mind->is_acting = sk_behaviours[doing](&thinker, &decision);
    if (mind->is_acting)
        sk_actor_decide(world, id, decision);
    else if (was_acting)
        sk_actor_decide(world, id, sk_actor_decision_for(world, id, glms_vec3_zero()));
}

static void step(SkWorld *world)
{
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        SkId id = awake[i];
        if (!actor_of(world, id) || sk_actor_is_asleep(world, id))
            continue;
        if (sk_actor_controller(world, id) == SK_CONTROLLER_AI &&
            !sk_actor_current_order(world, id).is_given)
            think(world, id);
        else if (found_mind(world, id))
            start_afresh(found_mind(world, id));
    }
}

static void check(SkWorld *world, void *item, SkReport *report)
{
    const SkScene *scene = sk_world_scene(world);
    SkId id = ((const Item *)item)->item.id;
    const SkActor *actor = actor_of(world, id);
    if (sk_actor_own_controller(actor) == SK_CONTROLLER_AI &&
        actor->ai.behaviour == SK_BEHAVIOUR_PATROL && !sk_scene_has(scene, actor->ai.route))
        sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%.100s' is to patrol, but has no route", sk_scene_name(scene, id));
}

static bool is_moving(SkWorld *world, void *item)
{
    const SkActor *actor = actor_of(world, ((const Item *)item)->item.id);
    return sk_actor_own_controller(actor) == SK_CONTROLLER_AI;
}

static void forget_mind(SkWorld *world, void *item)
{
    (void)world;
    free(((Item *)item)->mind);
    ((Item *)item)->mind = NULL;
}

const SkSystem sk_ai_system = {
    .target = &sk_actor_target,
    .item_size = sizeof(Item),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .is_authority = true,
    .release = forget_mind,
    .check = check,
    .step = step,
    .reset = forget_mind,
    .is_moving = is_moving,
};
