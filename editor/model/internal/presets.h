/* What the Add menu offers. A target with no preset is offered with its defaults. */
#pragma once

#include "scene/scene.h"

enum {
    ED_PRESET_MAX_VALUES = 20
};

typedef struct EdPresetValue {
    const char *parameter;
    const char *text; /* As typed into its field. A list is numbers, with ";" between entries. */
} EdPresetValue;

typedef struct EdPreset {
    const char *name; /* Part of an action's name, so it is fixed once released. */
    const char *target;
    const char *label; /* Also the new object's name. */
    const char *icon;  /* NULL is the target's. */
    const char *help;
    bool is_attachment; /* It belongs on a selected mesh, not beside it. */
    float lift;         /* Metres above the point where it is placed. */
    EdPresetValue values[ED_PRESET_MAX_VALUES];
} EdPreset;

/* Ends with a NULL name. */
extern const EdPreset ed_presets[];

/* The preset of that name, or for a target's name its first preset or its defaults. */
bool ed_find_preset(const char *name, EdPreset *preset, SkError *err);
/* Adds the object, named and with its values, to any scene. Gives none on failure. */
SkId ed_make_preset(SkScene *scene, const EdPreset *preset, SkId parent, SkError *err);
