/* The actors' lives: who is awake, who controls whom, and what each has decided. */
#include "game/actors/life.h"
#include "game/physics/bodies.h"
#include "game/sharing.h"

#include <stdlib.h>

SkActors *sk_actors_of(SkWorld *world)
{
    return sk_world_state(world, &sk_actor_system);
}

SkLife *sk_life_find(SkWorld *world, SkId actor)
{
    const SkActorItem *item = sk_world_item(world, &sk_actor_system, actor);
    return item ? item->life : NULL;
}

static void enlist(SkWorld *world, SkLife *life)
{
    if (life->is_listed)
        return;
    life->is_listed = true;
    SK_PUSH(&sk_actors_of(world)->waking, life->id);
}

static void drop_state(SkLife *life)
{
    const SkReaction *reaction = sk_reaction_of(life->kind);
    if (life->state && reaction->release)
        reaction->release(life->state);
    free(life->state);
    life->state = NULL;
}

static void follow_rows(SkWorld *world, SkLife *life)
{
    SkActors *actors = sk_actors_of(world);
    if (life->kind != sk_actor_kind(life->actor))
        drop_state(life);
    life->kind = sk_actor_kind(life->actor);
    if (!life->is_hurt || life->actor->health > life->full_health)
        life->full_health = life->actor->health > 0 ? life->actor->health : life->full_health;
    life->animator.is_bound = false;

    SkController controller = sk_actor_own_controller(life->actor);
    if (controller == life->own_controller)
        return;
    if (life->own_controller == SK_CONTROLLER_PLAYER && sk_id_equal(actors->player, life->id))
        actors->player = SK_NO_ID;
    if (controller == SK_CONTROLLER_PLAYER)
        SK_PUSH(&actors->new_players, life->id);
    life->own_controller = controller;
    life->decision = (SkDecision){0};
}

static void begin_life(SkWorld *world, SkActorItem *item)
{
    item->life = SK_NEW(SkLife, 1);
    item->life->id = item->item.id;
    item->life->actor = sk_scene_data(sk_world_scene(world), item->item.id, &sk_actor_target);
    follow_rows(world, item->life);
    enlist(world, item->life);
}

SkLife *sk_life_of(SkWorld *world, SkId actor)
{
    sk_world_request_assets(world);
    SkActorItem *item = sk_world_item(world, &sk_actor_system, actor);
    if (item && !item->life)
        begin_life(world, item);
    return item ? item->life : NULL;
}

void *sk_life_state(SkLife *life)
{
    const SkReaction *reaction = sk_reaction_of(life->kind);
    if (reaction && !life->state)
        life->state = sk_alloc(1, reaction->state_size);
    return life->state;
}

static bool refresh(SkWorld *world, void *data)
{
    SkActorItem *item = data;
    const SkActor *actor = sk_scene_data(sk_world_scene(world), item->item.id, &sk_actor_target);
    if (item->life)
        follow_rows(world, item->life);
    else if (sk_actor_kind(actor) != SK_KIND_OBJECT ||
             sk_actor_own_controller(actor) != SK_CONTROLLER_NONE)
        begin_life(world, item);
    return false;
}

static void release(SkWorld *world, void *data)
{
    SkActorItem *item = data;
    if (!item->life)
        return;
    drop_state(item->life);
    sk_animator_release(&item->life->animator);
    free(item->life);
    item->life = NULL;
    sk_actors_of(world)->has_dropouts = true;
}

static void reset(SkWorld *world, void *item)
{
    release(world, item);
    refresh(world, item);
}

static void release_state(void *state)
{
    SkActors *actors = state;
    SK_RELEASE(&actors->awake);
    SK_RELEASE(&actors->waking);
    SK_RELEASE(&actors->readable);
    SK_RELEASE(&actors->told);
    SK_RELEASE(&actors->new_players);
    SK_RELEASE(&actors->remotes);
    *actors = (SkActors){0};
}

static void restart(SkWorld *world)
{
    release_state(sk_actors_of(world));
}

static int compare_ids(const void *a, const void *b)
{
    uint32_t first = ((const SkId *)a)->index, second = ((const SkId *)b)->index;
    return (first > second) - (first < second);
}

static void update_awake(SkWorld *world)
{
    SkActors *actors = sk_actors_of(world);
    if (!actors->has_dropouts && !actors->waking.count)
        return;
    SkIdList *awake = &actors->awake;
    for (size_t i = 0; i < actors->waking.count; i++)
        SK_PUSH(awake, actors->waking.items[i]);
    if (actors->waking.count)
        qsort(awake->items, awake->count, sizeof(SkId), compare_ids);
    size_t kept = 0;
    for (size_t i = 0; i < awake->count; i++) {
        SkLife *life = sk_life_find(world, awake->items[i]);
        /* One that was deleted and brought back is there twice. */
        if (!life || (kept && sk_id_equal(awake->items[kept - 1], life->id)))
            continue;
        life->is_listed = !life->is_asleep;
        if (life->is_listed)
            awake->items[kept++] = life->id;
    }
    awake->count = kept;
    actors->waking.count = 0;
    actors->has_dropouts = false;
}

const SkId *sk_actors_awake(SkWorld *world, size_t *count)
{
    if (!sk_world_is_stepping(world)) {
        sk_world_request_assets(world);
        update_awake(world);
    }
    *count = sk_actors_of(world)->awake.count;
    return sk_actors_of(world)->awake.items;
}

void sk_actor_set_asleep(SkWorld *world, SkId actor, bool asleep)
{
    SkLife *life = sk_life_find(world, actor);
    if (!life || life->is_asleep == asleep || (life->has_fallen_out && !asleep))
        return;
    life->is_asleep = asleep;
    if (asleep) {
        sk_actors_of(world)->has_dropouts = true;
        sk_animator_rest(world, &life->animator);
    } else {
        enlist(world, life);
    }
}

bool sk_actor_is_asleep(SkWorld *world, SkId actor)
{
    const SkLife *life = sk_life_find(world, actor);
    return life && life->is_asleep;
}

SkId sk_actor_of(SkWorld *world, SkId node)
{
    const SkScene *scene = sk_world_scene(world);
    while (!sk_id_is_none(node) && !sk_scene_data(scene, node, &sk_actor_target))
        node = sk_scene_parent(scene, node);
    return node;
}

/* The player. */

static void hand_over(SkWorld *world, SkId actor)
{
    SkActors *actors = sk_actors_of(world);
    SkLife *before = sk_life_find(world, actors->player), *life = sk_life_find(world, actor);
    if (before)
        before->decision = (SkDecision){0};
    if (life) {
        life->has_checkpoint = false;
        life->decision = (SkDecision){0};
        life->order.is_given = false;
        sk_actor_set_asleep(world, actor, false);
    }
    actors->player = actor;
}

/* Before the game starts, the first in the scene has the part. Later, the newest takes it. In a
 * network game the server gives the parts out. */
static void choose_player(SkWorld *world)
{
    SkActors *actors = sk_actors_of(world);
    bool keeps_part = sk_world_step_count(world) == 0 && sk_life_find(world, actors->player);
    SkId chosen = keeps_part ? actors->player : SK_NO_ID;
    for (size_t i = 0; i < actors->new_players.count; i++) {
        const SkLife *life = sk_life_find(world, actors->new_players.items[i]);
        if (life && life->own_controller == SK_CONTROLLER_PLAYER &&
            (sk_id_is_none(chosen) || sk_scene_precedes(sk_world_scene(world), life->id, chosen)))
            chosen = life->id;
    }
    actors->new_players.count = 0;
    if (!sk_id_is_none(chosen) && sk_world_role(world) == SK_WORLD_ALONE)
        hand_over(world, chosen);
}

SkId sk_player_actor(SkWorld *world)
{
    sk_world_request_assets(world);
    const SkActors *actors = sk_actors_of(world);
    if (actors->new_players.count)
        choose_player(world);
    return sk_life_find(world, actors->player) ? actors->player : SK_NO_ID;
}

bool sk_player_take_over(SkWorld *world, SkId actor)
{
    const SkLife *life = sk_life_of(world, actor);
    if (life ? life->is_dead || life->is_remote : !sk_id_is_none(actor))
        return false;
    SkId before = sk_player_actor(world);
    if (sk_id_equal(before, actor))
        return true;
    hand_over(world, actor);
    if (!sk_id_is_none(before))
        sk_life_tell(world, before, SK_EVENT_LET_GO, SK_NO_ID, 0);
    if (life) {
        sk_body_set_asleep(world, actor, !sk_id_is_none(life->vehicle));
        sk_life_tell(world, actor, SK_EVENT_TAKEN_OVER, SK_NO_ID, 0);
    }
    return true;
}

/* Deciding. */

SkController sk_actor_controller(SkWorld *world, SkId actor)
{
    SkId player = sk_player_actor(world);
    const SkLife *life = sk_life_find(world, actor);
    if (!life || life->is_dead)
        return SK_CONTROLLER_NONE;
    if (sk_id_equal(actor, player))
        return SK_CONTROLLER_PLAYER;
    if (life->is_remote)
        return SK_CONTROLLER_REMOTE;
    return life->own_controller == SK_CONTROLLER_PLAYER ? SK_CONTROLLER_NONE : life->own_controller;
}

void sk_actor_decide(SkWorld *world, SkId actor, SkDecision decision)
{
    sk_player_actor(world); /* A change of player that is waiting would forget it. */
    SkLife *life = sk_life_of(world, actor);
    if (life)
        life->decision = sk_decision_tidied(decision);
}

SkDecision sk_actor_decision(SkWorld *world, SkId actor)
{
    const SkLife *life = sk_life_find(world, actor);
    const SkLife *driver = life ? sk_life_find(world, life->driver) : NULL;
    if (!life || life->is_dead)
        return (SkDecision){0};
    return driver ? driver->decision : life->decision;
}

/* Events. */

void sk_events_tell(SkWorld *world, SkEvent event)
{
    SK_PUSH(&sk_actors_of(world)->told, event);
}

const SkEvent *sk_events(SkWorld *world, size_t *count)
{
    *count = sk_actors_of(world)->readable.count;
    return sk_actors_of(world)->readable.items;
}

void sk_make_noise(SkWorld *world, SkId maker, vec3s position, float range)
{
    sk_events_tell(world, (SkEvent){SK_EVENT_NOISE, maker, SK_NO_ID, position, range});
}

void sk_life_tell(SkWorld *world, SkId actor, SkEventKind kind, SkId other, float amount)
{
    sk_events_tell(world,
                   (SkEvent){kind, actor, other, sk_actor_figure(world, actor).feet, amount});
}

static const SkProperty *row_of(SkWorld *world, SkId id, const char *name)
{
    const SkTarget *target = sk_scene_target(sk_world_scene(world), id);
    return target ? sk_target_find_property(target, name, NULL) : NULL;
}

void sk_set_running_row(SkWorld *world, SkId id, const char *row, SkValue value)
{
    sk_world_set_running(world, id, row_of(world, id, row), value);
}

void sk_clear_running_row(SkWorld *world, SkId id, const char *row)
{
    sk_world_clear_running(world, id, row_of(world, id, row));
}

static void open_step(SkWorld *world)
{
    SkActors *actors = sk_actors_of(world);
    SkEventList read = actors->readable;
    actors->readable = actors->told;
    actors->told = read;
    actors->told.count = 0;
    update_awake(world);
}

static void check(SkWorld *world, void *data, SkReport *report)
{
    const SkLife *life = ((SkActorItem *)data)->life;
    if (life && sk_actor_walks(life->actor))
        sk_animation_check(world, life->id, report);
}

static bool is_moving(SkWorld *world, void *data)
{
    (void)world;
    const SkLife *life = ((SkActorItem *)data)->life;
    return life && !life->is_asleep;
}

const SkSystem sk_actor_system = {
    .target = &sk_actor_target,
    .item_size = sizeof(SkActorItem),
    .state_size = sizeof(SkActors),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .refresh = refresh,
    .release = release,
    .release_state = release_state,
    .check = check,
    .step = open_step,
    .restart = restart,
    .reset = reset,
    .is_moving = is_moving,
};
