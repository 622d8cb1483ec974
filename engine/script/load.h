/* Runs a scene's script into a fresh scene. Files, bones and clips are not looked at here. */
#pragma once

#include "script/host.h"

/* Gives NULL after an error. Errors and warnings go to `report`. `is_exported`, which may be NULL,
 * says whether the file has the format line; one without was written by hand. */
SkScene *sk_script_load(const char *path, const SkScriptHost *host, SkReport *report,
                        bool *is_exported);

/* The same for text, such as the clipboard's, in any encoding. `path` is for messages, and becomes
 * the scene's file. */
SkScene *sk_script_load_text(const char *text, size_t length, const char *path,
                             const SkScriptHost *host, SkReport *report);

/* Whether the text, in UTF-8, starts with the format line. */
bool sk_script_is_exported(const char *text);
