#include "game/sound/speaker.h"

#include "audio/space.h"
#include "game/sound/state.h"

struct SkSpeaker {
    SkMixerOutput output;
    SkLog *log;
    SkMixer *mixer;
    bool has_failed;
    SkCueList cues;
    uint64_t newest_key; /* Of the cues so far. */
    uint64_t step;       /* The world's, at the last update. */
};

/* What is the same for each cue of one update. */
typedef struct Gathering {
    SkSpeaker *speaker;
    SkSoundPlace listener;
    float volumes[SK_SOUND_VOLUME_COUNT];
    bool is_paused;
} Gathering;

SkSpeaker *sk_speaker_create(SkMixerOutput output, SkLog *log)
{
    return sk_memdup(&(SkSpeaker){.output = output, .log = log}, sizeof(SkSpeaker));
}

void sk_speaker_destroy(SkSpeaker *speaker)
{
    if (!speaker)
        return;
    sk_mixer_destroy(speaker->mixer);
    SK_RELEASE(&speaker->cues);
    free(speaker);
}

SkMixer *sk_speaker_open(SkSpeaker *speaker, SkError *err)
{
    if (!speaker->mixer)
        speaker->mixer = sk_mixer_create(speaker->output, err);
    return speaker->mixer;
}

static void add_cue(const Gathering *gathering, SkCue cue, const SkPlay *play,
                    const SkSoundNode *settings, SkSoundPlace place)
{
    SkSoundReach reach = {settings->inner_range,   settings->range,          settings->cone_angle,
                          settings->cone_softness, settings->outside_volume, settings->doppler};
    SkArrival arrival = settings->is_flat ? (SkArrival){.gain = 1, .pitch = 1}
                                          : sk_sound_arrival(&reach, &place, &gathering->listener);
    cue.key = play->key;
    cue.seconds = play->seconds;
    cue.offset = arrival.offset;
    cue.gain = arrival.gain * settings->volume * play->level * gathering->volumes[settings->group] *
               gathering->volumes[SK_SOUND_MASTER];
    cue.pitch = arrival.pitch * settings->pitch;
    cue.is_flat = settings->is_flat;
    cue.is_looping = settings->is_looping;
    cue.is_paused = gathering->is_paused && cue.sound && settings->group != SK_SOUND_INTERFACE;
    cue.is_new = play->key > gathering->speaker->newest_key && play->age < SK_SOUND_JUMP_STEPS;
    SK_PUSH(&gathering->speaker->cues, cue);
}

static void add_node(const Gathering *gathering, SkWorld *world, const SkSoundItem *item)
{
    const SkSound *sound = item->play.key ? sk_asset_link_data(&item->link) : NULL;
    if (!sound)
        return;
    SkTransform pose = sk_world_transform(world, item->item.id);
    add_cue(gathering, (SkCue){.sound = sound}, &item->play,
            sk_scene_data(sk_world_scene(world), item->item.id, &sk_sound_target),
            (SkSoundPlace){pose.rotation, pose.position, item->trail.velocity});
}

static void add_shot(const Gathering *gathering, SkShot *shot)
{
    SkCue cue = {.sound = shot->asset ? sk_asset_data(shot->asset) : NULL, .stream = shot->stream};
    if (shot->asset && shot->revision != sk_asset_revision(shot->asset)) {
        shot->revision = sk_asset_revision(shot->asset);
        sk_play_renew(&shot->play);
    }
    if (shot->play.key && (cue.sound || cue.stream))
        add_cue(gathering, cue, &shot->play, &shot->settings,
                (SkSoundPlace){shot->rotation, shot->trail.position, shot->trail.velocity});
}

static SkSoundPlace find_listener(SkWorld *world, const SkView *given)
{
    SkView own = sk_world_camera_view(world, sk_world_active_camera(world));
    const SkView *view = given ? given : &own;
    mat3s axes = {.col = {sk_view_right(view), view->forward, view->up}};
    /* A view that is away from the camera does not move with it. */
    bool is_at_camera = glms_vec3_distance(view->eye, own.eye) < 0.01F;
    return (SkSoundPlace){glms_mat3_quat(axes), view->eye,
                          is_at_camera ? sk_soundscape(world)->listener.velocity
                                       : glms_vec3_zero()};
}

/* Returns whether the world has any use for a device. */
static bool gather(SkSpeaker *speaker, SkWorld *world, const SkHearing *hearing)
{
    SkSoundscape *scape = sk_soundscape(world);
    size_t count;
    const SkSoundItem *items = sk_world_items(world, &sk_sound_system, &count);
    if (count + scape->shots.count + scape->talkers.count == 0)
        return false;
    sk_world_settle(world);
    Gathering gathering = {speaker, find_listener(world, hearing->view),
                           .is_paused = hearing->is_paused};
    for (SkSoundGroup group = 0; group < SK_SOUND_VOLUME_COUNT; group++)
        gathering.volumes[group] =
            sk_sound_volume(world, group) * (hearing->volumes ? hearing->volumes[group] : 1);
    for (size_t i = 0; i < count; i++)
        add_node(&gathering, world, &items[i]);
    for (size_t i = 0; i < scape->shots.count; i++)
        add_shot(&gathering, &scape->shots.items[i]);
    for (size_t i = 0; i < scape->talkers.count; i++) {
        if (sk_voice_stream_is_talking(scape->talkers.items[i].stream) || speaker->mixer)
            add_shot(&gathering, &scape->talkers.items[i]);
    }
    return count + speaker->cues.count > 0;
}

/* When headphones are pulled out, the system has another device by default. */
static void connect_device(SkSpeaker *speaker)
{
    if (speaker->mixer && !sk_mixer_is_connected(speaker->mixer)) {
        sk_mixer_destroy(speaker->mixer);
        speaker->mixer = NULL;
    }
    SkError err;
    speaker->has_failed = !sk_speaker_open(speaker, &err);
    if (speaker->has_failed)
        sk_log(speaker->log, SK_WARNING, SK_LOG_SOUND, "nothing will be heard: %s", err.message);
}

void sk_speaker_update(SkSpeaker *speaker, SkWorld *world, const SkHearing *hearing)
{
    if (speaker->has_failed)
        return;
    speaker->cues.count = 0;
    bool needs_device = world && gather(speaker, world, hearing);
    if (hearing->preview)
        SK_PUSH(&speaker->cues, *hearing->preview);
    if (needs_device || hearing->preview)
        connect_device(speaker);
    uint64_t step = world ? sk_world_step_count(world) : speaker->step;
    /* Voices that are paused do not keep up with even one step. */
    if (speaker->mixer && step > speaker->step + (hearing->is_paused ? 0 : SK_SOUND_JUMP_STEPS))
        sk_mixer_restart(speaker->mixer);
    speaker->step = step;
    if (speaker->mixer)
        sk_mixer_update(speaker->mixer, &speaker->cues);
    for (size_t i = 0; i < speaker->cues.count; i++) {
        if (speaker->cues.items[i].key > speaker->newest_key)
            speaker->newest_key = speaker->cues.items[i].key;
    }
}
