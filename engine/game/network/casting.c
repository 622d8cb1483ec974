/* The actor that a player gets in a game whose scripts do not give it one. */
#include "game/actors/player.h"
#include "game/network/server.h"
#include "game/physics/bodies.h"
#include "scene/copy.h"
#include "scene/targets/spawn.h"

#define ELBOW_ROOM 1.2F /* Metres between players who begin at one place. */

enum {
    /* A scene's scripts have started by then, and it is known what they handle. */
    STEPS_TO_SETTLE = 2
};

/* The first actor with that controller; if `must_be_free`, one that nobody plays. */
static SkId find_actor(const SkServer *server, SkController controller, bool must_be_free)
{
    const SkScene *scene = server->shared;
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
        if (actor && sk_actor_own_controller(actor) == controller &&
            !(must_be_free && sk_actor_is_played(server->world, id)))
            return id;
    }
    return SK_NO_ID;
}

/* Of the scene's player as it was authored, or else the default character; or none. */
static SkId make_actor(SkServer *server, const SkPeer *peer)
{
    SkScene *scene = sk_world_scene(server->world);
    SkId pattern = find_actor(server, SK_CONTROLLER_PLAYER, false);
    if (sk_id_is_none(pattern) || sk_is_stand_in(scene, pattern)) {
        SkId point = sk_spawn_point_in_turn(server->world, SK_NO_ID, server->casts);
        const SkSpawnPoint *rows = sk_scene_data(scene, point, &sk_spawn_target);
        return rows ? sk_make_stand_in_character(server->world, rows->team, peer->number)
                    : SK_NO_ID;
    }
    SkIdList roots = {&pattern, 1, 1}, copies = {0};
    SkCopy copy = {server->shared, &roots, .place = sk_scene_end_of(scene, SK_NO_ID)};
    SkId made = sk_scene_copy(scene, &copy, &copies, NULL) ? copies.items[0] : SK_NO_ID;
    SK_RELEASE(&copies);
    return made;
}

static bool is_crowded(const SkServer *server, vec3s feet)
{
    const SkNetwork *network = server->network;
    for (size_t i = 0; i < network->peers.count; i++) {
        SkId other = sk_peer_actor(network, &network->peers.items[i]);
        if (!sk_id_is_none(other) && glms_vec3_distance(sk_actor_figure(server->world, other).feet,
                                                        feet) < ELBOW_ROOM * 0.8F)
            return true;
    }
    return false;
}

/* At the next spawn point, or else where it is; beside that if someone stands there. */
static void place(SkServer *server, SkId actor)
{
    SkWorld *world = server->world;
    SkId point = sk_spawn_point_in_turn(world, actor, server->casts);
    SkFigure start = sk_actor_figure(world, actor);
    if (!sk_id_is_none(point)) {
        SkTransform pose = sk_world_transform(world, point);
        start.feet = pose.position;
        start.yaw = sk_yaw_of(glms_quat_rotatev(pose.rotation, GLMS_YUP));
    }
    vec3s feet = start.feet;
    /* Outwards on a spiral, by the golden angle. */
    for (int turn = 1; turn <= 2 * SK_MAX_PLAYERS && is_crowded(server, feet); turn++) {
        vec3s way = sk_aim_direction(start.yaw - 90 + 137.5F * (float)(turn - 1), 0);
        vec3s beside =
            glms_vec3_add(start.feet, glms_vec3_scale(way, ELBOW_ROOM * sqrtf((float)turn)));
        vec3s waist = {{0, 0, start.height / 2}};
        SkBodyFilter walls = {.kinds = SK_BODY_STATIC};
        SkBodyHit wall;
        if (!sk_bodies_cast(world, &(SkProbe){.radius = fminf(start.radius, start.height / 4)},
                            glms_vec3_add(start.feet, waist), glms_vec3_add(beside, waist), &walls,
                            &wall))
            feet = beside;
    }
    sk_actor_place(world, actor, feet, start.yaw);
}

static void cast(SkServer *server, SkPeer *peer)
{
    bool is_local = peer->number == server->network->local_peer;
    SkId actor = is_local ? SK_NO_ID : find_actor(server, SK_CONTROLLER_REMOTE, true);
    if (sk_id_is_none(actor)) {
        actor = find_actor(server, SK_CONTROLLER_PLAYER, true);
        if (sk_id_is_none(actor))
            actor = peer->made_for_it = make_actor(server, peer);
        place(server, actor);
        server->casts++;
    }
    sk_peer_give_actor(server->network, peer, actor);
}

void sk_server_cast(SkServer *server)
{
    if (server->settled_steps < STEPS_TO_SETTLE) {
        bool is_loading = sk_assets_progress(sk_world_assets(server->world)).pending > 0;
        server->settled_steps = is_loading ? 0 : server->settled_steps + 1;
        return;
    }
    SkNetwork *network = server->network;
    for (SkPeer *peer = network->peers.items; peer < network->peers.items + network->peers.count;
         peer++) {
        if (!peer->is_cast && !peer->has_left && sk_id_is_none(sk_peer_actor(network, peer)) &&
            !sk_behaviour_server_handles(server->world, SK_ON_PEER_JOIN))
            cast(server, peer);
        peer->is_cast = true;
    }
}
