/* What the files of this folder need of each other. */
#pragma once

#include "audio/sound.h"
#include "game/sound/sounds.h"

/* play.c */

/* One playing of a sound. Zeroed is stopped. */
typedef struct SkPlay {
    uint64_t
        key; /* Of its cue (audio/mixer.h); 0 once it is over. Nothing else may depend on it. */
    double seconds;  /* Into the file. It runs on past the end for a while, as a cue should. */
    float level;     /* From 0 to 1, as it fades. */
    float fade_rate; /* A second. */
    uint32_t age;  /* Steps, up to a limit; at the limit if it did not start at the file's start. */
    bool sits_out; /* It was started during this step, so the step is not part of it. */
} SkPlay;

enum {
    /* No frame has this many steps: a longer run of them is a seek. */
    SK_SOUND_JUMP_STEPS = 20
};

void sk_play_start(SkPlay *play, SkWorld *world, double from);
/* Over `seconds`, out or in. */
void sk_play_fade(SkPlay *play, float seconds, bool is_out);
/* `length` is infinite while the file loads. */
void sk_play_step(SkPlay *play, const SkSoundNode *settings, double length);
/* Its data has changed, so any voice that it has must start again. */
void sk_play_renew(SkPlay *play);

/* Where a node was after the last step, and how fast it got there. */
typedef struct SkTrail {
    SkId node;
    vec3s position, velocity;
} SkTrail;

void sk_trail_follow(SkTrail *trail, SkWorld *world, SkId node);

/* nodes.c */

typedef struct SkSoundItem {
    SkItem item;
    SkAssetLink link;
    bool is_streamed; /* As it was linked. */
    bool has_begun;   /* `plays_at_start` has had its say. */
    SkPlay play;
    SkTrail trail;
} SkSoundItem;

/* shots.c */

typedef struct SkShot {
    SkSoundNode settings; /* Its `node` and `file` are unused. */
    SkAsset *asset;       /* Held by the soundscape's files; or else: */
    SkVoiceStream *stream;
    uint64_t revision;
    SkPlay play;
    SkId node;
    SkTrail trail;    /* With no node, its position is where it stays. */
    versors rotation; /* Likewise. */
    bool is_music;
} SkShot;

typedef struct SkSoundFile {
    char *named_in, *path; /* Both NULL once the scene that named it is gone. */
    bool is_streamed;
    SkAsset *asset;
} SkSoundFile;

typedef struct SkSoundscape {
    SK_ARRAY(SkShot) shots, talkers;
    SK_ARRAY(SkSoundFile) files;
    float volumes[SK_SOUND_VOLUME_COUNT];
    bool has_volume[SK_SOUND_VOLUME_COUNT];
    SkTrail listener;
} SkSoundscape;

static inline SkSoundscape *sk_soundscape(SkWorld *world)
{
    return sk_world_state(world, &sk_shot_system);
}
