/* Snapshots. Each client gets a fixed number of bytes in a tick, filled with the movers that it has
 * gone without for the longest, the near ones counting for more. */
#include "game/network/server.h"

#define NEAR_METRES 15.0F /* At which a mover is half as urgent as at none. */
/* The share of its urgency that a mover keeps while its last state is probably on its way. */
#define REPEAT_SHARE 0.2F

enum {
    /* With the headers of IP, UDP and ENet, 30 of these are 28 KB. */
    TICK_BYTES = 880,
    LEAST_SNAPSHOT_BYTES = 300,
    BATCH_HEADER_BYTES = 8,
    TICKS_TO_COME_TO_REST = 30,
};

SkServerSlot *sk_server_slot(SkServer *server, SkId id)
{
    if (id.index >= server->slots.count)
        SK_RESIZE(&server->slots, id.index + 1);
    return &server->slots.items[id.index];
}

SkMover *sk_server_mover(SkServer *server, SkId node)
{
    if (!sk_scene_node(server->shared, node))
        return NULL;
    SkServerSlot *slot = sk_server_slot(server, node);
    if (slot->mover)
        return &server->movers.items[slot->mover - 1];
    if (server->free_movers.count) {
        slot->mover = server->free_movers.items[--server->free_movers.count];
    } else if (server->movers.count < SK_MAX_MOVERS) {
        SK_RESIZE(&server->movers, server->movers.count + 1);
        slot->mover = (uint32_t)server->movers.count;
    } else {
        return NULL;
    }
    /* The history stays: clients hold it too, and the next state may be written against it. */
    SkMover *mover = &server->movers.items[slot->mover - 1];
    mover->node = node;
    mover->born = server->tick + 1;
    mover->jumps = 0;
    return mover;
}

void sk_server_drop_mover(SkServer *server, SkId node)
{
    SkServerSlot *slot = sk_server_slot(server, node);
    if (slot->mover) {
        server->movers.items[slot->mover - 1].node = SK_NO_ID;
        SK_PUSH(&server->free_movers, slot->mover);
    }
    *slot = (SkServerSlot){0};
}

static void sample(SkServer *server, SkMover *mover)
{
    SkTransform pose = sk_world_local_pose(server->world, mover->node);
    SkMotionSample now = {mover->node, pose.position, pose.rotation, .jumps = mover->jumps};
    now.has_signs = sk_actor_read_signs(server->world, mover->node, &now.signs);
    now.is_resting = glms_vec3_distance2(now.position, mover->last.position) < 1e-8F &&
                     fabsf(glms_quat_dot(now.rotation, mover->last.rotation)) > 1 - 1e-6F;
    mover->last = now;
    mover->place = glms_vec3(sk_world_matrix(server->world, mover->node).col[3]);

    SkNetState state = sk_sample_pack(&now);
    const SkNetState *before = sk_history_at(&mover->history, server->tick - 1);
    if (!before || memcmp(before, &state, sizeof state) != 0)
        mover->changed = server->tick;
    sk_history_put(&mover->history, server->tick, &state);
}

void sk_server_sample(SkServer *server)
{
    sk_world_settle(server->world);
    for (size_t i = 0; i < server->movers.count; i++) {
        if (!sk_id_is_none(server->movers.items[i].node))
            sample(server, &server->movers.items[i]);
    }
}

/* Where a client looks from. */
typedef struct Outlook {
    SkId actor, vehicle;
    vec3s place;
    float range;
} Outlook;

static Outlook outlook_of(const SkServer *server, const SkSeat *seat)
{
    SkId id = sk_peer_find(server->network, seat->peer)->actor;
    const SkActor *actor = sk_scene_data(sk_world_scene(server->world), id, &sk_actor_target);
    if (!actor)
        return (Outlook){.range = INFINITY};
    return (Outlook){id, sk_actor_vehicle(server->world, id),
                     glms_vec3(sk_world_matrix(server->world, id).col[3]),
                     actor->network_range > 0 ? actor->network_range : INFINITY};
}

/* What one tick adds to a mover's urgency. */
static float weigh(const SkServer *server, const Outlook *outlook, const SkMover *mover,
                   const SkSighting *sighting)
{
    if (sk_id_is_none(outlook->actor))
        return 1;
    if (sk_id_equal(mover->node, outlook->actor) || sk_id_equal(mover->node, outlook->vehicle))
        return 1000;
    /* One that the client shows nearby must be seen to go, wherever it is now. */
    float distance = fminf(glms_vec3_distance(mover->place, outlook->place),
                           glms_vec3_distance(sighting->place, outlook->place));
    bool is_new = sighting->known < mover->born;
    bool has_stopped = server->tick - mover->changed > TICKS_TO_COME_TO_REST;
    if (distance > outlook->range && !is_new && !has_stopped)
        return 0;
    return NEAR_METRES / (NEAR_METRES + fminf(distance, 20 * NEAR_METRES));
}

static int compare_candidates(const void *first, const void *second)
{
    const SkCandidate *a = first, *b = second;
    if (a->urgency != b->urgency)
        return a->urgency > b->urgency ? -1 : 1;
    return (a->mover > b->mover) - (a->mover < b->mover);
}

static void find_candidates(SkServer *server, SkSeat *seat, const Outlook *outlook)
{
    SK_RESIZE(&seat->sightings, server->movers.count);
    server->candidates.count = 0;
    for (uint32_t i = 0; i < server->movers.count; i++) {
        const SkMover *mover = &server->movers.items[i];
        SkSighting *sighting = &seat->sightings.items[i];
        uint32_t arrived = sk_tick_sets_meet(sighting->sent, seat->received);
        sighting->known = arrived > sighting->known ? arrived : sighting->known;
        if (sk_id_is_none(mover->node) || sighting->known >= mover->changed)
            continue;
        float weight = weigh(server, outlook, mover, sighting);
        sighting->urgency += weight * (sighting->sent.newest >= mover->changed ? REPEAT_SHARE : 1);
        if (weight > 0)
            SK_PUSH(&server->candidates, (SkCandidate){sighting->urgency, i});
    }
    if (server->candidates.count > 1)
        qsort(server->candidates.items, server->candidates.count, sizeof(SkCandidate),
              compare_candidates);
}

void sk_server_send_snapshot(SkServer *server, SkSeat *seat, size_t spent)
{
    Outlook outlook = outlook_of(server, seat);
    SkText *out = &server->packet;
    sk_text_truncate(out, 0);
    sk_put_u8(out, SK_PACKET_SNAPSHOT);
    sk_put_count(out, server->tick);
    sk_put_count(out, seat->inputs.used);
    SkStride stride;
    bool walks = sk_actor_read_stride(server->world, outlook.actor, &stride);
    sk_put_id(out, walks ? outlook.actor : SK_NO_ID, SK_SAME_IDS);
    if (walks)
        sk_put_stride(out, &stride, SK_SAME_IDS);

    spent += spent ? BATCH_HEADER_BYTES : 0;
    size_t room =
        spent < TICK_BYTES - LEAST_SNAPSHOT_BYTES ? TICK_BYTES - spent : LEAST_SNAPSHOT_BYTES;
    find_candidates(server, seat, &outlook);
    for (size_t i = 0; i < server->candidates.count; i++) {
        uint32_t index = server->candidates.items[i].mover;
        SkSighting *sighting = &seat->sightings.items[index];
        size_t before = out->length;
        sk_put_count(out, index);
        sk_put_state(out, &server->movers.items[index].history, server->tick, sighting->known);
        if (out->length > room) {
            sk_text_truncate(out, before);
            break;
        }
        sk_tick_set_add(&sighting->sent, server->tick);
        sighting->urgency = 0;
        sighting->place = server->movers.items[index].place;
    }
    sk_transport_send(server->transport, seat->link->index, SK_CHANNEL_UNRELIABLE, out->data,
                      out->length);
}
