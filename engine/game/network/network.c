/* Going online and offline, and the two ends of a step. */
#include "game/gui/chat.h"
#include "game/network/server.h"

#include <stdarg.h>

enum {
    STEPS_PER_PRUNING = 60
};

/* For the systems, and for questions that must cost a game with no network nothing. */
static SkNetwork *state_of(SkWorld *world)
{
    return sk_world_state(world, &sk_network_system);
}

SkNetwork *sk_network_of(SkWorld *world)
{
    SkNetwork *network = state_of(world);
    if (!network->world) {
        network->world = world;
        network->local_peer = 1;
        sk_peer_add(network, 1, *network->name ? network->name : "Player");
    }
    return network;
}

void sk_network_allow(SkWorld *world, const SkNetStandIns *stand_ins)
{
    state_of(world)->is_allowed = true;
    state_of(world)->stand_ins = stand_ins ? *stand_ins : (SkNetStandIns){0};
}

void sk_network_set_name(SkWorld *world, const char *name)
{
    SkNetwork *network = sk_network_of(world);
    sk_copy_plain_line(network->name, sizeof network->name, name);
    SkPeer *own = sk_peer_find(network, network->local_peer);
    if (own && *network->name && sk_world_role(world) == SK_WORLD_ALONE)
        memcpy(own->name, network->name, sizeof own->name);
}

void sk_network_announce(SkNetwork *network, const char *format, ...)
{
    SkText line = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&line, format, arguments);
    va_end(arguments);
    sk_log(sk_world_log(network->world), SK_NOTE, SK_LOG_NET, "%s", line.data);
    if (sk_world_role(network->world) != SK_WORLD_SERVER)
        sk_chat_add_line(network->world, line.data);
    sk_text_release(&line);
}

/* Coming and going. */

/* The local player is the only one from now on. */
static void list_only_local_peer(SkNetwork *network, bool plays_here)
{
    network->peers.count = 0;
    network->local_peer = plays_here;
    if (plays_here)
        sk_peer_add(network, 1, *network->name ? network->name : "Player");
}

static void go_alone(SkNetwork *network)
{
    if (sk_world_role(network->world) == SK_WORLD_CLIENT) {
        list_only_local_peer(network, true);
        sk_values_release(&network->values);
    }
    sk_world_set_role(network->world, SK_WORLD_ALONE);
    sk_world_set_follower(network->world, (SkWorldFollower){0});
}

static void close_sockets(SkNetwork *network)
{
    sk_server_destroy(network->server);
    sk_client_destroy(network->client);
    network->server = NULL;
    network->client = NULL;
}

void sk_network_leave(SkWorld *world)
{
    SkNetwork *network = sk_network_of(world);
    for (size_t i = 0; network->server && i < network->peers.count; i++)
        network->peers.items[i].has_left |= network->peers.items[i].number != network->local_peer;
    if (network->server)
        go_alone(network);
    close_sockets(network);
    *network->reason.message = '\0';
}

/* A client that goes to a scene of its own choosing has left the game. */
static void note_scene_change(void *user)
{
    SkNetwork *network = user;
    if (network->client && sk_client_is_applying(network->client))
        return;
    if (network->client && sk_client_has_joined(network->client))
        close_sockets(network);
    go_alone(network);
}

void sk_network_become_client(SkNetwork *network)
{
    sk_world_set_role(network->world, SK_WORLD_CLIENT);
    sk_world_set_follower(network->world,
                          (SkWorldFollower){.changes_scene = note_scene_change, .user = network});
}

static bool check_password(const char *password, SkError *err)
{
    return !password || (strlen(password) <= SK_MAX_PASSWORD && sk_string_is_utf8(password)) ||
           sk_fail(err, "a password must be text of at most %d bytes", SK_MAX_PASSWORD);
}

static bool fail_to_start(SkNetwork *network, SkError *err)
{
    return sk_fail(err, "%s", network->reason.message);
}

bool sk_network_host(SkWorld *world, const SkHostDef *def, SkError *err)
{
    SkNetwork *network = sk_network_of(world);
    sk_network_leave(world);
    if (check_password(def->password, &network->reason))
        network->server = sk_server_create(network, def, &network->reason);
    if (!network->server)
        return fail_to_start(network, err);
    for (size_t i = 0; i < network->peers.count; i++) {
        SkPeer *peer = &network->peers.items[i];
        peer->is_mourned = peer->has_left;
    }
    sk_peers_bury(network);
    go_alone(network);
    list_only_local_peer(network, !def->is_dedicated);
    sk_world_set_role(world, def->is_dedicated ? SK_WORLD_SERVER : SK_WORLD_HOST);
    sk_world_shift_time(world, 0);
    if (def->is_dedicated)
        sk_player_take_over(world, SK_NO_ID);
    sk_server_follow(network->server);
    sk_network_announce(network, "listening on %s",
                        sk_net_address_text(sk_transport_address(network->server->transport)).text);
    return true;
}

bool sk_network_join(SkWorld *world, const SkJoinDef *def, SkError *err)
{
    SkNetwork *network = sk_network_of(world);
    sk_network_leave(world);
    if (check_password(def->password, &network->reason))
        network->client = sk_client_create(network, def, &network->reason);
    if (network->client && def->waits_as_client)
        sk_network_become_client(network);
    return network->client || fail_to_start(network, err);
}

SkNetStatus sk_network_status(SkWorld *world)
{
    const SkNetwork *network = state_of(world);
    if (network->client)
        return sk_client_has_joined(network->client) ? SK_NET_JOINED : SK_NET_CONNECTING;
    return network->server ? SK_NET_HOSTING : SK_NET_OFFLINE;
}

const char *sk_network_reason(SkWorld *world)
{
    const char *reason = state_of(world)->reason.message;
    return *reason ? reason : NULL;
}

const SkTransport *sk_network_transport(SkWorld *world)
{
    const SkNetwork *network = state_of(world);
    if (network->client)
        return sk_client_transport(network->client);
    return network->server ? network->server->transport : NULL;
}

/* Chat. */

void sk_network_hear_chat(SkNetwork *network, uint32_t peer, const char *text)
{
    char line[SK_MAX_CHAT + 1];
    sk_copy_plain_line(line, sizeof line, text);
    if (!*line)
        return;
    if (network->server)
        sk_server_tell_chat(network->server, peer, line);
    const SkPeer *talker = sk_peer_find(network, peer);
    sk_network_announce(network, "<%s> %s", talker ? talker->name : "server", line);
    sk_network_post(
        network, SK_ON_CHAT,
        &(SkTuple){{{SK_CELL_NUMBER, .number = peer}, {SK_CELL_TEXT, .text = line}}, 2});
}

void sk_network_chat(SkWorld *world, const char *text)
{
    SkNetwork *network = sk_network_of(world);
    if (network->client)
        sk_client_send_chat(network->client, text);
    else
        sk_network_hear_chat(network, network->local_peer, text);
}

static void attend_to_chat(SkWorld *world)
{
    const char *line = sk_chat_take_line(world);
    if (line)
        sk_network_chat(world, line);
    else if (sk_input_was_pressed(world, "text_chat"))
        sk_chat_open(world, "Say to everybody");
}

/* For scripts. */

void sk_network_post(SkNetwork *network, SkHandler handler, const SkTuple *arguments)
{
    sk_put_count(&network->posted, handler);
    sk_put_tuple(&network->posted, arguments, SK_SAME_IDS);
}

void sk_network_post_from_peer(SkNetwork *network, uint32_t peer, const SkTuple *message)
{
    SkTuple arguments = {{{SK_CELL_NUMBER, .number = peer}}, message->count + 1};
    memcpy(arguments.cells + 1, message->cells, (size_t)message->count * sizeof(SkCell));
    sk_network_post(network, SK_ON_PEER_MESSAGE, &arguments);
}

SkReader sk_network_mail(SkWorld *world)
{
    const SkText *mail = &state_of(world)->mail;
    return sk_reader(mail->data, mail->length);
}

bool sk_network_next_letter(SkReader *mail, SkNetLetter *letter)
{
    if (!mail->left)
        return false;
    letter->handler = (SkHandler)sk_take_count(mail, SK_HANDLER_COUNT - 1);
    sk_take_tuple(mail, &letter->arguments, SK_SAME_IDS);
    return !mail->failed;
}

const SkPeer *sk_network_newcomer(SkWorld *world, uint64_t arrival)
{
    const SkNetwork *network = state_of(world);
    bool is_online = network->server || (network->client && sk_client_has_joined(network->client));
    for (size_t i = 0; is_online && network->arrivals > arrival && i < network->peers.count; i++) {
        if (network->peers.items[i].arrival > arrival)
            return &network->peers.items[i];
    }
    return NULL;
}

static SkServer *server_to_tell(SkWorld *world)
{
    return sk_world_role(world) == SK_WORLD_ALONE || sk_world_acts_locally(world)
               ? NULL
               : state_of(world)->server;
}

void sk_network_repeat(SkWorld *world, const char *call, const SkTuple *arguments, const char *file)
{
    SkServer *server = server_to_tell(world);
    const SkEffectCall *effect = server ? sk_effect_call(call) : NULL;
    if (effect)
        sk_server_tell_effect(server, effect, *arguments, file);
}

void sk_network_repeat_clip(SkWorld *world, const SkClipRequest *request)
{
    SkServer *server = server_to_tell(world);
    if (server)
        sk_server_tell_clip(server, request);
}

bool sk_network_action(SkWorld *world, SkId self, const char *action, SkInputLevel *level)
{
    SkServer *server = server_to_tell(world);
    const SkPeer *peer = NULL;
    for (SkId id = self; server && !peer && !sk_id_is_none(id);
         id = sk_scene_parent(sk_world_scene(world), id)) {
        SkId driver = sk_actor_driver(world, id);
        peer = sk_peer_of_actor(server->network, sk_id_is_none(driver) ? id : driver);
    }
    const SkSeat *seat = peer ? sk_server_seat(server, peer->number) : NULL;
    for (size_t i = 0; seat && sk_input_action_name(world, i); i++) {
        if (sk_equal(sk_input_action_name(world, i), action)) {
            *level = sk_inputs_action(&seat->inputs, i);
            return true;
        }
    }
    return false;
}

/* The systems. */

static void take_in(SkWorld *world)
{
    SkNetwork *network = state_of(world);
    if (!network->world)
        return;
    if (network->server)
        sk_server_take_in(network->server);
    if (network->client && !sk_client_take_in(network->client, &network->reason)) {
        close_sockets(network);
        if (sk_world_role(world) == SK_WORLD_CLIENT)
            sk_chat_add_line(world, network->reason.message);
        sk_network_post(network, SK_ON_DISCONNECT,
                        &(SkTuple){{{SK_CELL_TEXT, .text = network->reason.message}}, 1});
    }
    if (sk_world_role(world) != SK_WORLD_ALONE)
        attend_to_chat(world);
    sk_peers_mourn(network);
    SkText read = network->mail;
    network->mail = network->posted;
    network->posted = read;
    sk_text_truncate(&network->posted, 0);
}

static void send(SkWorld *world)
{
    SkNetwork *network = state_of(world);
    if (!network->world)
        return;
    sk_peers_bury(network);
    sk_voice_step(network);
    if (sk_world_step_count(world) % STEPS_PER_PRUNING == 0)
        sk_values_prune(&network->values, sk_world_scene(world));
    if (network->server)
        sk_server_send(network->server);
    if (network->client)
        sk_client_send(network->client);
}

static void release_state(void *state)
{
    SkNetwork *network = state;
    if (!network->world)
        return;
    close_sockets(network);
    sk_world_set_role(network->world, SK_WORLD_ALONE);
    sk_world_set_follower(network->world, (SkWorldFollower){0});
    sk_world_shift_time(network->world, 0);
    SK_RELEASE(&network->peers);
    sk_values_release(&network->values);
    sk_voice_release(&network->voice);
    sk_text_release(&network->mail);
    sk_text_release(&network->posted);
    *network->reason.message = '\0';
    network->world = NULL;
}

static void restart(SkWorld *world)
{
    sk_voice_silence(state_of(world));
    release_state(state_of(world));
}

const SkSystem sk_net_intake_system = {
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .subsystem = SK_LOG_NET,
    .step = take_in,
};

const SkSystem sk_network_system = {
    .state_size = sizeof(SkNetwork),
    .phase = SK_PHASE_AUDIO,
    .is_simulation = true,
    .subsystem = SK_LOG_NET,
    .release_state = release_state,
    .step = send,
    .restart = restart,
};
