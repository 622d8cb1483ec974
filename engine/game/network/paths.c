#include "game/network/paths.h"

#include "core/file.h"
#include "core/path.h"

static char *folder_of(const SkPathFence *fence, const SkScene *scene)
{
    char *folder = sk_scene_folder(scene);
    return folder ? folder : sk_strdup(fence->root);
}

/* Windows opens a device for these, in any folder and with any extension. */
static bool is_device(const char *name)
{
    static const char *const plain[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    size_t length = strcspn(name, "./ ");
    for (size_t i = 0; i < SK_COUNT(plain); i++) {
        if (length == strlen(plain[i]) && sk_starts_with_nocase(name, plain[i]))
            return true;
    }
    bool is_port = sk_starts_with_nocase(name, "com") || sk_starts_with_nocase(name, "lpt");
    return is_port && length == 4 && name[3] >= '0' && name[3] <= '9';
}

/* Relative, and read alike by every system. `climbs` says whether it has a "..". */
static bool is_well_formed(const char *path, bool *climbs)
{
    *climbs = false;
    if (sk_path_is_absolute(path) || strpbrk(path, ":\\"))
        return false;
    for (const char *name = path; *name;) {
        size_t length = strcspn(name, "/");
        bool is_parent = length == 2 && sk_starts_with(name, "..");
        /* Windows drops the dots and spaces at the end of a name. */
        bool is_blank = length > 1 && strspn(name, ". ") >= length;
        if (is_device(name) || (is_blank && !is_parent))
            return false;
        *climbs |= is_parent;
        name += length + (name[length] == '/');
    }
    return true;
}

static bool is_trusted(const SkPathFence *fence, const char *absolute)
{
    for (size_t i = 0; i < fence->trusted.count; i++) {
        if (sk_equal(fence->trusted.items[i], absolute))
            return true;
    }
    return false;
}

static void trust(SkPathFence *fence, const char *folder, const char *path)
{
    char *absolute = sk_path_join(folder, path);
    if ((sk_path_is_absolute(path) || !sk_path_is_inside(fence->root, absolute)) &&
        !is_trusted(fence, absolute))
        SK_PUSH(&fence->trusted, absolute);
    else
        free(absolute);
}

void sk_fence_init(SkPathFence *fence, SkWorld *world)
{
    const SkScene *scene = sk_world_scene(world);
    const char *project = sk_mounts_project_root(sk_assets_mounts(sk_world_assets(world)));
    *fence = (SkPathFence){.root = project ? sk_strdup(project) : sk_scene_folder(scene)};
    if (!fence->root)
        fence->root = sk_path_absolute(".");
    char *folder = folder_of(fence, scene);
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        const SkTarget *target = sk_scene_target(scene, id);
        for (size_t i = 0; i < sk_target_property_count(target); i++) {
            const SkProperty *row = sk_target_property(target, i);
            if (row->type == SK_TYPE_PATH && sk_scene_get(scene, id, row).text)
                trust(fence, folder, sk_scene_get(scene, id, row).text);
        }
    }
    free(folder);
}

void sk_fence_release(SkPathFence *fence)
{
    free(fence->root);
    sk_path_list_release(&fence->trusted);
    *fence = (SkPathFence){0};
}

char *sk_fence_scene_name(const SkPathFence *fence, const SkScene *scene)
{
    char *file = sk_scene_file(scene) ? sk_path_absolute(sk_scene_file(scene)) : NULL;
    char *name = file && sk_path_is_inside(fence->root, file)
                     ? sk_path_relative(fence->root, file)
                     : sk_strdup(file ? sk_path_name(file) : "untitled.lua");
    free(file);
    return name;
}

char *sk_fence_scene_file(const SkPathFence *fence, const char *name)
{
    bool climbs;
    bool names_file = *sk_path_name(name) && !sk_equal(sk_path_name(name), ".");
    return names_file && is_well_formed(name, &climbs) && !climbs ? sk_path_join(fence->root, name)
                                                                  : NULL;
}

char *sk_fence_export(const SkPathFence *fence, const SkScene *scene, const char *path)
{
    if (!path || !sk_path_is_absolute(path) || !sk_path_is_inside(fence->root, path))
        return NULL;
    char *folder = folder_of(fence, scene);
    char *relative = sk_path_relative(folder, path);
    free(folder);
    return relative;
}

char *sk_fence_admit(const SkPathFence *fence, const SkScene *scene, const char *path)
{
    bool climbs;
    bool is_sound = is_well_formed(path, &climbs);
    if (is_sound && !climbs)
        return sk_strdup(path);
    char *folder = folder_of(fence, scene);
    char *absolute = sk_path_join(folder, path);
    free(folder);
    if (!is_trusted(fence, absolute) && !(is_sound && sk_path_is_inside(fence->root, absolute))) {
        free(absolute);
        return NULL;
    }
    /* What is not beside the scene is next sought from the root, where the same climb leads out. */
    if (!is_sound || !sk_file_info(absolute, NULL))
        return absolute;
    free(absolute);
    return sk_strdup(path);
}
