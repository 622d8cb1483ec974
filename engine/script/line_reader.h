/* Reads a script in exported form without Lua, which takes several times as long. It accepts only
 * lines that mean the same to Lua, and makes the same calls on the scene. */
#pragma once

#include "scene/scene.h"

typedef enum SkReadResult {
    SK_READ_DONE,
    SK_READ_FAILED,    /* The report has the error. */
    SK_READ_NEEDS_LUA, /* The scene is half made: start again with a fresh one. */
} SkReadResult;

SkReadResult sk_read_lines(SkScene *scene, const SkText *script, SkReport *report);
