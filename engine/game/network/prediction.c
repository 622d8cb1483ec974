/* A client walks its own actor at once, and tells the server what it decided. When the server says
 * where some earlier input left the actor, the client walks the later ones again from there. */
#include "game/ai/nearby.h"
#include "game/input/input.h"
#include "game/network/client.h"

/* The first of the inputs that the server has yet to use, of the last `most`. */
static uint32_t first_unused(const SkClient *client, uint32_t most)
{
    uint32_t unused = client->newest_input - client->used_input;
    return client->newest_input - (unused < most ? unused : most) + 1;
}

void sk_client_reconcile(SkClient *client)
{
    const SkPeer *own = sk_peer_find(client->network, client->network->local_peer);
    SkId actor = own ? sk_peer_actor(client->network, own) : SK_NO_ID;
    if (!sk_id_equal(actor, sk_player_actor(client->world))) {
        sk_actor_keep_awake(client->world, actor, 1);
        sk_player_take_over(client->world, actor);
    }
    SkIdMap ids = sk_client_ids_in(client);
    if (sk_id_is_none(actor) || !sk_id_equal(ids.map(ids.user, client->strider), actor) ||
        !sk_actor_is_predicted(client->world, actor))
        return;
    client->strider = SK_NO_ID;
    SkStride stride = client->stride;
    stride.footing = ids.map(ids.user, stride.footing);
    if (sk_id_is_none(stride.footing) != sk_id_is_none(client->stride.footing))
        return;
    SkDecision decisions[SK_KEPT_INPUTS];
    size_t count = 0;
    for (uint32_t n = first_unused(client, SK_KEPT_INPUTS); n <= client->newest_input; n++)
        decisions[count++] = client->inputs[n % SK_KEPT_INPUTS].decision;
    sk_actor_replay(client->world, actor, &stride, decisions, count);
}

/* As the server will read it. */
static SkPeerInput gather_input(SkClient *client)
{
    SkWorld *world = client->world;
    SkPeerInput input = {.decision = sk_actor_decision(world, sk_player_actor(world))};
    for (size_t i = 0; sk_input_action_name(world, i) && input.action_count < SK_HELD_ACTIONS;
         i++) {
        float level = sk_input_value(world, sk_input_action_name(world, i)) * SK_FULL_LEVEL;
        if (level < 1)
            continue;
        input.actions[input.action_count].index = (uint8_t)i;
        input.actions[input.action_count++].level = (uint8_t)fminf(level, UINT8_MAX);
    }
    sk_text_truncate(&client->packet, 0);
    sk_put_input(&client->packet, &input);
    SkReader reader = sk_reader(client->packet.data, client->packet.length);
    return sk_take_input(&reader);
}

void sk_client_send_input(SkClient *client)
{
    if (client->state == SK_CLIENT_PLAYING) {
        SkPeerInput input = gather_input(client);
        client->inputs[++client->newest_input % SK_KEPT_INPUTS] = input;
    }
    uint32_t first = first_unused(client, SK_INPUTS_PER_PACKET);
    SkText *out = sk_client_begin_packet(client, SK_PACKET_INPUT);
    sk_put_count(out, client->received.newest);
    sk_put_u32(out, client->received.bits);
    sk_put_count(out, client->newest_input);
    sk_put_count(out, client->newest_input + 1 - first);
    for (uint32_t number = first; number <= client->newest_input; number++)
        sk_put_input(out, &client->inputs[number % SK_KEPT_INPUTS]);
    sk_client_send_packet(client, SK_CHANNEL_UNRELIABLE);
}
