/* What a server tells reliably: the scene and its changes, the players, and what scripts say. Each
 * piece is written into the scratch packet, and copied to the outboxes of those it is for. */
#include "game/curves/clips.h"
#include "game/meshes.h"
#include "game/network/server.h"
#include "game/sound/sounds.h"
#include "scene/loose.h"
#include "scene/targets/instance.h"
#include "scene/targets/material.h"
#include "scene/targets/vehicle.h"

static SkId if_shared(void *server, SkId id)
{
    return sk_scene_has(((SkServer *)server)->shared, id) ? id : SK_NO_ID;
}

SkIdMap sk_server_ids(SkServer *server)
{
    return (SkIdMap){if_shared, server};
}

static SkText *begin_news(SkServer *server)
{
    sk_text_truncate(&server->packet, 0);
    return &server->packet;
}

/* The tick is filled in as it leaves. */
static SkText *open_outbox(SkSeat *seat)
{
    if (!seat->outbox.length) {
        sk_put_u8(&seat->outbox, SK_PACKET_BATCH);
        sk_put_u32(&seat->outbox, 0);
    }
    return &seat->outbox;
}

/* To one peer, or with 0 to all. */
static void post_news(SkServer *server, uint32_t peer)
{
    for (SkSeat *seat = server->seats; seat < server->seats + server->seat_count; seat++) {
        if (seat->link && server->packet.length && (!peer || seat->peer == peer))
            sk_text_add_bytes(open_outbox(seat), server->packet.data, server->packet.length);
    }
}

/* The scene. */

static void put_about(SkText *out, SkNews news, SkId id)
{
    sk_put_u8(out, (uint8_t)news);
    sk_put_id(out, id, SK_SAME_IDS);
}

static void put_scene(SkServer *server, SkText *out)
{
    char *name = sk_fence_scene_name(&server->fence, sk_world_scene(server->world));
    sk_put_u8(out, SK_NEWS_SCENE);
    sk_put_text(out, name);
    free(name);
}

/* The value is the one that `source` has. */
static void put_row(SkServer *server, SkText *out, const SkScene *source, SkId id, size_t index)
{
    const SkTarget *target = sk_scene_target(source, id);
    const SkProperty *row = sk_target_property(target, index);
    if (row == sk_instance_overrides_row()) /* They have been applied to the parts already. */
        return;
    SkValue value = sk_scene_get(source, id, row);
    char *path = row->type == SK_TYPE_PATH
                     ? sk_fence_export(&server->fence, sk_world_scene(server->world), value.text)
                     : NULL;
    put_about(out, SK_NEWS_SET, id);
    sk_put_count(out, (uint32_t)sk_target_index(target));
    sk_put_count(out, (uint32_t)index);
    sk_put_value(out, row, path ? (SkValue){.text = path} : value, sk_server_ids(server));
    free(path);
}

static bool is_pose(const SkProperty *row)
{
    return sk_property_is(row, SK_ROW_POSITION) || sk_property_is(row, SK_ROW_ROTATION);
}

/* References go last, when all that they may name is there. */
static void put_rows(SkServer *server, SkText *out, SkId id, bool references)
{
    const SkTarget *target = sk_scene_target(server->shared, id);
    bool moves = sk_server_slot(server, id)->mover;
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        const SkScene *source =
            moves && is_pose(row) ? sk_world_scene(server->world) : server->shared;
        bool refers = row->type == SK_TYPE_OBJECT || row->type == SK_TYPE_LIST;
        if (refers == references && !sk_property_is(row, SK_ROW_PARENT) &&
            !sk_scene_is_default(source, id, row))
            put_row(server, out, source, id, i);
    }
}

static void put_create(SkServer *server, SkText *out, SkId id)
{
    put_about(out, SK_NEWS_CREATE, id);
    sk_put_count(out, (uint32_t)sk_target_index(sk_scene_target(server->shared, id)));
    sk_put_text(out, sk_scene_key(server->shared, id));
    sk_put_id(out, sk_scene_parent(server->shared, id), SK_SAME_IDS);
    put_rows(server, out, id, false);
}

static void put_move(SkServer *server, SkText *out, SkId id)
{
    SkPlace place = sk_scene_place(server->shared, id);
    put_about(out, SK_NEWS_MOVE, id);
    sk_put_id(out, place.parent, SK_SAME_IDS);
    sk_put_id(out, place.previous, SK_SAME_IDS);
}

static void follow_create(SkServer *server, const SkChange *change)
{
    SkId id = change->object;
    sk_server_slot(server, id)->created = server->tick + 1;
    put_create(server, &server->packet, id);
    put_rows(server, &server->packet, id, true);
    if (!sk_id_is_none(sk_scene_next_sibling(server->shared, id)))
        put_move(server, &server->packet, id);
}

/* Scripts set poses in every step, so those go by snapshot, except for where a new node starts. */
static void follow_set(SkServer *server, const SkChange *change)
{
    SkId id = change->object;
    if (is_pose(change->property) && sk_server_slot(server, id)->created != server->tick + 1 &&
        sk_server_mover(server, id))
        return;
    const SkTarget *target = sk_scene_target(server->shared, id);
    size_t index = 0;
    while (sk_target_property(target, index) != change->property)
        index++;
    put_row(server, &server->packet, server->shared, id, index);
}

static void follow_delete(SkServer *server, const SkScene *scene, const SkChange *change)
{
    /* What is still under it was moved away for this machine alone, and goes with it. */
    for (SkId child; !sk_id_is_none(child = sk_scene_first_child(server->shared, change->object));)
        follow_delete(server, scene, &(SkChange){.kind = SK_CHANGE_DELETE, .object = child});
    sk_server_drop_mover(server, change->object);
    sk_scene_mirror(server->shared, scene, change);
    put_about(&server->packet, SK_NEWS_DELETE, change->object);
}

static bool is_to_be_shared(const SkServer *server, const SkScene *scene, const SkChange *change)
{
    bool is_local = sk_world_acts_locally(server->world);
    /* Copies of a prefab share their materials, whoever spawned the first. */
    if (change->kind == SK_CHANGE_CREATE)
        return !is_local || sk_scene_target(scene, change->object) == &sk_material_target;
    const SkTarget *target = sk_scene_target(scene, change->object);
    bool is_new_material = target == &sk_material_target &&
                           change->object.index < server->slots.count &&
                           server->slots.items[change->object.index].created == server->tick + 1;
    return change->kind != SK_CHANGE_PATCH && sk_scene_has(server->shared, change->object) &&
           (!is_local || is_new_material || change->kind == SK_CHANGE_DELETE);
}

static void follow_change(const SkScene *scene, const SkChange *change, void *user)
{
    SkServer *server = user;
    if (!is_to_be_shared(server, scene, change))
        return;
    SkText *out = begin_news(server);
    if (change->kind == SK_CHANGE_DELETE)
        follow_delete(server, scene, change);
    else
        sk_scene_mirror_loosely(server->shared, scene, change);
    bool is_there = sk_scene_has(server->shared, change->object);
    if (is_there && change->kind == SK_CHANGE_CREATE) {
        follow_create(server, change);
    } else if (change->kind == SK_CHANGE_SET) {
        follow_set(server, change);
    } else if (change->kind == SK_CHANGE_MOVE) {
        put_move(server, out, change->object);
    } else if (change->kind == SK_CHANGE_KEY) {
        put_about(out, SK_NEWS_KEY, change->object);
        sk_put_text(out, sk_scene_key(scene, change->object));
    }
    post_news(server, 0);
}

static void follow_scene(void *user)
{
    SkServer *server = user;
    server->settled_steps = 0;
    server->casts = 0;
    for (size_t i = 0; i < server->network->peers.count; i++)
        server->network->peers.items[i].is_cast = false;
    put_scene(server, begin_news(server));
    post_news(server, 0);
}

/* A client runs a track's many links itself. */
static void follow_move(void *user, SkId node, bool has_jumped)
{
    SkServer *server = user;
    const SkScene *scene = sk_world_scene(server->world);
    if (sk_world_acts_locally(server->world) ||
        sk_scene_target(scene, sk_scene_parent(scene, node)) == &sk_track_target)
        return;
    SkMover *mover = sk_server_mover(server, node);
    if (mover)
        mover->jumps += has_jumped;
}

void sk_server_follow(SkServer *server)
{
    SkWorld *world = server->world;
    SkScene *scene = sk_world_scene(world);
    sk_world_begin_changes(world);
    server->shared = sk_world_clone_without_running(world);
    sk_scene_listen(scene, follow_change, server);
    sk_world_set_follower(world, (SkWorldFollower){follow_move, follow_scene, server});
    /* A game that was under way has moved and hurt some already. */
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
        if (actor &&
            (sk_actor_kind(actor) != SK_KIND_OBJECT ||
             !glms_vec3_eqv(actor->node.position, sk_scene_node(server->shared, id)->position)))
            sk_server_mover(server, id);
    }
}

void sk_server_unfollow(SkServer *server)
{
    sk_scene_unlisten(sk_world_scene(server->world), follow_change, server);
    sk_scene_destroy(server->shared);
}

/* Clips and effects. */

static void put_clip(SkText *out, const SkClipRequest *request, float share)
{
    put_about(out, SK_NEWS_CLIP, request->actor);
    sk_put_text(out, request->name);
    sk_put_float(out, request->options.speed);
    sk_put_count(out, request->options.end);
    sk_put_count(out, request->options.is_upper_body);
    sk_put_count(out, request->has_ending);
    sk_put_float(out, share);
}

void sk_server_tell_clip(SkServer *server, const SkClipRequest *request)
{
    if (!sk_id_equal(if_shared(server, request->actor), request->actor) ||
        !sk_string_is_utf8(request->name ? request->name : ""))
        return;
    put_clip(begin_news(server), request, -1);
    post_news(server, 0);
}

static void put_effect(SkServer *server, SkText *out, const char *name, const SkTuple *arguments)
{
    sk_put_u8(out, SK_NEWS_EFFECT);
    sk_put_text(out, name);
    sk_put_tuple(out, arguments, sk_server_ids(server));
}

static void put_progress(SkServer *server, SkText *out, SkId id)
{
    SkClipRequest request = {.actor = id, .has_ending = true};
    float share = 0;
    request.name = sk_actor_played_clip(server->world, id, &request.options, &share);
    if (request.name && sk_string_is_utf8(request.name))
        put_clip(out, &request, share);

    const SkMeshItem *mesh = sk_world_item(server->world, &sk_mesh_system, id);
    if (mesh && mesh->playback && mesh->playback->clip) {
        put_about(out, SK_NEWS_MESH_PROGRESS, id);
        sk_put_float(out, (float)mesh->playback->played);
    }
    if (sk_scene_target(server->shared, id) == &sk_sound_target) {
        SkSoundProgress sound = sk_sound_progress(server->world, id);
        SkTuple arguments = {
            {{SK_CELL_OBJECT, .object = id}, {SK_CELL_NUMBER, .number = sound.seconds}}, 2};
        put_effect(server, out, sound.is_playing ? "skPlaySound" : "skStopSound", &arguments);
    }
    if (sk_scene_target(server->shared, id) == &sk_clip_target) {
        SkClipProgress progress = sk_clip_progress(server->world, id);
        put_about(out, SK_NEWS_CLIP_PROGRESS, id);
        sk_put_count(out, progress.has_say);
        sk_put_count(out, progress.end);
        sk_put_float(out, progress.speed);
        sk_put_float(out, progress.seconds);
    }
}

void sk_server_tell_effect(SkServer *server, const SkEffectCall *effect, SkTuple arguments,
                           const char *file)
{
    SkCell *first = arguments.cells;
    bool names_file = effect->may_name_file && first->kind == SK_CELL_TEXT;
    char *found = names_file ? sk_game_find(server->world, file, first->text, NULL) : NULL;
    char *path = sk_fence_export(&server->fence, sk_world_scene(server->world), found);
    if (path)
        first->text = path;
    SkText *out = begin_news(server);
    if (sk_tuple_can_travel(&arguments, NULL))
        put_effect(server, out, effect->name, &arguments);
    post_news(server, 0);
    if (effect->is_lasting) {
        sk_text_truncate(&server->lasting_effect, 0);
        sk_text_add_bytes(&server->lasting_effect, server->packet.data, server->packet.length);
    }
    free(path);
    free(found);
}

/* Players and scripts. */

static void put_peer(SkServer *server, SkText *out, const SkPeer *peer)
{
    sk_put_u8(out, SK_NEWS_PEER);
    sk_put_count(out, peer->number);
    sk_put_text(out, peer->name);
    sk_put_id(out, sk_peer_actor(server->network, peer), sk_server_ids(server));
    sk_put_count(out, peer->ping);
}

void sk_server_tell_peer(SkServer *server, const SkPeer *peer)
{
    put_peer(server, begin_news(server), peer);
    post_news(server, 0);
}

void sk_server_tell_peer_left(SkServer *server, uint32_t peer)
{
    SkText *out = begin_news(server);
    sk_put_u8(out, SK_NEWS_PEER_LEFT);
    sk_put_count(out, peer);
    post_news(server, 0);
}

void sk_server_tell_tuple(SkServer *server, uint32_t peer, SkNews news, const SkTuple *tuple)
{
    SkText *out = begin_news(server);
    sk_put_u8(out, (uint8_t)news);
    sk_put_tuple(out, tuple, sk_server_ids(server));
    post_news(server, peer);
}

void sk_server_tell_chat(SkServer *server, uint32_t peer, const char *text)
{
    SkText *out = begin_news(server);
    sk_put_u8(out, SK_NEWS_CHAT);
    sk_put_count(out, peer);
    sk_put_text(out, text);
    post_news(server, 0);
}

void sk_server_welcome(SkServer *server, SkSeat *seat)
{
    sk_text_truncate(&seat->outbox, 0);
    SkText *out = open_outbox(seat);
    sk_put_u8(out, SK_NEWS_WELCOME);
    sk_put_count(out, seat->peer);
    sk_put_u64(out, seat->token);
    put_scene(server, out);
    const SkScene *shared = server->shared;
    for (int pass = 0; pass < 3; pass++) {
        for (SkId id = sk_scene_next_object(shared, SK_NO_ID); !sk_id_is_none(id);
             id = sk_scene_next_object(shared, id)) {
            if (pass == 0)
                put_create(server, out, id);
            else if (pass == 1)
                put_rows(server, out, id, true);
            else
                put_progress(server, out, id);
        }
    }
    sk_text_add_bytes(out, server->lasting_effect.data, server->lasting_effect.length);
    const SkNetwork *network = server->network;
    for (size_t i = 0; i < network->peers.count; i++) {
        if (!network->peers.items[i].has_left)
            put_peer(server, out, &network->peers.items[i]);
    }
    for (size_t i = 0; i < network->values.list.count; i++) {
        const SkSharedValue *entry = &network->values.list.items[i];
        SkTuple tuple = {{entry->owner, {SK_CELL_TEXT, .text = entry->name}, entry->value}, 3};
        sk_put_u8(out, SK_NEWS_VALUE);
        sk_put_tuple(out, &tuple, sk_server_ids(server));
    }
}
