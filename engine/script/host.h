/* What a script's surroundings give it. Any member may be left zero. */
#pragma once

#include "core/mounts.h"
#include "scene/pose.h"

typedef struct SkScriptHost {
    /* Finds prefabs. It must outlive the scene, or the next sk_prefabs_attach. */
    const SkMounts *mounts;
    /* The callback is given whichever scene is loading, a prefab's too, and should look for its
     * models beside sk_scene_file. */
    SkPoses poses;
    /* One `print` call, with no line end. */
    void (*print)(void *user, const char *line);
    void *user;
    /* For running Lua, if not the language's 5 seconds. */
    double seconds;
    /* For a prefab: the bytes held by the scripts that are waiting for it, which share its limit.
     */
    size_t memory_taken;
} SkScriptHost;
