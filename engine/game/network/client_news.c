/* Applies the server's batches. The scene checks every value as it would an author's. No file is
 * run because the server says so: the scene comes as data, and its paths must stay in the project.
 */
#include "game/curves/clips.h"
#include "game/meshes.h"
#include "game/network/client.h"
#include "game/sound/sounds.h"
#include "scene/list.h"
#include "scene/loose.h"
#include "scene/targets/instance.h"

#define FASTEST_CLIP 1e6F
#define LONGEST_PLAY 1e12F

enum {
    MOST_WARNINGS = 20,
    LONGEST_NAME = 4096, /* Bytes of a key, which may name a part of a part, or of a path. */
};

static SkId id_in(void *user, SkId original)
{
    const SkClient *client = user;
    if (original.index >= client->counterparts.count)
        return SK_NO_ID;
    const SkCounterpart *counterpart = &client->counterparts.items[original.index];
    return counterpart->generation == original.generation &&
                   sk_scene_has(sk_world_scene(client->world), counterpart->id)
               ? counterpart->id
               : SK_NO_ID;
}

static SkId id_out(void *user, SkId id)
{
    const SkClient *client = user;
    SkId original =
        id.index < client->originals.count ? client->originals.items[id.index] : SK_NO_ID;
    return !sk_id_is_none(id) && sk_id_equal(id_in(user, original), id) ? original : SK_NO_ID;
}

SkIdMap sk_client_ids_in(SkClient *client)
{
    return (SkIdMap){id_in, client};
}

SkIdMap sk_client_ids_out(SkClient *client)
{
    return (SkIdMap){id_out, client};
}

static SkId take_id(SkClient *client, SkReader *reader)
{
    return sk_take_id(reader, sk_client_ids_in(client));
}

static const SkTarget *take_target(SkReader *reader)
{
    return sk_target_at(sk_take_count(reader, (uint32_t)sk_target_count() - 1));
}

/* For what is well formed and cannot be done. */
static void warn(SkClient *client, const SkError *err)
{
    char line[sizeof err->message];
    sk_copy_plain_line(line, sizeof line, err->message);
    if (client->warnings >= MOST_WARNINGS)
        return;
    client->warnings++;
    sk_report_add(sk_world_messages(client->world), SK_WARNING, SK_NOWHERE,
                  "a change from the server is left out: %s", line);
}

/* NULL, with a warning, for a path that leads out. The caller frees it. */
static char *admit(SkClient *client, const char *path)
{
    char *admitted = sk_fence_admit(&client->fence, sk_world_scene(client->world), path);
    SkError err;
    if (!admitted && !sk_fail(&err, "'%.300s' is outside the project", path))
        warn(client, &err);
    return admitted;
}

/* The scene. */

static void read_welcome(SkClient *client, SkReader *reader)
{
    SkNetwork *network = client->network;
    uint32_t peer = sk_take_count(reader, UINT32_MAX);
    uint64_t token = sk_take_u64(reader);
    reader->failed |= !peer || !token || !reader->left || *reader->next != SK_NEWS_SCENE;
    if (reader->failed)
        return;
    client->token = token;
    client->state = SK_CLIENT_PLAYING;
    sk_network_become_client(network);
    network->local_peer = peer;
    network->peers.count = 0;
    sk_values_release(&network->values);
    sk_network_announce(network, "joined %s", sk_net_address_text(client->server).text);
}

static void read_scene(SkClient *client, SkReader *reader)
{
    char *file = sk_fence_scene_file(&client->fence, sk_take_text(reader, LONGEST_NAME));
    reader->failed |= !file;
    if (!file)
        return;
    SkScene *empty = sk_scene_create();
    sk_scene_set_file(empty, file);
    free(file);
    sk_sounds_leave_scene(client->world);
    sk_world_change_scene(client->world, empty, NULL);
    /* What client scripts spawn must not take the keys that the server is about to give out. */
    sk_scene_seed_keys(sk_world_scene(client->world), client->token + client->creations);
    client->counterparts.count = 0;
    client->has_new_scene = true;
}

static void read_create(SkClient *client, SkReader *reader)
{
    SkScene *scene = sk_world_scene(client->world);
    SkId original = sk_take_id(reader, SK_SAME_IDS);
    const SkTarget *target = take_target(reader);
    const char *key = sk_take_text(reader, LONGEST_NAME);
    SkId original_parent = sk_take_id(reader, SK_SAME_IDS);
    reader->failed |= sk_id_is_none(original);
    if (reader->failed)
        return;
    if (!sk_id_is_none(sk_scene_find_key(scene, key)))
        sk_scene_delete(scene, sk_scene_find_key(scene, key), NULL);
    SkId parent = id_in(client, original_parent);
    if (sk_id_is_none(parent) != sk_id_is_none(original_parent)) /* A script here deleted it. */
        return;
    SkError err;
    SkId id = sk_scene_add(scene, target, key, parent, &err);
    if (sk_id_is_none(id)) {
        warn(client, &err);
        return;
    }
    sk_world_make_puppet(client->world, id);
    if (original.index >= client->counterparts.count)
        SK_RESIZE(&client->counterparts, original.index + 1);
    if (id.index >= client->originals.count)
        SK_RESIZE(&client->originals, id.index + 1);
    client->counterparts.items[original.index] = (SkCounterpart){original.generation, id};
    client->originals.items[id.index] = original;
    client->creations++;
}

static void read_delete(SkClient *client, SkReader *reader)
{
    sk_scene_delete(sk_world_scene(client->world), take_id(client, reader), NULL);
}

/* Leaves out the entries that mean nothing without an object that is gone. */
static const SkList *without_strays(SkClient *client, const SkProperty *row)
{
    SkList *list = &client->entries;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (sk_entry_clear_deleted(sk_world_scene(client->world), row, &list->items[i]))
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    return kept ? list : NULL;
}

static void read_set(SkClient *client, SkReader *reader)
{
    SkScene *scene = sk_world_scene(client->world);
    SkId id = take_id(client, reader);
    const SkTarget *target = take_target(reader);
    const SkProperty *row = sk_target_property(
        target, sk_take_count(reader, (uint32_t)sk_target_property_count(target) - 1));
    SkValue value = sk_take_value(reader, row, &client->entries, sk_client_ids_in(client));
    reader->failed |= row == sk_instance_overrides_row() ||
                      (!sk_id_is_none(id) && sk_scene_target(scene, id) != target);
    if (reader->failed || sk_id_is_none(id))
        return;
    char *path = row->type == SK_TYPE_PATH ? admit(client, value.text) : NULL;
    if (row->type == SK_TYPE_PATH)
        value.text = path;
    if (row->type == SK_TYPE_LIST)
        value.list = without_strays(client, row);
    SkError err;
    if (!sk_scene_set(scene, id, row, value, &err))
        warn(client, &err);
    free(path);
}

static void read_move(SkClient *client, SkReader *reader)
{
    SkScene *scene = sk_world_scene(client->world);
    SkId id = take_id(client, reader);
    SkPlace place = {.parent = take_id(client, reader)};
    place.previous = take_id(client, reader);
    if (!reader->failed && !sk_scene_move(scene, id, place, NULL) && sk_scene_node(scene, id))
        sk_scene_move(scene, id, sk_scene_end_of(scene, place.parent), NULL);
}

static void read_key(SkClient *client, SkReader *reader)
{
    SkId id = take_id(client, reader);
    sk_scene_rekey(sk_world_scene(client->world), id, sk_take_text(reader, LONGEST_NAME));
}

/* Clips and effects. */

/* A level must be there before anyone stands on it, and a script before its first message. */
static void load_new_scene(SkClient *client)
{
    if (!client->has_new_scene)
        return;
    client->has_new_scene = false;
    sk_world_finish_loading(client->world);
    sk_world_check(client->world, sk_world_messages(client->world));
    client->heard_at = sk_transport_seconds(client->transport);
}

static void read_clip(SkClient *client, SkReader *reader)
{
    SkId original = sk_take_id(reader, SK_SAME_IDS);
    SkClipRequest request = {.actor = id_in(client, original)};
    request.name = sk_take_text(reader, SK_MAX_TEXT_LENGTH);
    request.options.speed = sk_take_float_within(reader, FASTEST_CLIP);
    request.options.end = (SkClipEnd)sk_take_count(reader, SK_CLIP_LOOPS);
    request.options.is_upper_body = sk_take_count(reader, 1);
    request.has_ending = sk_take_count(reader, 1);
    float share = sk_take_float_within(reader, 1);
    if (reader->failed || sk_id_is_none(request.actor) != sk_id_is_none(original))
        return;
    if (sk_behaviour_play_clip(client->world, request, NULL) && share >= 0)
        sk_actor_seek_clip(client->world, request.actor, share);
}

static void read_clip_progress(SkClient *client, SkReader *reader)
{
    SkId id = take_id(client, reader);
    SkClipProgress progress = {.has_say = sk_take_count(reader, 1)};
    progress.end = (SkClipEnding)sk_take_count(reader, SK_ENDING_LOOP);
    progress.speed = sk_take_float_within(reader, FASTEST_CLIP);
    progress.seconds = sk_take_float_within(reader, LONGEST_PLAY);
    if (!reader->failed)
        sk_clip_resume(client->world, id, progress);
}

static void read_mesh_progress(SkClient *client, SkReader *reader)
{
    SkId id = take_id(client, reader);
    float played = sk_take_float_within(reader, LONGEST_PLAY);
    sk_world_settle(client->world);
    const SkMeshItem *mesh = sk_world_item(client->world, &sk_mesh_system, id);
    if (mesh && mesh->playback)
        mesh->playback->played = played;
}

static const SkNative *find_native(const char *name)
{
    for (const SkNative *const *table = sk_natives; *table; table++) {
        for (const SkNative *native = *table; native->name; native++) {
            if (sk_equal(native->name, name))
                return native;
        }
    }
    return NULL;
}

static void read_effect(SkClient *client, SkReader *reader)
{
    const SkEffectCall *effect = sk_effect_call(sk_take_text(reader, LONGEST_NAME));
    SkNativeCall call = {.native = effect ? find_native(effect->name) : NULL,
                         .user = client->world};
    sk_take_tuple(reader, &call.arguments, sk_client_ids_in(client));
    reader->failed |= !call.native;
    if (!effect || !call.native || reader->failed ||
        !sk_native_accepts(call.native, sk_world_scene(client->world), &call.arguments))
        return;
    SkCell *first = call.arguments.cells;
    bool names_file = effect->may_name_file && first->kind == SK_CELL_TEXT;
    char *path = names_file ? admit(client, first->text) : NULL;
    if (path)
        first->text = path;
    sk_world_request_assets(client->world);
    if (path || !names_file)
        call.native->run(&call);
    SK_RELEASE(&call.results);
    free(path);
}

/* Players and scripts. */

static void read_peer(SkClient *client, SkReader *reader)
{
    SkNetwork *network = client->network;
    uint32_t number = sk_take_count(reader, UINT32_MAX);
    const char *name = sk_take_text(reader, SK_MAX_PEER_NAME);
    SkId actor = take_id(client, reader);
    uint32_t ping = sk_take_count(reader, UINT32_MAX);
    SkPeer *peer = sk_peer_find(network, number);
    /* Those who have left are listed for a step more. */
    reader->failed |= !number || (!peer && network->peers.count >= 16 * (size_t)SK_MAX_PLAYERS);
    if (reader->failed)
        return;
    if (!peer) {
        peer = sk_peer_add(network, number, name);
        if (!client->is_welcoming)
            sk_network_announce(network, "%s has joined", peer->name);
    }
    bool is_actor = sk_scene_data(sk_world_scene(client->world), actor, &sk_actor_target);
    peer->actor = is_actor ? actor : SK_NO_ID;
    peer->ping = ping;
}

static void read_peer_left(SkClient *client, SkReader *reader)
{
    SkPeer *peer = sk_peer_find(client->network, sk_take_count(reader, UINT32_MAX));
    if (!peer || peer->has_left)
        return;
    peer->has_left = true;
    sk_network_announce(client->network, "%s has left", peer->name);
}

static void read_value(SkClient *client, SkReader *reader)
{
    SkTuple entry;
    sk_take_tuple(reader, &entry, sk_client_ids_in(client));
    if (!reader->failed)
        sk_values_set(&client->network->values, &entry, NULL);
}

static void read_message(SkClient *client, SkReader *reader)
{
    SkTuple message;
    sk_take_tuple(reader, &message, sk_client_ids_in(client));
    reader->failed |= message.cells[0].kind != SK_CELL_TEXT;
    if (!reader->failed)
        sk_network_post(client->network, SK_ON_SERVER_MESSAGE, &message);
}

static void read_chat(SkClient *client, SkReader *reader)
{
    uint32_t peer = sk_take_count(reader, UINT32_MAX);
    sk_network_hear_chat(client->network, peer, sk_take_text(reader, SK_MAX_CHAT));
}

static const struct {
    void (*read)(SkClient *client, SkReader *reader);
    bool needs_files;
} readers[SK_NEWS_COUNT] = {
    [SK_NEWS_WELCOME] = {read_welcome, false},
    [SK_NEWS_SCENE] = {read_scene, false},
    [SK_NEWS_CREATE] = {read_create, false},
    [SK_NEWS_DELETE] = {read_delete, false},
    [SK_NEWS_SET] = {read_set, false},
    [SK_NEWS_MOVE] = {read_move, false},
    [SK_NEWS_KEY] = {read_key, false},
    [SK_NEWS_CLIP] = {read_clip, true},
    [SK_NEWS_CLIP_PROGRESS] = {read_clip_progress, true},
    [SK_NEWS_MESH_PROGRESS] = {read_mesh_progress, true},
    [SK_NEWS_EFFECT] = {read_effect, true},
    [SK_NEWS_PEER] = {read_peer, false},
    [SK_NEWS_PEER_LEFT] = {read_peer_left, false},
    [SK_NEWS_VALUE] = {read_value, false},
    [SK_NEWS_MESSAGE] = {read_message, false},
    [SK_NEWS_CHAT] = {read_chat, false},
};

bool sk_client_apply_batch(SkClient *client, SkReader *reader)
{
    client->is_applying = true;
    client->is_welcoming = client->state != SK_CLIENT_PLAYING;
    while (reader->left && !reader->failed) {
        uint32_t news = sk_take_count(reader, SK_NEWS_COUNT - 1);
        reader->failed |= (news == SK_NEWS_WELCOME) == (client->state == SK_CLIENT_PLAYING);
        if (reader->failed)
            break;
        if (readers[news].needs_files)
            load_new_scene(client);
        readers[news].read(client, reader);
    }
    load_new_scene(client);
    client->is_applying = false;
    return !reader->failed;
}
