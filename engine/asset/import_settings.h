/* How to import one model: a JSON file beside it, named as the model with ".import" added. The
 * model is loaded again when that file changes. */
#pragma once

#include "asset/model.h"
#include "core/mounts.h"

#define SK_IMPORT_SETTINGS_SUFFIX ".import"
#define SK_IMPORT_SETTINGS_VERSION 1
#define SK_IMPORT_SETTINGS_MAX_BYTES ((size_t)1 << 20)

/* A further clip, cut from one that the model has. */
typedef struct SkClipRange {
    char *name;
    char *source;     /* A clip's name; NULL for the first. */
    float start, end; /* Seconds. */
} SkClipRange;

/* Changes to the material of that name. */
typedef struct SkMaterialSettings {
    char *name;
    char *maps[SK_MAP_COUNT]; /* Image paths; NULL keeps the model's, and "" removes it. */
    bool has_color, has_metallic, has_roughness, has_alpha_mode, has_double_sided;
    vec4s color; /* sRGB, and alpha. */
    float metallic, roughness;
    SkAlphaMode alpha_mode;
    bool is_double_sided;
} SkMaterialSettings;

/* Every string is the settings' own, from malloc. Paths are looked up from the model's folder. */
typedef struct SkImportSettings {
    float scale;  /* Multiplies the file's own unit. */
    float facing; /* Degrees about Z: 180 makes a model that faces -Y face an actor's forward. */
    /* Models whose clips are added, each named after its file. Bones are matched by name, whatever
     * prefix such as "mixamorig:" they have. */
    SkPathList clip_files;
    SK_ARRAY(SkClipRange) clip_ranges;
    SK_ARRAY(SkMaterialSettings) materials;
} SkImportSettings;

/* The settings that change nothing. */
void sk_import_settings_init(SkImportSettings *settings);
void sk_import_settings_release(SkImportSettings *settings);

/* Initialises `settings` for a model on disk. With no file, or on failure, they change nothing. */
bool sk_import_settings_read(SkImportSettings *settings, const char *model_path, SkError *err);
/* The same from a file's bytes; `file` is for messages. */
bool sk_import_settings_parse(SkImportSettings *settings, const char *file, const SkText *bytes,
                              SkError *err);
/* Saves atomically. Keys of the file on disk that this version does not know are kept. */
bool sk_import_settings_write(const SkImportSettings *settings, const char *model_path,
                              SkError *err);
