/* The players of a game, as the server and each client list them. */
#include "game/ai/nearby.h"
#include "game/network/session.h"

SkPeer *sk_peer_find(const SkNetwork *network, uint32_t number)
{
    for (size_t i = 0; i < network->peers.count; i++) {
        if (network->peers.items[i].number == number)
            return &network->peers.items[i];
    }
    return NULL;
}

SkPeer *sk_peer_add(SkNetwork *network, uint32_t number, const char *name)
{
    bool is_online = network->server || network->client;
    SK_PUSH(&network->peers,
            (SkPeer){.number = number, .arrival = is_online ? ++network->arrivals : 0});
    SkPeer *peer = &SK_LAST(&network->peers);
    sk_copy_plain_line(peer->name, sizeof peer->name, name);
    return peer;
}

SkId sk_peer_actor(const SkNetwork *network, const SkPeer *peer)
{
    if (peer->number == network->local_peer && sk_world_role(network->world) != SK_WORLD_CLIENT)
        return sk_player_actor(network->world);
    return sk_scene_has(sk_world_scene(network->world), peer->actor) ? peer->actor : SK_NO_ID;
}

SkPeer *sk_peer_of_actor(const SkNetwork *network, SkId actor)
{
    for (size_t i = 0; !sk_id_is_none(actor) && i < network->peers.count; i++) {
        if (sk_id_equal(sk_peer_actor(network, &network->peers.items[i]), actor))
            return &network->peers.items[i];
    }
    return NULL;
}

bool sk_peer_give_actor(SkNetwork *network, SkPeer *peer, SkId actor)
{
    SkPeer *holder = sk_peer_of_actor(network, actor);
    if (holder == peer)
        return true;
    if (holder)
        sk_peer_give_actor(network, holder, SK_NO_ID);
    sk_actor_keep_awake(network->world, actor, 1);
    if (peer->number == network->local_peer)
        return sk_player_take_over(network->world, actor);
    sk_actor_set_remote(network->world, peer->actor, false);
    sk_actor_set_remote(network->world, actor, true);
    peer->actor = actor;
    return true;
}

void sk_peers_mourn(SkNetwork *network)
{
    for (size_t i = 0; i < network->peers.count; i++) {
        SkPeer *peer = &network->peers.items[i];
        peer->is_mourned = peer->has_left;
        if (peer->has_left)
            sk_network_post(network, SK_ON_PEER_LEAVE,
                            &(SkTuple){{{SK_CELL_NUMBER, .number = peer->number}}, 1});
    }
}

void sk_peers_bury(SkNetwork *network)
{
    for (size_t i = network->peers.count; i-- > 0;) {
        const SkPeer *peer = &network->peers.items[i];
        if (!peer->is_mourned)
            continue;
        sk_actor_set_remote(network->world, peer->actor, false);
        if (sk_scene_has(sk_world_scene(network->world), peer->made_for_it))
            sk_scene_delete(sk_world_scene(network->world), peer->made_for_it, NULL);
        sk_values_drop_peer(&network->values, peer->number);
        SK_REMOVE(&network->peers, i);
    }
}
