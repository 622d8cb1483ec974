/* Prefabs. An `instance` node names another scene, and the objects of that scene appear under it as
 * its parts, keyed INSTANCE/INNER. Parts are derived: they are not exported and are in no step.
 * Setting a part's property writes an override on the instance; deleting or moving one is refused.
 * The author's own nodes may hang under parts, where they follow the parts among the siblings. */
#pragma once

#include "scene/scene.h"

typedef struct SkPrefabSource {
    /* Gives the scene that a `prefab` path names, with its own instances filled in and paths that
     * hold wherever it is placed. It is borrowed until the next refresh. */
    const SkScene *(*find)(void *user, const char *path, SkError *err);
    /* Refuses a path whose prefab would contain itself. May be NULL. */
    bool (*allows)(void *user, const char *path, SkError *err);
    void (*destroy)(void *user);
    void *user;
} SkPrefabSource;

/* The scene takes over the source, and refreshes. Without one, instances stay empty. */
void sk_scene_set_prefab_source(SkScene *scene, SkPrefabSource source);
const SkPrefabSource *sk_scene_prefab_source(const SkScene *scene);
/* Brings every instance up to date with the source. It needs no transaction. */
void sk_scene_refresh_prefabs(SkScene *scene);
/* Warns of prefabs that do not load, and of overrides and children whose part is gone. */
void sk_scene_check_prefabs(const SkScene *scene, SkReport *report);

/* The author's instance that a part belongs to, however deeply prefabs nest; none for the rest. */
SkId sk_part_instance(const SkScene *scene, SkId id);
/* The part's key inside its prefab. */
const char *sk_part_inner_key(const SkScene *scene, SkId part);
/* Whether a reference to it is still written down. That holds for a live object, and for a part
 * that its instance has lost, as when the prefab's file is missing for a while. */
bool sk_scene_can_name(const SkScene *scene, SkId id);
/* sk_scene_get, but a reference to such a part does not read as none. */
SkValue sk_scene_get_written(const SkScene *scene, SkId id, const SkProperty *property);
/* The part of that inner key. If the prefab has none, an empty actor stands in for it, so that
 * what hangs there keeps its link. */
SkId sk_instance_part(SkScene *scene, SkId instance, const char *inner_key, SkError *err);
/* The object or part of that key, with such a stand-in if need be; or none. */
SkId sk_scene_reach_key(SkScene *scene, const char *key);

/* A NULL property stands for all of the part's; an instance stands for all of its parts. */
bool sk_part_is_overridden(const SkScene *scene, SkId id, const SkProperty *property);
bool sk_part_revert(SkScene *scene, SkId id, const SkProperty *property, SkError *err);

/* Writes the overridden values into `prefab`, a loaded copy of the instance's file, for the caller
 * to save. Overrides that refer to objects outside the prefab are left out. */
bool sk_instance_apply(const SkScene *scene, SkId instance, SkScene *prefab, SkError *err);
/* Replaces the instance by an actor that holds plain copies of its parts, and gives that actor. */
SkId sk_instance_unpack(SkScene *scene, SkId instance, SkError *err);
