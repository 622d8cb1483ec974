/* Makes a world heard. It loads OpenAL and opens the device when there first is something to hear,
 * and if it cannot, warns once and is silent. */
#pragma once

#include "audio/mixer.h"
#include "game/world.h"

typedef struct SkSpeaker SkSpeaker;

/* Zeroed is a running game, heard by its active camera. */
typedef struct SkHearing {
    const SkView *view; /* Stands in for the camera. */
    /* The user's own, by SkSoundGroup and from 0 to 1, which scale the game's. NULL is all at 1. */
    const float *volumes;
    bool is_paused;       /* All waits but talkers and the group "interface". */
    const SkCue *preview; /* Something else that is to be heard too. */
} SkHearing;

/* The log is borrowed, and may be NULL. */
SkSpeaker *sk_speaker_create(SkMixerOutput output, SkLog *log);
/* Accepts NULL. */
void sk_speaker_destroy(SkSpeaker *speaker);
/* Opens the output now, and leaves it to the caller to report a failure. NULL then. */
SkMixer *sk_speaker_open(SkSpeaker *speaker, SkError *err);
/* Call it in each frame, after the steps. With no world, only the preview is heard. */
void sk_speaker_update(SkSpeaker *speaker, SkWorld *world, const SkHearing *hearing);
