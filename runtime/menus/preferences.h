/* What one user has chosen in one game's options menu: options.json, beside the game's store. */
#pragma once

#include "game/input/bindings.h"
#include "render/renderer.h"
#include "scene/targets/sound.h"

#define SK_PREFERENCES_VERSION 1

typedef struct SkPreferences {
    SkRenderPath renderer;
    SkQuality quality;
    int width, height; /* Pixels; 0 is the program's own choice. */
    bool is_fullscreen;
    float volumes[SK_SOUND_VOLUME_COUNT];
    SkBindings bindings;
    SkBindings project_bindings; /* The file holds only what differs from these. */
} SkPreferences;

/* The defaults. The root may be NULL. */
void sk_preferences_init(SkPreferences *preferences, const char *project_root);
void sk_preferences_release(SkPreferences *preferences);
/* Back to the project's keys and mouse. */
void sk_preferences_reset_controls(SkPreferences *preferences);

/* The caller frees it. */
char *sk_preferences_path(const char *settings_folder, const char *title);
/* No file is no fault. On failure they hold all that could be read, and the error names the file
 * and the first fault. */
bool sk_preferences_load(SkPreferences *preferences, const char *path, SkError *err);
/* Keeps the keys that it does not know. A damaged or newer file is refused, and left alone. */
bool sk_preferences_save(const SkPreferences *preferences, const char *path, SkError *err);
