/* The calls that play sounds. */
#include "game/behaviour/parts.h"
#include "game/sound/sounds.h"

static float number_or(const SkNativeCall *call, int index, float usual)
{
    return sk_arg_is_given(call, index) ? sk_arg_number(call, index) : usual;
}

static bool play(SkNativeCall *call)
{
    sk_sound_play(call->user, sk_arg_id(call, 0), glm_clamp(sk_arg_number(call, 1), 0, 1e6F));
    return true;
}

static bool stop(SkNativeCall *call)
{
    sk_sound_stop(call->user, sk_arg_id(call, 0), sk_arg_number(call, 1));
    return true;
}

static bool tell_playing(SkNativeCall *call)
{
    return sk_give_flag(call, sk_sound_progress(call->user, sk_arg_id(call, 0)).is_playing);
}

static bool tell_time(SkNativeCall *call)
{
    SkSoundProgress progress = sk_sound_progress(call->user, sk_arg_id(call, 0));
    return sk_give_number(call, progress.seconds) && sk_give_number(call, progress.length);
}

/* The row's argument is the index of the volume, which the pitch follows. */
static bool shoot(SkNativeCall *call, SkShotDef def)
{
    def.path = sk_arg_text(call, 0);
    def.like = sk_arg_id(call, 0);
    def.named_in = call->file;
    def.volume = number_or(call, call->native->argument, 1);
    def.pitch = number_or(call, call->native->argument + 1, 1);
    const SkScene *scene = sk_world_scene(call->user);
    if (!def.path && sk_scene_target(scene, def.like) != &sk_sound_target)
        return sk_fail(&call->err, "argument 1 (what) must be a file or a sound, not the %s '%s'",
                       sk_scene_target(scene, def.like)->name, sk_scene_name(scene, def.like));
    call->cost = 100;
    sk_sound_shoot(call->user, &def);
    return true;
}

static bool play_once(SkNativeCall *call)
{
    int group = sk_arg_is_given(call, 3) ? sk_arg_choice(call, 3, sk_sound_group_names) : 0;
    return group >= 0 && shoot(call, (SkShotDef){.group = (SkSoundGroup)group});
}

static bool play_at(SkNativeCall *call)
{
    vec3s point = sk_arg_vector(call, 1);
    return shoot(call, (SkShotDef){.point = &point});
}

static bool play_on(SkNativeCall *call)
{
    return shoot(call, (SkShotDef){.node = sk_arg_id(call, 1)});
}

static bool play_music(SkNativeCall *call)
{
    SkShotDef def = {
        .path = sk_arg_text(call, 0), .named_in = call->file, .volume = number_or(call, 2, 1)};
    sk_sound_play_music(call->user, &def, sk_arg_number(call, 1));
    return true;
}

static bool tell_volume(SkNativeCall *call)
{
    int group = sk_arg_choice(call, 0, sk_sound_volume_names);
    return group >= 0 && sk_give_number(call, sk_sound_volume(call->user, (SkSoundGroup)group));
}

static bool set_volume(SkNativeCall *call)
{
    int group = sk_arg_choice(call, 0, sk_sound_volume_names);
    if (group >= 0)
        sk_sound_set_volume(call->user, (SkSoundGroup)group, sk_arg_number(call, 1));
    return group >= 0;
}

#define LEVELS " volume?:number pitch?:number"

const SkNative sk_sound_natives[] = {
    {"skPlaySound", "sound:sound from?:number", NULL,
     "Starts a sound afresh, or from so many seconds in.", .run = play},
    {"skStopSound", "sound:sound fade?:number", NULL, "At once, or over so many seconds.",
     .run = stop},
    {"skIsSoundPlaying", "sound:sound", "is_playing:boolean",
     "Whether it is playing, heard or not.", .run = tell_playing},
    {"skSoundTime", "sound:sound", "seconds:number length:number",
     "How far it is into its file, and how long that is.", .run = tell_time},
    {"skPlaySoundOnce", "what:string|node" LEVELS " group?:string", NULL,
     "A one-shot of a file, flat and in that group; or of a sound, where that is.", play_once, 1},
    {"skPlaySoundAt", "what:string|node x:number y:number z:number" LEVELS, NULL,
     "A one-shot of a file or a sound, at a point.", play_at, 4},
    {"skPlaySoundOn", "what:string|node node:node" LEVELS, NULL,
     "A one-shot of a file or a sound, which goes along with a node.", play_on, 2},
    {"skPlayMusic", "path?:string fade?:number volume?:number", NULL,
     "Fades to a looping file, or with nil to silence. It outlasts a change of scene.",
     .run = play_music},
    {"skVolume", "group:string", "volume:number", "Of a group of sounds, or of \"master\".",
     .run = tell_volume},
    {"skSetVolume", "group:string volume:number", NULL,
     "From 0 to 1. It outlasts a change of scene.", .run = set_volume},
    {0},
};
