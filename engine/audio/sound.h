/* A sound file as the asset cache holds it. Any number of voices play one copy. */
#pragma once

#include "asset/load.h"
#include "audio/codec.h"

#define SK_SOUND_MAX_BYTES                                                 \
    ((size_t)256 << 20) /* Of the file, and of its samples if it is whole. \
                         */

typedef struct SkSound {
    SkSoundFormat format; /* One or two channels. */
    int16_t *samples;     /* Interleaved; NULL if it is streamed. */
    SkText file;          /* If it is streamed: each voice decodes this as it plays. */
} SkSound;

/* Its data is an SkSound, or NULL after a failure. */
const SkAssetKind *sk_sound_kind(bool is_streamed);

/* Takes the file's bytes over. NULL on failure. */
SkSound *sk_sound_create(SkText *file, bool is_streamed, SkError *err);
/* Accepts NULL. */
void sk_sound_destroy(SkSound *sound);
/* 0 for NULL. */
double sk_sound_seconds(const SkSound *sound);
/* Whether a path ends as a sound's does. */
bool sk_path_is_sound(const char *path);
