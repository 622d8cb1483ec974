/* skSpawn: a plain copy of a prefab, or of a node. */
#include "core/path.h"
#include "game/behaviour/parts.h"
#include "game/sharing.h"
#include "scene/copy.h"
#include "scene/path_map.h"
#include "scene/targets/instance.h"
#include "scene/targets/material.h"

enum {
    INSTRUCTIONS_PER_OBJECT = 200
};

typedef struct Pinning {
    const SkMounts *mounts;
    char *folder;
} Pinning;

/* What lies beside the prefab is named absolutely, so that it is found from any scene. */
static char *pin_path(const char *path, void *user)
{
    const Pinning *pinning = user;
    SkOrigin origin = SK_FOUND_ABSOLUTE;
    char *found = sk_mounts_find(pinning->mounts, pinning->folder, path, &origin);
    if (origin == SK_FOUND_BESIDE)
        return found;
    free(found);
    return NULL;
}

/* A copy refers to the scene's object of the same key, if there is one. So the prefab's materials
 * get keys of their own, and go into the scene once for all copies. */
static bool share_materials(SkWorld *world, SkScene *prefab, size_t number, SkError *err)
{
    SkScene *scene = sk_world_scene(world);
    /* A client's own must keep clear of those that its server sends. */
    const char *origin = sk_world_role(world) == SK_WORLD_CLIENT ? "local" : "spawned";
    SkIdList shared = {0};
    for (SkId id = sk_scene_next_object(prefab, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(prefab, id)) {
        if (sk_scene_target(prefab, id) != &sk_material_target)
            continue;
        char *key = sk_format("%s_%zu_material_%zu", origin, number, shared.count);
        sk_scene_rekey(prefab, id, key);
        free(key);
        SK_PUSH(&shared, id);
    }
    bool ok = sk_scene_copy(scene, &(SkCopy){prefab, &shared, .keeps_keys = true}, NULL, err);
    SK_RELEASE(&shared);
    return ok;
}

static const SkScene *find_prefab(SkNativeCall *call)
{
    SkWorld *world = call->user;
    SkSpawnables *loaded = sk_game_spawnables(world);
    char *name = sk_format("%s\n%s", call->file, sk_arg_text(call, 0));
    for (size_t i = 0; i < loaded->count; i++) {
        if (sk_equal(loaded->items[i].name, name)) {
            free(name);
            return loaded->items[i].scene;
        }
    }
    char *found = sk_game_find(world, call->file, sk_arg_text(call, 0), &call->err);
    SkScene *prefab = found ? sk_game_load_scene(world, found, &call->err) : NULL;
    if (prefab) {
        Pinning pinning = {sk_assets_mounts(sk_world_assets(world)), sk_path_folder(found)};
        sk_scene_map_paths(prefab, pin_path, &pinning);
        free(pinning.folder);
        SK_PUSH(loaded, (SkSpawnable){sk_strdup(name), prefab});
    }
    free(found);
    free(name);
    return prefab && share_materials(world, prefab, loaded->count, &call->err) ? prefab : NULL;
}

void sk_spawnables_release(SkSpawnables *spawnables)
{
    for (size_t i = 0; i < spawnables->count; i++) {
        free(spawnables->items[i].name);
        sk_scene_destroy(spawnables->items[i].scene);
    }
    SK_RELEASE(spawnables);
}

static bool is_brought_along(const SkScene *prefab, SkId id)
{
    const SkTarget *target = sk_scene_target(prefab, id);
    if (target->is_node)
        return sk_id_is_none(sk_scene_parent(prefab, id));
    return !target->is_scene_wide && !target->is_stack && target != &sk_material_target;
}

/* Several nodes at the top get a node above them, for a handle to the whole. */
static SkId copy_prefab(SkScene *scene, const SkScene *prefab, SkError *err)
{
    SkIdList roots = {0}, copies = {0};
    for (SkId id = sk_scene_next_object(prefab, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(prefab, id)) {
        if (is_brought_along(prefab, id))
            SK_PUSH(&roots, id);
    }
    SkId first = sk_scene_first_child(prefab, SK_NO_ID);
    bool is_single = !sk_id_is_none(first) && sk_id_is_none(sk_scene_next_sibling(prefab, first));
    SkId top = is_single ? SK_NO_ID : sk_scene_add(scene, &sk_instance_target, NULL, SK_NO_ID, err);
    SkCopy copy = {.source = prefab, .roots = &roots, .place = sk_scene_end_of(scene, top)};
    if ((!is_single && sk_id_is_none(top)) || !sk_scene_copy(scene, &copy, &copies, err))
        top = SK_NO_ID;
    else if (is_single)
        top = copies.items[0];
    SK_RELEASE(&roots);
    SK_RELEASE(&copies);
    return top;
}

/* A node kept out of sight as a pattern gives copies that show. */
static SkId copy_node(SkScene *scene, SkId original, SkError *err)
{
    SkIdList roots = {&original, 1, 1}, copies = {0};
    SkCopy copy = {.source = scene, .roots = &roots, .place = sk_scene_end_of(scene, SK_NO_ID)};
    SkId top = sk_scene_copy(scene, &copy, &copies, err) ? copies.items[0] : SK_NO_ID;
    SK_RELEASE(&copies);
    if (sk_id_is_none(top))
        return top;
    sk_scene_set_named(scene, top, "visible", (SkValue){.flags = {true}}, NULL);
    sk_scene_set_named(scene, top, "bone", (SkValue){.text = NULL}, NULL);
    sk_scene_set_named(scene, top, "position", (SkValue){.numbers = {0}}, NULL);
    return top;
}

bool sk_native_spawn(SkNativeCall *call)
{
    SkScene *scene = sk_world_scene(call->user);
    size_t before = sk_scene_object_count(scene);
    const SkScene *prefab = sk_arg_text(call, 0) ? find_prefab(call) : NULL;
    if (sk_arg_text(call, 0) && !prefab)
        return false;
    SkId top = prefab ? copy_prefab(scene, prefab, &call->err)
                      : copy_node(scene, sk_arg_id(call, 0), &call->err);
    call->cost = (int64_t)(sk_scene_object_count(scene) - before) * INSTRUCTIONS_PER_OBJECT;
    const SkNode *node = sk_scene_node(scene, top);
    if (!node)
        return false;
    versors turn = sk_rotation_from_degrees((vec3s){{0, 0, sk_arg_number(call, 4)}});
    vec3s position = glms_vec3_add(sk_arg_vector(call, 1), glms_quat_rotatev(turn, node->position));
    vec3s rotation = node->rotation;
    rotation.z += sk_arg_number(call, 4);
    return sk_scene_set_named(scene, top, "position", sk_value_vec3(position), &call->err) &&
           sk_scene_set_named(scene, top, "rotation", sk_value_vec3(rotation), &call->err) &&
           sk_give_id(call, top);
}
