#include "audio/mixer.h"

#include "audio/feed.h"

#define QUIETEST_GAIN 1e-5F /* Below the last of 16 bits. */
/* A cue takes a voice only from one that is this much quieter, or two would keep swapping. */
#define STEALING_MARGIN 1.1F

enum {
    /* A voice that is given up takes a moment to fade, so there are spare ones. */
    SLOT_COUNT = SK_MIXER_VOICES + 16,
    FADING_UPDATES = 3,
    RENDER_BLOCK = 1024, /* Frames. */
};

typedef struct Voice {
    SkFeed feed;      /* Made when it is first used. */
    uint64_t key;     /* 0 while it is free. */
    const SkCue *cue; /* Within an update. */
    bool is_started;
    bool is_flat, is_looping; /* As it was started. */
    int fading;               /* The updates until a free one is stopped. */
} Voice;

/* A cue that has been heard to its end, and must not get a voice again while it is listed. */
typedef struct Spent {
    uint64_t key;
    bool is_listed;
} Spent;

struct SkMixer {
    SkOpenAl al;
    ALCdevice *device;
    ALCcontext *context;
    Voice voices[SLOT_COUNT];
    SK_ARRAY(Spent) spent;
    int16_t scratch[SK_FEED_SCRATCH];
};

static bool open_device(SkMixer *mixer, SkMixerOutput output, SkError *err)
{
    static const ALCint memory[][2] = {
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT}, /* Whole numbers would be dithered. */
        {ALC_FREQUENCY, SK_MIXER_RATE},
        {ALC_HRTF_SOFT, ALC_FALSE},
        {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE},
        {0, 0},
    };
    static const ALCint card[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
    const SkOpenAl *al = &mixer->al;
    bool is_memory = output == SK_MIX_TO_MEMORY;
    mixer->device = is_memory ? al->alcLoopbackOpenDeviceSOFT(NULL) : al->alcOpenDevice(NULL);
    if (!mixer->device)
        return sk_fail(err, "there is no sound device");
    mixer->context = al->alcCreateContext(mixer->device, is_memory ? memory[0] : card);
    if (!mixer->context)
        return sk_fail(err, "the sound device cannot be started");
    al->alcMakeContextCurrent(mixer->context);
    al->alDistanceModel(AL_NONE); /* A cue's gain has that in it. */
    return true;
}

SkMixer *sk_mixer_create(SkMixerOutput output, SkError *err)
{
    SkMixer *mixer = SK_NEW(SkMixer, 1);
    if (sk_openal_load(&mixer->al, err) && open_device(mixer, output, err))
        return mixer;
    sk_mixer_destroy(mixer);
    return NULL;
}

void sk_mixer_destroy(SkMixer *mixer)
{
    if (!mixer)
        return;
    if (mixer->context) {
        mixer->al.alcMakeContextCurrent(mixer->context);
        for (size_t i = 0; i < SLOT_COUNT; i++)
            sk_feed_release(&mixer->voices[i].feed);
        mixer->al.alcMakeContextCurrent(NULL);
        mixer->al.alcDestroyContext(mixer->context);
    }
    if (mixer->device)
        mixer->al.alcCloseDevice(mixer->device);
    SK_RELEASE(&mixer->spent);
    free(mixer);
}

/* SLOT_COUNT if it has none. */
static size_t slot_of(const SkMixer *mixer, uint64_t key)
{
    size_t slot = 0;
    while (slot < SLOT_COUNT && mixer->voices[slot].key != key)
        slot++;
    return slot;
}

static void give_up(Voice *voice)
{
    if (voice->is_started) {
        sk_feed_mute(&voice->feed);
        voice->fading = FADING_UPDATES;
    }
    voice->key = 0;
    voice->cue = NULL;
    voice->is_started = false;
}

/* Voices whose cues are gone, or can no longer be heard, are freed. Returns how many are left. */
static size_t match_voices(SkMixer *mixer, const SkCueList *cues)
{
    for (size_t i = 0; i < cues->count; i++) {
        const SkCue *cue = &cues->items[i];
        size_t slot = cue->gain >= QUIETEST_GAIN ? slot_of(mixer, cue->key) : SLOT_COUNT;
        if (slot < SLOT_COUNT && mixer->voices[slot].is_flat == cue->is_flat &&
            mixer->voices[slot].is_looping == cue->is_looping)
            mixer->voices[slot].cue = cue;
    }
    size_t busy = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOT_COUNT; voice++) {
        if (!voice->cue)
            give_up(voice);
        busy += voice->cue != NULL;
    }
    return busy;
}

static bool wants_voice(SkMixer *mixer, const SkCue *cue)
{
    if (cue->gain < QUIETEST_GAIN || slot_of(mixer, cue->key) < SLOT_COUNT)
        return false;
    if (cue->stream)
        return sk_voice_stream_is_talking(cue->stream);
    for (size_t i = 0; !cue->is_looping && i < mixer->spent.count; i++) {
        if (mixer->spent.items[i].key == cue->key) {
            mixer->spent.items[i].is_listed = true;
            return false;
        }
    }
    return !cue->is_paused &&
           (cue->is_new || cue->is_looping || cue->seconds < sk_sound_seconds(cue->sound));
}

static Voice *quietest_voice(SkMixer *mixer)
{
    Voice *quietest = NULL;
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOT_COUNT; voice++) {
        if (voice->cue && (!quietest || voice->cue->gain < quietest->cue->gain))
            quietest = voice;
    }
    return quietest;
}

/* The one that has faded furthest. There always is one, since some slots are spare. */
static Voice *free_voice(SkMixer *mixer)
{
    Voice *best = &mixer->voices[slot_of(mixer, 0)];
    for (Voice *voice = best; voice < mixer->voices + SLOT_COUNT; voice++) {
        if (!voice->key && voice->fading < best->fading)
            best = voice;
    }
    return best;
}

static void hand_out_voices(SkMixer *mixer, const SkCueList *cues, size_t busy)
{
    for (size_t i = 0; i < cues->count; i++) {
        const SkCue *cue = &cues->items[i];
        if (!wants_voice(mixer, cue))
            continue;
        if (busy == SK_MIXER_VOICES) {
            Voice *quietest = quietest_voice(mixer);
            if (cue->gain <= quietest->cue->gain * (quietest->is_started ? STEALING_MARGIN : 1))
                continue;
            give_up(quietest);
            busy--;
        }
        Voice *voice = free_voice(mixer);
        voice->key = cue->key;
        voice->cue = cue;
        voice->is_flat = cue->is_flat;
        voice->is_looping = cue->is_looping;
        busy++;
    }
}

static void forget_unlisted(SkMixer *mixer)
{
    size_t kept = 0;
    for (size_t i = 0; i < mixer->spent.count; i++) {
        if (mixer->spent.items[i].is_listed)
            mixer->spent.items[kept++] = (Spent){.key = mixer->spent.items[i].key};
    }
    mixer->spent.count = kept;
}

static void play(SkMixer *mixer, Voice *voice)
{
    if (!voice->feed.al)
        sk_feed_init(&voice->feed, &mixer->al, mixer->scratch);
    if (!voice->is_started)
        sk_feed_start(&voice->feed, voice->cue);
    voice->is_started = true;
    voice->fading = 0;
    if (!sk_feed_update(&voice->feed, voice->cue)) {
        SK_PUSH(&mixer->spent, (Spent){.key = voice->key});
        give_up(voice);
    }
    voice->cue = NULL;
}

void sk_mixer_update(SkMixer *mixer, const SkCueList *cues)
{
    mixer->al.alcMakeContextCurrent(mixer->context);
    hand_out_voices(mixer, cues, match_voices(mixer, cues));
    forget_unlisted(mixer);
    for (Voice *voice = mixer->voices; voice < mixer->voices + SLOT_COUNT; voice++) {
        if (voice->cue)
            play(mixer, voice);
        else if (voice->fading > 0 && --voice->fading == 0)
            sk_feed_stop(&voice->feed);
    }
}

void sk_mixer_restart(SkMixer *mixer)
{
    mixer->al.alcMakeContextCurrent(mixer->context);
    for (size_t i = 0; i < SLOT_COUNT; i++)
        give_up(&mixer->voices[i]);
}

bool sk_mixer_is_connected(const SkMixer *mixer)
{
    ALCint is_connected = ALC_TRUE;
    mixer->al.alcGetIntegerv(mixer->device, ALC_CONNECTED, 1, &is_connected);
    return is_connected;
}

void sk_mixer_render(SkMixer *mixer, int16_t *samples, size_t count)
{
    for (size_t done = 0; done < count; done += RENDER_BLOCK) {
        float block[2 * RENDER_BLOCK];
        size_t frames = count - done < RENDER_BLOCK ? count - done : RENDER_BLOCK;
        mixer->al.alcRenderSamplesSOFT(mixer->device, block, (ALCsizei)frames);
        for (size_t i = 0; i < 2 * frames; i++)
            samples[2 * done + i] = sk_sample_from_float(block[i]);
    }
}
