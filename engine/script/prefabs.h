/* Loads the prefabs that a scene's instances name, once each. */
#pragma once

#include "script/host.h"

/* A loaded scene has this already. Call it for a new scene, and when a scene's file or mounts
 * change. It keeps a copy of the host. */
void sk_prefabs_attach(SkScene *scene, const SkScriptHost *host);
/* If a prefab's file has changed, come or gone, updates the instances and returns true. */
bool sk_prefabs_poll(SkScene *scene);
