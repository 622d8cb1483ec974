#include "editor/viewport/hearing.h"

#include "asset/serial.h"
#include "editor/model/assets.h"
#include "editor/viewport/state.h"
#include "scene/targets/sound.h"

/* A preview lasts this much longer than its file, since the device runs behind. */
#define TAIL_SECONDS 0.2

void ed_stop_listening(EdViewport *viewport)
{
    sk_asset_drop(viewport->listening.asset);
    viewport->listening = (EdListening){0};
}

/* Streamed, so that a long file starts at once. With no path it only stops. */
static bool start(EdViewport *viewport, const char *folder, const char *path, SkId node,
                  SkError *err)
{
    ed_stop_listening(viewport);
    SkAsset *asset =
        path ? sk_assets_get(ed_assets(viewport->editor), sk_sound_kind(true), folder, path) : NULL;
    bool ok = !asset || sk_asset_data(asset) || sk_fail(err, "%s", sk_asset_error(asset));
    viewport->listening = (EdListening){asset, node, sk_serial_next(), .revision = 0};
    if (!ok || !asset)
        ed_stop_listening(viewport);
    ed_viewport_invalidate(viewport);
    return ok;
}

bool ed_listen_to_file(EdViewport *viewport, const char *path, SkError *err)
{
    return start(viewport, ed_assets_folder(viewport->editor),
                 ed_is_listening_to_file(viewport, path) ? NULL : path, SK_NO_ID, err);
}

bool ed_listen_to_node(EdViewport *viewport, SkId sound, SkError *err)
{
    const SkScene *scene = ed_scene(viewport->editor);
    const SkSoundNode *node = sk_scene_data(scene, sound, &sk_sound_target);
    if (!node || !node->file)
        return sk_fail(err, "choose the sound's file first");
    char *folder = sk_scene_folder(scene);
    bool ok = start(viewport, folder, ed_is_listening_to_node(viewport, sound) ? NULL : node->file,
                    sound, err);
    free(folder);
    return ok;
}

bool ed_is_listening_to_file(const EdViewport *viewport, const char *path)
{
    const EdListening *listening = &viewport->listening;
    if (!listening->asset || !sk_id_is_none(listening->node))
        return false;
    char *found = ed_find_asset(viewport->editor, path, NULL);
    bool is_same = sk_equal(found, sk_asset_found_path(listening->asset));
    free(found);
    return is_same;
}

bool ed_is_listening_to_node(const EdViewport *viewport, SkId sound)
{
    return !sk_id_is_none(sound) && sk_id_equal(viewport->listening.node, sound);
}

uint64_t ed_preview_key(const EdViewport *viewport)
{
    return viewport->listening.key;
}

/* False once it is over. */
static bool advance_preview(EdViewport *viewport, double seconds, SkCue *cue)
{
    static const SkSoundNode plain = {.volume = 1, .pitch = 1};
    EdListening *listening = &viewport->listening;
    const SkSound *sound = sk_asset_data(listening->asset);
    const SkSoundNode *node =
        sk_id_is_none(listening->node)
            ? &plain
            : sk_scene_data(ed_scene(viewport->editor), listening->node, &sk_sound_target);
    if (!sound || !node)
        return false;
    if (listening->revision == sk_asset_revision(listening->asset)) {
        listening->seconds += seconds * node->pitch;
    } else {
        listening->key = listening->revision ? sk_serial_next() : listening->key;
        listening->revision = sk_asset_revision(listening->asset);
        listening->seconds = 0;
    }
    if (node->is_looping)
        listening->seconds = fmod(listening->seconds, sk_sound_seconds(sound));
    *cue = (SkCue){.key = listening->key,
                   .sound = sound,
                   .seconds = listening->seconds,
                   .gain = node->volume,
                   .pitch = node->pitch,
                   .is_flat = true,
                   .is_looping = node->is_looping};
    return listening->seconds < sk_sound_seconds(sound) + TAIL_SECONDS * node->pitch;
}

bool ed_viewport_sound(EdViewport *viewport, SkSpeaker *speaker, double seconds)
{
    SkCue preview;
    bool was_listening = viewport->listening.asset != NULL;
    bool is_listening = was_listening && advance_preview(viewport, seconds, &preview);
    bool hears_world = viewport->play.is_playing ? !viewport->options[ED_OPTION_MUTE]
                                                 : viewport->options[ED_OPTION_HEAR];
    const EdTimeline *timeline = &viewport->timeline;
    SkHearing hearing = {
        .is_paused = !timeline->is_running || timeline->is_held || timeline->is_seeking ||
                     ed_is_held(viewport->editor),
        .preview = is_listening ? &preview : NULL,
    };
    SkView view;
    if (hears_world) {
        view = ed_viewport_lens(viewport, &viewport->panes[0]).view;
        hearing.view = &view;
    }
    sk_speaker_update(speaker, hears_world ? ed_world(viewport->editor) : NULL, &hearing);
    if (was_listening && !is_listening) {
        ed_stop_listening(viewport);
        ed_viewport_invalidate(viewport);
    }
    return is_listening || hears_world;
}
