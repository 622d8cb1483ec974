/* Teams, damage, death and coming back. */
#include "core/text.h"
#include "game/actors/walking.h"
#include "game/sharing.h"

static const char *team_of(SkWorld *world, SkId id)
{
    const SkActor *actor = sk_scene_data(sk_world_scene(world), id, &sk_actor_target);
    return actor ? actor->team : NULL;
}

bool sk_actors_are_enemies(SkWorld *world, SkId a, SkId b)
{
    const char *first = team_of(world, a), *second = team_of(world, b);
    return first && second && !sk_equal_nocase(first, second);
}

bool sk_actors_are_allies(SkWorld *world, SkId a, SkId b)
{
    return team_of(world, a) && team_of(world, b) && !sk_actors_are_enemies(world, a, b);
}

bool sk_actor_is_dead(SkWorld *world, SkId actor)
{
    const SkLife *life = sk_life_find(world, actor);
    return life && life->is_dead;
}

static void die(SkWorld *world, SkLife *life)
{
    SkLife *driver = sk_life_of(world, sk_actor_driver(world, life->id));
    if (driver && !sk_actor_leave(world, driver->id))
        sk_life_get_out(world, driver, sk_actor_figure(world, life->id).eye);
    if (!sk_id_is_none(life->vehicle) && !sk_actor_leave(world, life->id))
        sk_life_get_out(world, life, sk_actor_figure(world, life->vehicle).eye);
    SkWalker *walker = sk_walker_of(world, life);
    life->is_dead = true;
    life->order.is_given = false;
    if (walker && life->actor->combat.death == SK_DEATH_RAGDOLL)
        walker->is_ragdoll = sk_body_set_ragdoll(world, life->id, true);
    sk_life_tell(world, life->id, SK_EVENT_DIED, life->last_attacker, 0);
}

static void rise(SkWorld *world, SkLife *life)
{
    SkWalker *walker = sk_walker_of(world, life);
    life->is_dead = false;
    life->last_attacker = SK_NO_ID;
    life->decision = (SkDecision){0};
    if (walker) {
        if (walker->is_ragdoll)
            sk_body_set_ragdoll(world, life->id, false);
        walker->is_ragdoll = false;
        sk_actor_place(world, life->id, walker->feet, walker->yaw);
    }
    sk_life_tell(world, life->id, SK_EVENT_REVIVED, SK_NO_ID, 0);
}

void sk_life_follow_health(SkWorld *world, SkLife *life)
{
    bool is_dead = life->kind != SK_KIND_OBJECT && life->actor->health <= 0;
    if (is_dead && !life->is_dead)
        die(world, life);
    else if (!is_dead && life->is_dead)
        rise(world, life);
}

void sk_life_set_health(SkWorld *world, SkLife *life, float health)
{
    life->is_hurt = true;
    sk_set_running_row(world, life->id, "health", (SkValue){.numbers = {health}});
    sk_life_follow_health(world, life);
}

void sk_actor_damage(SkWorld *world, SkId actor, SkDamage damage)
{
    sk_world_settle(world);
    if (!sk_scene_data(sk_world_scene(world), actor, &sk_actor_target) ||
        !isfinite(damage.amount) || sk_world_is_puppet(world, actor))
        return;
    SkLife *life = sk_life_find(world, actor);
    if (life && life->is_asleep && !life->has_fallen_out) {
        sk_actor_set_asleep(world, actor, false);
        sk_body_set_asleep(world, actor, !sk_id_is_none(life->vehicle));
    }
    if (damage.amount > 0 && !sk_actor_is_dead(world, actor))
        sk_life_tell(world, actor, SK_EVENT_DAMAGED, damage.attacker, damage.amount);
    if (life && life->kind != SK_KIND_OBJECT && !life->is_dead) {
        life->last_attacker = damage.attacker;
        sk_life_set_health(world, life,
                           glm_clamp(life->actor->health - damage.amount, 0, life->full_health));
    }
    sk_actor_push(world, actor, damage.push);
}

void sk_actor_revive(SkWorld *world, SkId actor)
{
    SkLife *life = sk_life_of(world, actor);
    if (life && life->kind != SK_KIND_OBJECT && !sk_world_is_puppet(world, actor))
        sk_life_set_health(world, life, life->full_health > 0 ? life->full_health : 100);
}
