/* Writes scenes as sk scripts, in the one form that docs/language.md describes. */
#pragma once

#include "scene/history.h"

/* An export's first line is this, then the version. */
#define SK_FORMAT_LINE_START "-- Skene scene, format "

enum {
    SK_SCENE_FORMAT = 1
};

/* Appends the script, with every path as the scene has it. */
void sk_script_export(const SkScene *scene, SkText *out);
/* The same, with paths fit for a file at `path`: see script/paths.h. */
void sk_script_export_for(const SkScene *scene, const char *path, SkText *out);
/* Exports for `path` and saves there. After a failure the old file stands. */
bool sk_script_save(const SkScene *scene, const char *path, SkError *err);

/* Appends console lines that do what a step just did, each with a line end. Past `max_lines` a
 * comment counts the rest. */
void sk_script_echo(const SkScene *scene, const SkStep *step, size_t max_lines, SkText *out);
