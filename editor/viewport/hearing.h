/* What the editor lets be heard: the game, the scene while it is edited, and a preview. */
#pragma once

#include "editor/viewport/viewport.h"
#include "game/sound/speaker.h"

/* A preview is flat, and there is one at a time. Zeroed is none. */
typedef struct EdListening {
    SkAsset *asset;
    SkId node; /* Its volume, pitch and loop apply, as they are edited. None for a bare file. */
    uint64_t key;
    uint64_t revision; /* Of the asset; 0 until it is first heard. */
    double seconds;
} EdListening;

/* `path` is an asset's. These stop instead if that is what is being previewed. */
bool ed_listen_to_file(EdViewport *viewport, const char *path, SkError *err);
bool ed_listen_to_node(EdViewport *viewport, SkId sound, SkError *err);
void ed_stop_listening(EdViewport *viewport);
bool ed_is_listening_to_file(const EdViewport *viewport, const char *path);
bool ed_is_listening_to_node(const EdViewport *viewport, SkId sound);
/* It differs for each preview and is 0 when there is none. */
uint64_t ed_preview_key(const EdViewport *viewport);

/* Updates the speaker, `seconds` after the last time. Returns whether anything may be sounding, in
 * which case it must be called again soon. */
bool ed_viewport_sound(EdViewport *viewport, SkSpeaker *speaker, double seconds);
