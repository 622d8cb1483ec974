#include "game/actors/puppets.h"

#include "game/actors/walking.h"
#include "game/sharing.h"

#define LONGEST_DRIFT 1.5F /* Metres. A larger correction is a jump. */

void sk_actor_set_remote(SkWorld *world, SkId actor, bool is_remote)
{
    SkLife *life = sk_life_of(world, actor);
    if (!life || life->is_remote == is_remote)
        return;
    life->is_remote = is_remote;
    life->decision = (SkDecision){0};
    life->order.is_given = life->has_checkpoint = false;
    SkIdList *remotes = &sk_actors_of(world)->remotes;
    for (size_t i = remotes->count; i-- > 0;) {
        const SkLife *other = sk_life_find(world, remotes->items[i]);
        if (!other || !other->is_remote)
            SK_REMOVE(remotes, i);
    }
    if (is_remote)
        SK_PUSH(remotes, actor);
    sk_life_tell(world, actor, is_remote ? SK_EVENT_TAKEN_OVER : SK_EVENT_LET_GO, SK_NO_ID, 0);
}

bool sk_actor_is_played(SkWorld *world, SkId actor)
{
    SkId player = sk_player_actor(world);
    const SkLife *life = sk_life_find(world, actor);
    return life && (life->is_remote || sk_id_equal(actor, player));
}

/* Signs. */

bool sk_actor_read_signs(SkWorld *world, SkId actor, SkActorSigns *signs)
{
    const SkLife *life = sk_life_find(world, actor);
    if (!life)
        return false;
    *signs = (SkActorSigns){.health = life->actor->health,
                            .aim_yaw = life->decision.yaw,
                            .aim_pitch = life->decision.pitch,
                            .vehicle = life->vehicle};
    const SkWalker *walker = sk_actor_walks(life->actor) ? life->state : NULL;
    if (walker) {
        signs->pace = life->is_asleep ? 0 : walker->pace;
        signs->attacks = walker->attacks;
        signs->is_grounded = walker->is_grounded;
        signs->has_jumped = walker->has_jumped;
    }
    return true;
}

static void show_health(SkWorld *world, SkLife *life, float health)
{
    float lost = life->actor->health - health;
    if (life->kind == SK_KIND_OBJECT || lost == 0)
        return;
    if (lost > 0 && life->has_signs)
        sk_life_tell(world, life->id, SK_EVENT_DAMAGED, SK_NO_ID, lost);
    sk_life_set_health(world, life, health);
}

static void show_seat(SkWorld *world, SkLife *life, SkId vehicle)
{
    if (sk_id_equal(life->vehicle, vehicle))
        return;
    if (!sk_id_is_none(life->vehicle))
        sk_life_get_out(world, life, sk_actor_figure(world, life->id).feet);
    /* The news that its last driver got out may still be on its way. */
    SkLife *before = sk_life_find(world, sk_actor_driver(world, vehicle));
    if (before)
        sk_life_get_out(world, before, sk_actor_figure(world, before->id).feet);
    sk_actor_enter(world, life->id, vehicle);
}

static void show_walking(SkWorld *world, SkLife *life, SkWalker *walker, const SkActorSigns *signs)
{
    SkWalker before = *walker;
    sk_walker_of(world, life);
    walker->air_time = signs->is_grounded ? 0 : before.air_time + SK_STEP_SECONDS;
    walker->is_grounded = signs->is_grounded;
    walker->has_jumped = signs->has_jumped;
    walker->pace = signs->pace;
    walker->velocity = signs->velocity;
    walker->attacks = signs->attacks;
    if (!life->has_signs)
        return;
    if (signs->has_jumped && !before.has_jumped)
        sk_life_tell(world, life->id, SK_EVENT_JUMPED, SK_NO_ID, 0);
    if (signs->is_grounded && before.air_time > SK_JUMP_GRACE)
        sk_life_tell(world, life->id, SK_EVENT_LANDED, SK_NO_ID, fmaxf(-before.velocity.z, 0));
    if (signs->attacks != before.attacks) {
        walker->attack_left = life->actor->combat.time;
        sk_life_tell(world, life->id, SK_EVENT_ATTACKED, SK_NO_ID, 0);
    }
}

void sk_actor_show_signs(SkWorld *world, SkId actor, const SkActorSigns *signs)
{
    SkLife *life = sk_life_of(world, actor);
    if (!life)
        return;
    if (sk_actor_walks(life->actor) && !sk_actor_is_predicted(world, actor))
        show_walking(world, life, sk_life_state(life), signs);
    if (!sk_id_equal(actor, sk_player_actor(world)))
        life->decision = sk_decision_tidied((SkDecision){
            .yaw = signs->aim_yaw,
            .pitch = signs->aim_pitch,
        });
    show_health(world, life, signs->health);
    show_seat(world, life, signs->vehicle);
    life->has_signs = true;
}

/* Prediction. */

static SkWalker *walker_on_foot(SkWorld *world, SkId actor)
{
    SkLife *life = sk_life_find(world, actor);
    return life && !life->is_dead && sk_id_is_none(life->vehicle) ? sk_walker_of(world, life)
                                                                  : NULL;
}

bool sk_actor_is_predicted(SkWorld *world, SkId actor)
{
    return sk_id_equal(actor, sk_player_actor(world)) && walker_on_foot(world, actor);
}

bool sk_actor_read_stride(SkWorld *world, SkId actor, SkStride *stride)
{
    const SkWalker *walker = walker_on_foot(world, actor);
    if (!walker)
        return false;
    *stride = (SkStride){.feet = walker->feet,
                         .velocity = walker->velocity,
                         .yaw = walker->yaw,
                         .air_time = walker->air_time,
                         .jump_wish = walker->jump_wish,
                         .held = sk_life_find(world, actor)->held,
                         .is_grounded = walker->is_grounded,
                         .has_jumped = walker->has_jumped};
    /* A client shows a platform as it was a moment ago, and its rider must stand on it there. */
    const SkFooting *footing = &walker->footing;
    if (footing->bone == SK_NO_INDEX && sk_scene_has(sk_world_scene(world), footing->node)) {
        stride->footing = footing->node;
        stride->feet = glms_quat_rotatev(glms_quat_conjugate(footing->pose.rotation),
                                         glms_vec3_sub(walker->feet, footing->pose.position));
    }
    return true;
}

static void take_stride(SkWorld *world, SkWalker *walker, const SkStride *stride)
{
    walker->feet = stride->feet;
    if (!sk_id_is_none(stride->footing)) {
        SkTransform pose = sk_world_transform(world, stride->footing);
        walker->feet = glms_vec3_add(pose.position, glms_quat_rotatev(pose.rotation, stride->feet));
    }
    walker->velocity = stride->velocity;
    walker->yaw = stride->yaw;
    walker->air_time = stride->air_time;
    walker->jump_wish = stride->jump_wish;
    walker->is_grounded = stride->is_grounded;
    walker->has_jumped = stride->has_jumped;
}

void sk_actor_replay(SkWorld *world, SkId actor, const SkStride *stride,
                     const SkDecision *decisions, size_t count)
{
    SkWalker *walker = walker_on_foot(world, actor);
    if (!walker)
        return;
    SkLife *life = sk_life_find(world, actor);
    SkWalker before = *walker;
    size_t told = sk_actors_of(world)->told.count;
    take_stride(world, walker, stride);
    uint32_t held = stride->held;
    for (size_t i = 0; i < count; i++) {
        SkReacting reacting = {.id = actor,
                               .actor = life->actor,
                               .decision = decisions[i],
                               .pressed = decisions[i].buttons & ~held};
        held = decisions[i].buttons;
        sk_walker_go(world, &reacting, life, walker);
    }
    sk_actors_of(world)->told.count = told;
    walker->sag = before.sag;
    walker->drift = glms_vec3_add(before.drift, glms_vec3_sub(before.feet, walker->feet));
    bool jumps = !(glms_vec3_norm(walker->drift) < LONGEST_DRIFT);
    if (jumps)
        walker->drift = glms_vec3_zero();
    sk_walker_show(world, life, walker);
    if (jumps)
        sk_world_jump(world, actor);
}
