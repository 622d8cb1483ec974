/* Shows what the server moves, between the two snapshots around a moment a little in the past. */
#include "anim/channel.h"
#include "game/ai/nearby.h"
#include "game/network/client.h"
#include "game/physics/bodies.h"

/* Steps. It leaves room for a snapshot that is lost or late. */
#define DELAY 5.0
#define LONGEST_DRIFT 20.0  /* Steps by which the moment shown may be out before it leaps. */
#define DRIFT_MENDED 0.05   /* The share of that, for each snapshot. */
#define LONGEST_GUESS 5.0F  /* Ticks for which a mover goes on as it went, with no news. */
#define LONGEST_STRIDE 5.0F /* Metres in a tick. Going further is a jump. */

void sk_client_read_snapshot(SkClient *client, SkReader *reader)
{
    uint32_t tick = sk_take_count(reader, INT32_MAX);
    uint32_t used_input = sk_take_count(reader, client->newest_input);
    SkId strider = sk_take_id(reader, SK_SAME_IDS);
    SkStride stride = sk_id_is_none(strider) ? (SkStride){0} : sk_take_stride(reader, SK_SAME_IDS);
    if (reader->failed || !tick)
        return;
    while (reader->left) {
        uint32_t index = sk_take_count(reader, SK_MAX_MOVERS - 1);
        if (index >= client->tracks.count)
            SK_RESIZE(&client->tracks, index + 1);
        SkTrack *track = &client->tracks.items[index];
        if (!sk_take_state(reader, &track->history, tick))
            return;
        track->is_settled = false;
    }
    if (tick > client->received.newest) {
        client->has_new_tick = true;
        client->used_input = used_input;
        client->strider = strider;
        client->stride = stride;
    }
    sk_tick_set_add(&client->received, tick);
}

void sk_client_keep_time(SkClient *client)
{
    client->shown++;
    if (client->has_new_tick) {
        double drift = (double)client->received.newest * SK_STEPS_PER_TICK - DELAY - client->shown;
        client->shown += fabs(drift) > LONGEST_DRIFT ? drift : drift * DRIFT_MENDED;
    }
    client->has_new_tick = false;
    /* Curves then stand where the server had them. The world's clock is about to move on. */
    if (sk_world_role(client->world) == SK_WORLD_CLIENT && client->received.newest)
        sk_world_shift_time(client->world, fmax(client->shown, 0) - 1 -
                                               (double)sk_world_step_count(client->world));
}

/* The ticks of a history's states around a moment; 0 for none. */
typedef struct Around {
    uint32_t earlier, before, after, newest;
} Around;

static Around find_around(const SkStateHistory *history, double moment)
{
    Around around = {0};
    for (int i = 0; i < SK_KEPT_TICKS; i++) {
        uint32_t tick = history->ticks[i];
        around.newest = tick > around.newest ? tick : around.newest;
        if (tick > moment) {
            around.after = !around.after || tick < around.after ? tick : around.after;
        } else if (tick > around.before) {
            around.earlier = around.before;
            around.before = tick;
        } else if (tick > around.earlier) {
            around.earlier = tick;
        }
    }
    return around;
}

static SkMotionSample sample_at(const SkTrack *track, uint32_t tick)
{
    const SkNetState *state = sk_history_at(&track->history, tick);
    return state ? sk_sample_unpack(state) : (SkMotionSample){0};
}

static bool is_one_motion(const SkMotionSample *from, const SkMotionSample *to, float ticks)
{
    return sk_id_equal(from->node, to->node) && from->jumps == to->jumps &&
           glms_vec3_distance(from->position, to->position) < LONGEST_STRIDE * ticks;
}

static vec3s velocity_between(const SkMotionSample *from, const SkMotionSample *to, float ticks)
{
    return glms_vec3_divs(glms_vec3_sub(to->position, from->position),
                          ticks * SK_STEPS_PER_TICK * SK_STEP_SECONDS);
}

static void interpolate(SkMotionSample *shown, const SkTrack *track, Around around, double moment)
{
    SkMotionSample next = sample_at(track, around.after);
    /* What is at rest is not sent, so it set off only just before it was heard of again. */
    uint32_t start = shown->is_resting ? around.after - 1 : around.before;
    float ticks = (float)(around.after - start);
    if (moment <= start || !is_one_motion(shown, &next, ticks))
        return;
    float share = (float)(moment - start) / ticks;
    shown->signs.velocity = velocity_between(shown, &next, ticks);
    shown->position = glms_vec3_lerp(shown->position, next.position, share);
    shown->rotation = sk_rotation_mix(shown->rotation, next.rotation, share);
    shown->signs.aim_yaw += sk_yaw_between(shown->signs.aim_yaw, next.signs.aim_yaw) * share;
    shown->signs.aim_pitch = glm_lerp(shown->signs.aim_pitch, next.signs.aim_pitch, share);
}

/* False once it has gone as far as it will. */
static bool extrapolate(SkMotionSample *shown, const SkTrack *track, Around around, double moment)
{
    SkMotionSample earlier = sample_at(track, around.earlier);
    float ticks = (float)(around.before - around.earlier);
    float beyond = (float)(moment - around.before);
    if (shown->is_resting)
        return false;
    if (!earlier.is_resting && is_one_motion(&earlier, shown, ticks)) {
        shown->signs.velocity = velocity_between(&earlier, shown, ticks);
        float seconds = fminf(beyond, LONGEST_GUESS) * SK_STEPS_PER_TICK * SK_STEP_SECONDS;
        shown->position =
            glms_vec3_add(shown->position, glms_vec3_scale(shown->signs.velocity, seconds));
    }
    if (beyond < LONGEST_GUESS)
        return true;
    shown->signs.pace = 0;
    shown->signs.velocity = glms_vec3_zero();
    return false;
}

/* A ragdoll falls in its own way on each machine. */
static bool show_pose(SkClient *client, SkTrack *track, SkId node, const SkMotionSample *shown)
{
    SkWorld *world = client->world;
    bool is_actor = sk_scene_data(sk_world_scene(world), node, &sk_actor_target);
    if (is_actor && (sk_actor_is_predicted(world, node) || sk_body_is_ragdoll(world, node)))
        return false;
    vec3s from = sk_world_local_pose(world, node).position;
    sk_actor_keep_awake(world, node, 1);
    sk_world_move_in_parent(world, node, shown->position, shown->rotation);
    if (track->jumps != shown->jumps || glms_vec3_distance(from, shown->position) > LONGEST_STRIDE)
        sk_world_jump(world, node);
    track->jumps = shown->jumps;
    return true;
}

static void show_signs(SkClient *client, SkId node, SkActorSigns signs)
{
    uint32_t index = signs.vehicle.index;
    SkId vehicle =
        index < client->counterparts.count ? client->counterparts.items[index].id : SK_NO_ID;
    signs.vehicle = sk_scene_has(sk_world_scene(client->world), vehicle) ? vehicle : SK_NO_ID;
    sk_actor_show_signs(client->world, node, &signs);
}

static void show_track(SkClient *client, SkTrack *track)
{
    double moment = fmax(client->shown / SK_STEPS_PER_TICK, 0);
    Around around = find_around(&track->history, moment);
    SkMotionSample shown = sample_at(track, around.before);
    if (around.after)
        interpolate(&shown, track, around, moment);
    else
        track->is_settled = !around.before || !extrapolate(&shown, track, around, moment);
    SkIdMap ids = sk_client_ids_in(client);
    SkId node = track->shown_on = ids.map(ids.user, shown.node);
    track->creations = client->creations;
    if (!sk_scene_node(sk_world_scene(client->world), node))
        return;
    bool is_posed = show_pose(client, track, node, &shown);
    if (!shown.has_signs)
        return;
    /* A player hears of its own health and seat as soon as it can. */
    SkMotionSample newest = sample_at(track, around.newest);
    bool is_own =
        sk_id_equal(node, sk_player_actor(client->world)) && sk_id_equal(newest.node, shown.node);
    show_signs(client, node, is_own ? newest.signs : shown.signs);
    if (!is_posed) /* It may have got up, or got in. */
        show_pose(client, track, node, &shown);
}

void sk_client_show_movers(SkClient *client)
{
    const SkScene *scene = sk_world_scene(client->world);
    for (size_t i = 0; i < client->tracks.count; i++) {
        SkTrack *track = &client->tracks.items[i];
        bool may_have_come =
            track->creations != client->creations && !sk_scene_has(scene, track->shown_on);
        if (!track->is_settled || may_have_come)
            show_track(client, track);
    }
}
