/* Makes a list of cues heard, on the sound card or into memory. The caller says in each frame all
 * that should be sounding, and the mixer gives its voices to the most audible. */
#pragma once

#include "audio/sound.h"
#include "audio/voice.h"
#include "core/maths.h"

/* On Windows it lies beside the program. This is OpenAL Soft's own name, which unlike OpenAL32.dll
 * is never another maker's library in the system's folder. */
#define SK_OPENAL_DLL "soft_oal.dll"

enum {
    SK_MIXER_VOICES = 64,
    SK_MIXER_RATE = 48000, /* Of what is mixed into memory. */
};

/* What it points to is read only within sk_mixer_update. */
typedef struct SkCue {
    /* From sk_serial_next: it names one playing of one sound. A new key starts afresh. */
    uint64_t key;
    const SkSound *sound; /* Or else: */
    SkVoiceStream *stream;
    /* Where in the sound it is now, which is where a voice takes it up. The device runs a little
     * behind, so a cue should be kept for a while past its end. */
    double seconds;
    vec3s offset; /* From the listener: right, ahead and up. */
    float gain, pitch;
    bool is_flat; /* It has no direction, and keeps its two channels. */
    bool is_looping;
    bool is_paused;
    bool is_new; /* It has only just begun, so a voice takes it from its very start. */
} SkCue;

typedef SK_ARRAY(SkCue) SkCueList;

typedef struct SkMixer SkMixer;

typedef enum SkMixerOutput {
    SK_MIX_TO_DEVICE,
    SK_MIX_TO_MEMORY,
} SkMixerOutput;

/* NULL on failure. All mixers belong to one thread. */
SkMixer *sk_mixer_create(SkMixerOutput output, SkError *err);
/* Accepts NULL. */
void sk_mixer_destroy(SkMixer *mixer);
/* Call it in each frame: a voice holds about a second. What is not in the list stops. */
void sk_mixer_update(SkMixer *mixer, const SkCueList *cues);
/* Takes every voice away, so that the next update starts each cue where it then is. */
void sk_mixer_restart(SkMixer *mixer);
/* False once the device has been unplugged. */
bool sk_mixer_is_connected(const SkMixer *mixer);
/* For a mixer into memory: the next `count` frames, in two channels. */
void sk_mixer_render(SkMixer *mixer, int16_t *samples, size_t count);
