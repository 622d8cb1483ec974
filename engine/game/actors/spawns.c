/* Where the player begins, and where it comes back. */
#include "core/text.h"
#include "game/actors/life.h"
#include "game/actors/player_state.h"
#include "game/input/input.h"
#include "game/sharing.h"
#include "scene/targets/spawn.h"

typedef struct Place {
    vec3s feet;
    float yaw;
} Place;

typedef struct Spawns {
    SkId player; /* As of the last step. */
} Spawns;

typedef struct PointItem {
    SkItem item;
    bool is_seen;
} PointItem;

static PointItem *spawn_points(SkWorld *world, size_t *count)
{
    return sk_world_items(world, &sk_spawn_point_system, count);
}

static const SkSpawnPoint *point_for(SkWorld *world, SkId point, SkId player)
{
    const SkSpawnPoint *rows = sk_scene_data(sk_world_scene(world), point, &sk_spawn_target);
    const SkActor *actor = sk_scene_data(sk_world_scene(world), player, &sk_actor_target);
    bool serves =
        !actor || !rows->team || (actor->team && sk_equal_nocase(rows->team, actor->team));
    return serves ? rows : NULL;
}

static Place place_of(SkWorld *world, SkId point)
{
    SkTransform pose = sk_world_transform(world, point);
    return (Place){pose.position, sk_yaw_of(glms_quat_rotatev(pose.rotation, GLMS_YUP))};
}

static bool is_start_for(SkWorld *world, SkId point, SkId player)
{
    const SkSpawnPoint *rows = point_for(world, point, player);
    return rows && rows->is_start;
}

static SkId first_start(SkWorld *world, SkId player)
{
    SkId first = SK_NO_ID;
    size_t count;
    const PointItem *points = spawn_points(world, &count);
    for (size_t i = 0; i < count; i++) {
        if (is_start_for(world, points[i].item.id, player) &&
            (sk_id_is_none(first) ||
             sk_scene_precedes(sk_world_scene(world), points[i].item.id, first)))
            first = points[i].item.id;
    }
    return first;
}

/* A character that the scene does not know of would walk out of a fixed camera's sight. */
static void provide_camera(SkWorld *world, bool must_follow)
{
    SkId camera = sk_world_active_camera(world);
    const SkCameraNode *node = sk_scene_data(sk_world_scene(world), camera, &sk_camera_target);
    if (!node) {
        sk_make_stand_in_camera(world);
    } else if (must_follow && node->mode == SK_CAMERA_FIXED &&
               !sk_scene_is_ancestor(sk_world_scene(world), sk_player_actor(world), camera)) {
        sk_set_running_row(world, camera, "mode", (SkValue){.integer = SK_CAMERA_THIRD_PERSON});
    }
}

static void begin(SkWorld *world)
{
    const SkInputFeed *feed = sk_world_input(world);
    SkId player = sk_player_actor(world), point = first_start(world, player);
    const SkSpawnPoint *rows = sk_scene_data(sk_world_scene(world), point, &sk_spawn_target);
    bool starts_here = feed && feed->recording.has_start && sk_world_step_count(world) == 0;
    bool is_stand_in = sk_id_is_none(player) && (starts_here || (feed && rows));
    if (is_stand_in)
        player = sk_make_stand_in_character(world, rows ? rows->team : NULL, 0);
    if (starts_here) {
        sk_actor_place(world, player, feed->recording.start, feed->recording.start_yaw);
    } else if (rows) {
        Place start = place_of(world, point);
        sk_actor_place(world, player, start.feet, start.yaw);
    }
    if (is_stand_in || starts_here)
        provide_camera(world, true);
}

SkId sk_spawn_point_in_turn(SkWorld *world, SkId actor, size_t turn)
{
    size_t count, starts = 0;
    const PointItem *points = spawn_points(world, &count);
    for (size_t i = 0; i < count; i++)
        starts += is_start_for(world, points[i].item.id, actor);
    turn %= starts ? starts : 1;
    for (size_t i = 0; i < count; i++) {
        if (is_start_for(world, points[i].item.id, actor) && turn-- == 0)
            return points[i].item.id;
    }
    return SK_NO_ID;
}

static void set_checkpoint(SkLife *life, Place place)
{
    life->has_checkpoint = true;
    life->checkpoint = place.feet;
    life->checkpoint_yaw = place.yaw;
}

static void note_checkpoints(SkWorld *world, SkLife *life)
{
    size_t count;
    const PointItem *points = spawn_points(world, &count);
    for (size_t i = 0; i < count; i++) {
        const SkSpawnPoint *rows = point_for(world, points[i].item.id, life->id);
        Place place = place_of(world, points[i].item.id);
        if (rows && glms_vec3_distance(place.feet, sk_actor_figure(world, life->id).feet) <
                        rows->checkpoint_radius)
            set_checkpoint(life, place);
    }
}

/* Of an actor that someone plays. Accepts NULL. */
static void look_after(SkWorld *world, SkLife *life)
{
    if (!life || sk_world_is_puppet(world, life->id))
        return;
    if (!life->has_checkpoint) {
        SkFigure figure = sk_actor_figure(world, life->id);
        set_checkpoint(life, (Place){figure.feet, figure.yaw});
    }
    if (!life->is_dead)
        note_checkpoints(world, life);
    life->dead_for = life->is_dead ? life->dead_for + SK_STEP_SECONDS : 0;
    float wait = life->actor->combat.respawn_time;
    if (life->has_fallen_out ||
        (wait > 0 && life->dead_for >= wait && sk_actor_walks(life->actor))) {
        sk_actor_revive(world, life->id);
        sk_actor_place(world, life->id, life->checkpoint, life->checkpoint_yaw);
    }
}

/* When the game goes on to another scene, all of its points are new. */
static bool sees_new_scene(SkWorld *world)
{
    size_t count, seen = 0;
    PointItem *points = spawn_points(world, &count);
    for (size_t i = 0; i < count; i++) {
        seen += points[i].is_seen;
        points[i].is_seen = true;
    }
    return count > 0 && seen == 0;
}

static void step(SkWorld *world)
{
    Spawns *spawns = sk_world_state(world, &sk_spawn_system);
    bool is_alone = sk_world_role(world) == SK_WORLD_ALONE;
    if ((sees_new_scene(world) || sk_world_step_count(world) == 0) && is_alone)
        begin(world);
    SkId player = sk_player_actor(world);
    if (!sk_id_is_none(player) && !sk_id_equal(player, spawns->player)) {
        spawns->player = player;
        if (sk_world_input(world))
            provide_camera(world, !is_alone && sk_is_stand_in(sk_world_scene(world), player));
    }
    look_after(world, sk_life_find(world, player));
    const SkIdList *remotes = &sk_actors_of(world)->remotes;
    for (size_t i = 0; i < remotes->count; i++)
        look_after(world, sk_life_find(world, remotes->items[i]));
}

static void restart(SkWorld *world)
{
    Spawns *spawns = sk_world_state(world, &sk_spawn_system);
    *spawns = (Spawns){0};
}

const SkSystem sk_spawn_point_system = {.target = &sk_spawn_target, .item_size = sizeof(PointItem)};

const SkSystem sk_spawn_system = {
    .state_size = sizeof(Spawns),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .step = step,
    .restart = restart,
};
