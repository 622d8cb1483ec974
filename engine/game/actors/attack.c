/* A walker's blows and shots. */
#include "game/actors/walking.h"

#define BLOW_LANDS_AT 0.4F /* Of the attack's time. */
#define BLOW_ARC_COSINE 0.35F
#define KNOCK_SPEED 3.0F   /* m/s */
#define KNOCKED_MASS 80.0F /* A heavier body gets less of that speed. */

enum {
    BLOW_NOISE_RANGE = 10, /* Metres. */
    SHOT_NOISE_RANGE = 40,
};

static void hit_actor(SkWorld *world, const SkReacting *reacting, SkId victim, vec3s direction)
{
    if (sk_actors_are_allies(world, reacting->id, victim))
        return;
    float speed = KNOCK_SPEED * KNOCKED_MASS / fmaxf(sk_body_mass(world, victim), KNOCKED_MASS);
    sk_actor_damage(world, victim,
                    (SkDamage){reacting->actor->combat.damage, reacting->id,
                               glms_vec3_scale_as(direction, speed)});
}

static bool was_hit_before(const SkBodyHits *hits, size_t at)
{
    for (size_t i = 0; i < at; i++) {
        if (sk_id_equal(hits->items[i].actor, hits->items[at].actor))
            return true;
    }
    return false;
}

static bool is_open_to_blow(SkWorld *world, SkId attacker, vec3s from, const SkBodyHit *hit)
{
    SkBodyFilter walls = {.kinds = SK_BODY_STATIC | SK_BODY_KINEMATIC, .ignored_actor = attacker};
    SkBodyHit wall;
    return !sk_bodies_cast_ray(world, from, hit->position, &walls, &wall) ||
           sk_id_equal(wall.actor, hit->actor) || wall.fraction > 0.95F;
}

static void strike(SkWorld *world, const SkReacting *reacting, const SkWalker *walker)
{
    vec3s chest = walker->feet, ahead = sk_aim_direction(walker->yaw, 0);
    chest.z += walker->build.height * 0.6F;
    SkProbe reach = {.radius = walker->build.radius + sk_actor_attack_range(reacting->actor)};
    SkBodyFilter filter = {.ignored_actor = reacting->id};
    SkBodyHits *hits = sk_bodies_overlap(world, &reach, chest, &filter);
    for (size_t i = 0; i < hits->count; i++) {
        SkBodyHit *hit = &hits->items[i];
        vec3s towards = glms_vec3_sub(hit->position, chest);
        towards.z = 0;
        if (sk_id_is_none(hit->actor) || was_hit_before(hits, i) ||
            glms_vec3_dot(glms_vec3_normalize(towards), ahead) < BLOW_ARC_COSINE ||
            !is_open_to_blow(world, reacting->id, chest, hit))
            hit->actor = SK_NO_ID;
        else
            hit_actor(world, reacting, hit->actor, towards);
    }
}

static void shoot(SkWorld *world, const SkReacting *reacting, const SkWalker *walker)
{
    vec3s eye = sk_actor_figure(world, reacting->id).eye;
    vec3s aim = sk_aim_direction(reacting->decision.yaw, reacting->decision.pitch);
    float range = walker->build.radius + sk_actor_attack_range(reacting->actor);
    SkBodyFilter filter = {.ignored_actor = reacting->id};
    SkBodyHit hit;
    if (sk_bodies_cast_ray(world, eye, glms_vec3_add(eye, glms_vec3_scale(aim, range)), &filter,
                           &hit))
        hit_actor(world, reacting, hit.actor, aim);
}

void sk_walker_attack(SkWorld *world, const SkReacting *reacting, SkWalker *walker)
{
    const SkCombatRows *combat = &reacting->actor->combat;
    float lands = combat->time * (1 - BLOW_LANDS_AT), before = walker->attack_left;
    walker->attack_left = reacting->is_dead ? 0 : fmaxf(before - SK_STEP_SECONDS, 0);
    if (reacting->is_dead || combat->attack == SK_ATTACK_NONE)
        return;
    if (combat->attack == SK_ATTACK_BLOW && before > lands && walker->attack_left <= lands)
        strike(world, reacting, walker);
    if (walker->attack_left > 1e-4F || !(reacting->decision.buttons & SK_BUTTON_ATTACK))
        return;
    walker->attack_left = combat->time;
    walker->attacks++;
    sk_life_tell(world, reacting->id, SK_EVENT_ATTACKED, SK_NO_ID, 0);
    bool shoots = combat->attack == SK_ATTACK_SHOT;
    sk_make_noise(world, reacting->id, walker->feet, shoots ? SHOT_NOISE_RANGE : BLOW_NOISE_RANGE);
    if (shoots)
        shoot(world, reacting, walker);
}
