#include "asset/model_files.h"

#include "asset/model_build.h"
#include "core/path.h"

#define PLACEHOLDER_NAME "placeholder"

static char *find_beside(SkLoad *load, const char *folder, const char *path)
{
    SkOrigin origin = SK_FOUND_BESIDE;
    char *found = sk_mounts_find(sk_load_mounts(load), folder, path, &origin);
    if (origin == SK_FOUND_BESIDE)
        return found;
    free(found);
    return NULL;
}

static char *find_by_tails(SkLoad *load, const char *folder, const char *path)
{
    char *found = sk_mounts_find(sk_load_mounts(load), folder, path, NULL);
    for (const char *slash = strchr(path, '/'); slash && !found; slash = strchr(slash + 1, '/'))
        found = find_beside(load, folder, slash + 1);
    return found;
}

static char *find_in_texture_folders(SkLoad *load, const char *folder, const char *path)
{
    char *stem = sk_path_stem(sk_load_path(load));
    char *unpacked = sk_format("%s.fbm", stem); /* Where FBX tools put embedded textures. */
    const char *const places[] = {"textures", "../textures", unpacked};
    char *found = find_by_tails(load, folder, path);
    for (size_t i = 0; i < SK_COUNT(places) && !found; i++) {
        char *candidate = sk_path_join(places[i], sk_path_name(path));
        found = find_beside(load, folder, candidate);
        free(candidate);
    }
    free(unpacked);
    free(stem);
    return found;
}

static char *find_in_any_format(SkLoad *load, const char *folder, const char *path)
{
    static const char *const extensions[] = {".png", ".tga", ".jpg"};
    /* A format that cannot be read, such as DDS, is tried last, for the sake of its message. */
    bool is_readable = sk_path_is_image(path);
    char *found = is_readable ? find_in_texture_folders(load, folder, path) : NULL;
    int stem_length = (int)(strlen(path) - strlen(sk_path_extension(path)));
    for (size_t i = 0; i < SK_COUNT(extensions) && !found; i++) {
        char *candidate = sk_format("%.*s%s", stem_length, path, extensions[i]);
        found = find_in_texture_folders(load, folder, candidate);
        free(candidate);
    }
    return found || is_readable ? found : find_in_texture_folders(load, folder, path);
}

typedef char *FindFn(SkLoad *load, const char *folder, const char *path);

static char *find_or_await(SkLoad *load, const char *typed, FindFn *find)
{
    char *folder = sk_path_folder(sk_load_path(load));
    char *path = sk_path_normalise(typed);
    /* Merely asking after //host/share makes Windows log in there, which no model may cause. */
    const char *local = path;
    while (sk_starts_with(path, "//") && *local == '/')
        local++;
    char *found = find(load, folder, local);
    if (!found) {
        sk_load_await(load, folder, local);
        char *by_name = sk_mounts_find(sk_load_mounts(load), folder, sk_path_name(local), NULL);
        if (!by_name)
            sk_load_await(load, folder, sk_path_name(local));
        free(by_name);
    }
    free(path);
    free(folder);
    return found;
}

char *sk_model_find_file(SkLoad *load, const char *path)
{
    return find_or_await(load, path, find_by_tails);
}

char *sk_model_find_texture(SkLoad *load, const char *path)
{
    return find_or_await(load, path, find_in_any_format);
}

const SkImage *sk_model_load_texture(SkLoad *load, const char *path)
{
    char *found = sk_model_find_texture(load, path);
    SkError err;
    const SkImage *image = found ? sk_load_image(load, found, &err) : NULL;
    if (!found)
        sk_load_report(load, SK_WARNING, "cannot find texture '%s'", path);
    else if (!image)
        sk_load_report(load, SK_WARNING, "cannot load texture '%s': %s", found, err.message);
    free(found);
    return image;
}

static const SkImage *placeholder_of(SkModel *model)
{
    for (uint32_t i = 0; i < model->texture_count; i++) {
        if (sk_equal(model->textures[i].name, PLACEHOLDER_NAME))
            return model->textures[i].image;
    }
    return sk_model_add_texture(model, PLACEHOLDER_NAME, sk_image_create_placeholder());
}

void sk_model_set_map(SkModel *model, SkModelMaterial *material, SkMapKind kind, const char *name,
                      const SkImage *image)
{
    if (image)
        material->maps[kind].image = sk_model_add_texture(model, name, image);
    else
        material->maps[kind].image = kind == SK_MAP_BASE_COLOR ? placeholder_of(model) : NULL;
    if (!image && kind == SK_MAP_EMISSIVE)
        material->emissive = glms_vec3_zero();
}
