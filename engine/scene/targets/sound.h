#pragma once

#include "scene/target.h"

#define SK_SOUND_MAX_VOLUME 10.0F
#define SK_SOUND_MIN_PITCH 0.05F
#define SK_SOUND_MAX_PITCH 8.0F

typedef enum SkSoundGroup {
    SK_SOUND_EFFECTS,
    SK_SOUND_MUSIC,
    SK_SOUND_AMBIENCE,
    SK_SOUND_VOICE,
    SK_SOUND_INTERFACE,
    SK_SOUND_MASTER, /* It has a volume, which scales them all, and no sounds of its own. */
    SK_SOUND_VOLUME_COUNT,
} SkSoundGroup;

/* By SkSoundGroup, ending with NULL. The first has no "master". */
extern const char *const sk_sound_group_names[], *const sk_sound_volume_names[];

typedef struct SkSoundNode {
    SkNode node;
    const char *file;
    float volume;
    float pitch;
    int32_t group; /* SkSoundGroup */
    bool plays_at_start;
    bool is_looping;
    bool is_streamed;
    bool is_flat;
    float inner_range;
    float range;
    float cone_angle;
    float cone_softness;
    float outside_volume;
    float doppler;
} SkSoundNode;

extern const SkTarget sk_sound_target;
