/* What is sounding in a world: its sound nodes, one-shots, music and talkers. All of it is stepped
 * with the world and knows no device; game/sound/speaker.h makes it heard. */
#pragma once

#include "audio/voice.h"
#include "game/system.h"
#include "scene/targets/sound.h"

/* The second has everything that is no node. */
extern const SkSystem sk_sound_system, sk_shot_system;

/* Nodes. An id that names no sound does nothing. */

/* Starts it afresh, `from` seconds into its file. */
void sk_sound_play(SkWorld *world, SkId sound, double from);
/* `fade` is in seconds. */
void sk_sound_stop(SkWorld *world, SkId sound, float fade);

typedef struct SkSoundProgress {
    bool is_playing;
    double seconds; /* Into its file; 0 unless it is playing. */
    double length;  /* 0 unless its file has loaded. */
} SkSoundProgress;

SkSoundProgress sk_sound_progress(SkWorld *world, SkId sound);

/* One-shots, which overlap, and play to their end even if their node is deleted. A missing or
 * damaged file is one warning among the world's messages. */

typedef struct SkShotDef {
    const char *path; /* A file, which is flat unless it is given a place; or else: */
    SkId like;        /* A sound node, whose settings it copies, and which it rides by default. */
    const char *named_in; /* The found path of the file that names `path`; NULL is the scene. */
    SkSoundGroup group;   /* For a file. */
    float volume, pitch;  /* Factors. */
    SkId node;            /* It rides this; or else: */
    const vec3s *point;
} SkShotDef;

void sk_sound_shoot(SkWorld *world, const SkShotDef *def);
/* Fades from the music that is playing to a streamed loop of the def's `path`, or with NULL to
 * none. The same file plays on, at the new volume. */
void sk_sound_play_music(SkWorld *world, const SkShotDef *def, float fade);
/* At a change of scene: ends the one-shots that have a place in the old one. */
void sk_sounds_leave_scene(SkWorld *world);

/* From 0 to 1; they start at 1. */
float sk_sound_volume(SkWorld *world, SkSoundGroup group);
void sk_sound_set_volume(SkWorld *world, SkSoundGroup group, float volume);

/* A talker, heard at a node, or flat with none. Adding it again changes the node. It is borrowed
 * until it is removed or the world is reloaded. */
void sk_sound_add_stream(SkWorld *world, SkVoiceStream *stream, SkId node);
void sk_sound_remove_stream(SkWorld *world, SkVoiceStream *stream);
