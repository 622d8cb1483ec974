/* Paths between machines. A server names files as they lie in the project, and a client opens no
 * other. Outside a project, the folder of the scene that the game began in stands in for it. */
#pragma once

#include "game/system.h"

typedef struct SkPathFence {
    char *root;         /* Absolute. */
    SkPathList trusted; /* Absolute: what the client's own scene named outside the root. */
} SkPathFence;

void sk_fence_init(SkPathFence *fence, SkWorld *world);
void sk_fence_release(SkPathFence *fence);

/* Each of these gives a new string, which the caller frees. */

/* The scene's file, from the root. */
char *sk_fence_scene_name(const SkPathFence *fence, const SkScene *scene);
/* The other way; NULL if the name leads elsewhere. */
char *sk_fence_scene_file(const SkPathFence *fence, const char *name);
/* An absolute path that lies in the project, from the scene's folder; NULL for any other. */
char *sk_fence_export(const SkPathFence *fence, const SkScene *scene, const char *path);
/* What a client may use for a path in the scene; NULL if it leads out. */
char *sk_fence_admit(const SkPathFence *fence, const SkScene *scene, const char *path);
