/* The scripts' calls on the network. Offline they act as on a host with one player. */
#include "game/network/session.h"

enum {
    INSTRUCTIONS_PER_MESSAGE = 100,
    INSTRUCTIONS_PER_SOCKET = SK_SCRIPT_BUDGET / 10,
};

static SkNetwork *network_of(const SkNativeCall *call)
{
    return sk_network_of(call->user);
}

/* 0 for what can be no peer's number. */
static uint32_t arg_peer_number(const SkNativeCall *call, int index)
{
    const SkCell *cell = &call->arguments.cells[index];
    bool is_valid = cell->kind == SK_CELL_NUMBER && cell->number >= 1 && cell->number <= UINT32_MAX;
    return is_valid ? (uint32_t)cell->number : 0;
}

static SkPeer *arg_peer(const SkNativeCall *call)
{
    return sk_peer_find(network_of(call), arg_peer_number(call, 0));
}

static int arg_whole(const SkNativeCall *call, int index, int fallback)
{
    return sk_arg_is_given(call, index) ? (int)glm_clamp(sk_arg_number(call, index), -1, 1e6F)
                                        : fallback;
}

static bool check_is_server(SkNativeCall *call)
{
    return sk_world_role(call->user) != SK_WORLD_CLIENT ||
           sk_fail(&call->err, "only the server can do this");
}

/* Coming and going. */

static bool may_go_online(SkNativeCall *call)
{
    call->cost = INSTRUCTIONS_PER_SOCKET;
    if (sk_world_role(call->user) == SK_WORLD_SERVER)
        return sk_fail(&call->err, "this is a dedicated server");
    return network_of(call)->is_allowed ||
           sk_fail(&call->err, "the network is off unless the game is being played");
}

static bool give_outcome(SkNativeCall *call, bool ok)
{
    return sk_give_flag(call, ok) && (ok || sk_give_text(call, call->err.message));
}

static bool host(SkNativeCall *call)
{
    SkHostDef def = {.port = arg_whole(call, 0, SK_DEFAULT_PORT),
                     .password = sk_arg_text(call, 1),
                     .max_players = arg_whole(call, 2, 0),
                     .address = sk_arg_text(call, 3),
                     .stand_ins = network_of(call)->stand_ins};
    return give_outcome(call, may_go_online(call) && sk_network_host(call->user, &def, &call->err));
}

static bool join(SkNativeCall *call)
{
    SkJoinDef def = {.server = sk_arg_text(call, 0),
                     .password = sk_arg_text(call, 1),
                     .stand_ins = network_of(call)->stand_ins};
    return give_outcome(call, may_go_online(call) && sk_network_join(call->user, &def, &call->err));
}

static bool leave(SkNativeCall *call)
{
    if (sk_world_role(call->user) != SK_WORLD_SERVER)
        sk_network_leave(call->user);
    return true;
}

static bool tell_status(SkNativeCall *call)
{
    static const char *const names[] = {[SK_NET_OFFLINE] = "offline",
                                        [SK_NET_HOSTING] = "hosting",
                                        [SK_NET_CONNECTING] = "connecting",
                                        [SK_NET_JOINED] = "joined"};
    const char *reason = sk_network_reason(call->user);
    return sk_give_text(call, names[sk_network_status(call->user)]) &&
           (!reason || sk_give_text(call, reason));
}

static bool tell_is_server(SkNativeCall *call)
{
    return sk_give_flag(call, sk_world_role(call->user) != SK_WORLD_CLIENT);
}

/* Players. */

static bool give_peer(SkNativeCall *call, uint32_t peer)
{
    return peer ? sk_give_number(call, peer) : sk_give_id(call, SK_NO_ID);
}

static bool set_name(SkNativeCall *call)
{
    sk_network_set_name(call->user, sk_arg_text(call, 0));
    return true;
}

static bool tell_local_peer(SkNativeCall *call)
{
    return give_peer(call, network_of(call)->local_peer);
}

static bool list_peers(SkNativeCall *call)
{
    const SkNetwork *network = network_of(call);
    for (size_t i = 0; i < network->peers.count; i++) {
        if (!network->peers.items[i].has_left)
            sk_give_number(call, network->peers.items[i].number);
    }
    return true;
}

static bool tell_name(SkNativeCall *call)
{
    const SkPeer *peer = arg_peer(call);
    return peer ? sk_give_text(call, peer->name) : sk_give_id(call, SK_NO_ID);
}

static bool tell_ping(SkNativeCall *call)
{
    const SkPeer *peer = arg_peer(call);
    return sk_give_number(call, peer ? peer->ping : 0);
}

static bool tell_actor(SkNativeCall *call)
{
    const SkPeer *peer = arg_peer(call);
    return sk_give_id(call, peer ? sk_peer_actor(network_of(call), peer) : SK_NO_ID);
}

static bool tell_peer_of(SkNativeCall *call)
{
    const SkPeer *peer = sk_peer_of_actor(network_of(call), sk_arg_id(call, 0));
    return give_peer(call, peer ? peer->number : 0);
}

static bool set_actor(SkNativeCall *call)
{
    SkPeer *peer = arg_peer(call);
    return check_is_server(call) &&
           sk_give_flag(call,
                        peer && sk_peer_give_actor(network_of(call), peer, sk_arg_id(call, 1)));
}

static bool kick(SkNativeCall *call)
{
    SkServer *server = network_of(call)->server;
    return check_is_server(call) &&
           sk_give_flag(call, server && sk_server_kick(server, arg_peer_number(call, 0),
                                                       sk_arg_text(call, 1)));
}

/* Messages and values. */

/* At the most, whatever the ids are on the wire. */
static size_t size_on_wire(const SkTuple *tuple)
{
    size_t size = 2;
    for (int i = 0; i < tuple->count; i++)
        size += tuple->cells[i].kind == SK_CELL_TEXT ? strlen(tuple->cells[i].text) + 2 : 11;
    return size;
}

static bool send_to_server(SkNativeCall *call)
{
    SkNetwork *network = network_of(call);
    const SkTuple *message = &call->arguments;
    call->cost = INSTRUCTIONS_PER_MESSAGE;
    if (message->count == SK_MAX_CELLS || size_on_wire(message) > SK_LARGEST_REQUEST)
        return sk_fail(&call->err,
                       "a message to the server holds at most %d values and 1,000 bytes",
                       SK_MAX_CELLS - 2);
    if (!sk_tuple_can_travel(message, &call->err))
        return false;
    if (sk_world_role(call->user) == SK_WORLD_CLIENT)
        return sk_give_flag(call,
                            network->client && sk_client_send_message(network->client, message));
    sk_network_post_from_peer(network, network->local_peer, message);
    return sk_give_flag(call, true);
}

static bool send_to_peer(SkNativeCall *call)
{
    SkNetwork *network = network_of(call);
    if (!check_is_server(call) || !sk_tuple_can_travel(&call->arguments, &call->err))
        return false;
    SkTuple message = {.count = call->arguments.count - 1};
    memcpy(message.cells, call->arguments.cells + 1, (size_t)message.count * sizeof(SkCell));
    call->cost = INSTRUCTIONS_PER_MESSAGE + (int64_t)size_on_wire(&message);
    uint32_t peer = arg_peer_number(call, 0);
    if (!peer && sk_arg_is_given(call, 0))
        return true;
    if (network->server)
        sk_server_tell_tuple(network->server, peer, SK_NEWS_MESSAGE, &message);
    if (network->local_peer && (!peer || peer == network->local_peer))
        sk_network_post(network, SK_ON_SERVER_MESSAGE, &message);
    return true;
}

static bool share(SkNativeCall *call)
{
    SkNetwork *network = network_of(call);
    SkTuple entry = call->arguments;
    entry.count = 3;
    if (!check_is_server(call) || !sk_tuple_can_travel(&entry, &call->err))
        return false;
    /* Nothing would ever take away the value of a peer who has gone. */
    if (arg_peer_number(call, 0) && !arg_peer(call))
        return true;
    SkShareResult result = sk_values_set(&network->values, &entry, &call->err);
    if (result == SK_SHARE_CHANGED && network->server)
        sk_server_tell_tuple(network->server, 0, SK_NEWS_VALUE, &entry);
    return result != SK_SHARE_REFUSED;
}

static bool tell_shared(SkNativeCall *call)
{
    const SkCell *cells = call->arguments.cells;
    SkCell value = sk_values_get(&network_of(call)->values, cells[0], sk_arg_text(call, 1));
    SK_PUSH(&call->results, value.kind == SK_CELL_NIL ? cells[2] : value);
    return true;
}

static bool chat(SkNativeCall *call)
{
    call->cost = INSTRUCTIONS_PER_MESSAGE * 100;
    sk_network_chat(call->user, sk_arg_text(call, 0));
    return true;
}

static bool talk(SkNativeCall *call)
{
    network_of(call)->voice.is_asked_for = call->arguments.cells[0].flag;
    return true;
}

#define OUTCOME "is_done:boolean reason?:string"

const SkNative sk_network_natives[] = {
    {"skHost", "port?:number password?:string max_players?:number address?:string", OUTCOME,
     "Lets others join this game. The address \"0.0.0.0\" opens it to other machines.",
     .run = host},
    {"skJoin", "address:string password?:string", OUTCOME,
     "Starts to join a server, whose scene will replace this one. Failing that, onDisconnect.",
     .run = join},
    {"skLeave", NULL, NULL, "Stops hosting, or leaves the server.", .run = leave},
    {"skNetStatus", NULL, "status:string reason?:string",
     "\"offline\", \"hosting\", \"connecting\" or \"joined\", and why the last game ended.",
     .run = tell_status},
    {"skIsServer", NULL, "is_server:boolean", "False only on a machine that has joined another.",
     .run = tell_is_server},
    {"skSetPeerName", "name:string", NULL, "Names the local player, before it hosts or joins.",
     .run = set_name},
    {"skLocalPeer", NULL, "peer?:integer", "Who plays on this machine.", .run = tell_local_peer},
    {"skPeers", NULL, "peers:integer[]", "The players, in the order of joining.",
     .run = list_peers},
    {"skPeerName", "peer:number", "name?:string", "No two players have the same.",
     .run = tell_name},
    {"skPeerPing", "peer:number", "milliseconds:integer", "To the server and back.",
     .run = tell_ping},
    {"skPeerActor", "peer:number", "actor?:actor", "What that player controls.", .run = tell_actor},
    {"skPeerOf", "actor?:actor", "peer?:integer", "Who controls the actor.", .run = tell_peer_of},
    {"skSetPeerActor", "peer:number actor?:actor", "is_done:boolean",
     "On the server: gives a player that actor, or none.", .run = set_actor},
    {"skKick", "peer:number reason?:string", "is_done:boolean",
     "On the server: puts a player out of the game.", .run = kick},
    {"skSendToServer", "message:string ...:any", "is_sent:boolean",
     "Calls onPeerMessage in the server scripts.", .run = send_to_server},
    {"skSendToPeer", "peer?:number message:string ...:any", NULL,
     "On the server: calls onServerMessage in the client scripts of one player, or of all.",
     .run = send_to_peer},
    {"skShare", "owner?:any name:string value?:any", NULL,
     "On the server: sets a value that every machine can read. The owner is a peer or a handle.",
     .run = share},
    {"skShared", "owner?:any name:string default?:any", "value:any",
     "A value from skShare, or the default.", .run = tell_shared},
    {"skChat", "text:string", NULL, "Says a line to every player.", .run = chat},
    {"skTalk", "is_on:boolean", NULL, "Keeps the microphone on, as holding voice_chat does.",
     .run = talk},
    {0},
};
