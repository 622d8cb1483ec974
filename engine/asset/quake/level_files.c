#include "asset/quake/level_files.h"

#include "asset/quake/sky_box.h"
#include "core/jobs.h"
#include "core/name_map.h"
#include "core/path.h"

/* The share of the progress bar that is done before any image is decoded. */
#define PROGRESS_BEFORE_IMAGES 0.15F

typedef struct Request {
    char *key;
    char *found[SK_SKY_BOX_FACES]; /* NULL where missing. A plain image has only the first. */
    bool is_sky_box;
} Request;

struct SkLevelFiles {
    SkLoad *load;
    char *game_folder; /* NULL if the map is in an archive, which is mounted anyway. */
    SK_ARRAY(Request) requests;
    SkNameMap request_numbers;
};

SkLevelFiles *sk_level_files_create(SkLoad *load)
{
    SkLevelFiles *files = SK_NEW(SkLevelFiles, 1);
    files->load = load;
    if (sk_mounts_is_archived(sk_load_mounts(load), sk_load_path(load)))
        return files;
    char *folder = sk_path_folder(sk_load_path(load));
    files->game_folder =
        sk_equal_nocase(sk_path_name(folder), "maps") ? sk_path_folder(folder) : sk_strdup(folder);
    free(folder);
    return files;
}

static void release_request(Request *request)
{
    free(request->key);
    for (int face = 0; face < SK_SKY_BOX_FACES; face++)
        free(request->found[face]);
}

void sk_level_files_destroy(SkLevelFiles *files)
{
    for (size_t i = 0; i < files->requests.count; i++)
        release_request(&files->requests.items[i]);
    SK_RELEASE(&files->requests);
    sk_name_map_release(&files->request_numbers);
    free(files->game_folder);
    free(files);
}

SkLoad *sk_level_files_load(const SkLevelFiles *files)
{
    return files->load;
}

static char *find(const SkLevelFiles *files, const char *path)
{
    const SkMounts *mounts = sk_load_mounts(files->load);
    char *found = sk_mounts_find(mounts, sk_load_scene_folder(files->load), path, NULL);
    if (!found && files->game_folder)
        found = sk_mounts_find(mounts, files->game_folder, path, NULL);
    return found;
}

static void list_scripts_from(const SkLevelFiles *files, const char *folder, SkOrigin last_origin,
                              SkPathList *list)
{
    const SkMounts *mounts = sk_load_mounts(files->load);
    SkPathList names = {0};
    sk_mounts_list(
        mounts, (SkListing){.folder = folder, .under = "scripts", .extension = ".shader"}, &names);
    for (size_t i = 0; i < names.count; i++) {
        SkOrigin origin = SK_FOUND_IN_MOUNT;
        char *found = sk_mounts_find(mounts, folder, names.items[i], &origin);
        if (found && origin <= last_origin)
            SK_PUSH(list, found);
        else
            free(found);
    }
    sk_path_list_release(&names);
}

void sk_level_files_list_scripts(const SkLevelFiles *files, SkPathList *list)
{
    list_scripts_from(files, sk_load_scene_folder(files->load), SK_FOUND_IN_MOUNT, list);
    if (files->game_folder)
        list_scripts_from(files, files->game_folder, SK_FOUND_BESIDE, list);
}

/* A map names its files from the game's root, and may not reach above it. NULL if it tries. */
static char *path_within_game(const char *name)
{
    char *path = sk_path_normalise(name + strspn(name, "/\\"));
    if (!sk_path_is_absolute(path) && !sk_starts_with(path, "../"))
        return path;
    free(path);
    return NULL;
}

static char *find_image(const SkLevelFiles *files, const char *name, bool should_await)
{
    static const char *const extensions[] = {".tga", ".jpg", ".png", ".jpeg", ".bmp"};
    char *stem = path_within_game(name);
    if (!stem)
        return NULL;
    char *found = NULL;
    if (sk_path_is_image(stem)) {
        found = find(files, stem);
        stem[strlen(stem) - strlen(sk_path_extension(stem))] = '\0';
    }
    for (size_t i = 0; !found && i < SK_COUNT(extensions); i++) {
        char *path = sk_format("%s%s", stem, extensions[i]);
        found = find(files, path);
        if (!found && should_await)
            sk_load_await(files->load, sk_load_scene_folder(files->load), path);
        free(path);
    }
    free(stem);
    return found;
}

/* Takes the request over. One that has been made before gets its old number. */
static int32_t submit(SkLevelFiles *files, Request request)
{
    uint32_t number = (uint32_t)files->requests.count;
    if (sk_name_map_get(&files->request_numbers, request.key, &number)) {
        release_request(&request);
    } else {
        SK_PUSH(&files->requests, request);
        sk_name_map_put(&files->request_numbers, request.key, number);
    }
    return (int32_t)number;
}

int32_t sk_level_files_image(SkLevelFiles *files, const char *name, bool *is_missing)
{
    char *found = find_image(files, name, false);
    if (!found) {
        found = find_image(files, name, true);
        sk_load_report(files->load, SK_WARNING, "cannot find texture '%s'", name);
    }
    if (is_missing)
        *is_missing = !found;
    return submit(files, (Request){.key = sk_strdup(found ? found : ""), .found = {found}});
}

bool sk_level_files_sky_box(SkLevelFiles *files, const char *name, int32_t *image)
{
    static const char *const suffixes[SK_SKY_BOX_FACES] = {"rt", "lf", "bk", "ft", "up", "dn"};
    Request request = {.is_sky_box = true};
    bool has_face = false;
    for (int face = 0; face < SK_SKY_BOX_FACES; face++) {
        char *face_name = sk_format("%s_%s", name, suffixes[face]);
        request.found[face] = find_image(files, face_name, false);
        has_face = has_face || request.found[face];
        free(face_name);
    }
    if (has_face) {
        request.key = sk_format("sky box %s", name);
        *image = submit(files, request);
    }
    return has_face;
}

/* NULL if it is missing or damaged. */
static const SkImage *decode(SkLoad *load, const char *found)
{
    if (!found)
        return NULL;
    SkError err;
    const SkImage *image = sk_load_image(load, found, &err);
    if (!image)
        sk_load_report(load, SK_WARNING, "cannot read texture '%s': %s", found, err.message);
    return image;
}

static const SkImage *fulfil(SkLoad *load, const Request *request)
{
    if (!request->is_sky_box) {
        const SkImage *image = decode(load, request->found[0]);
        return image ? image : sk_image_create_placeholder();
    }
    const SkImage *faces[SK_SKY_BOX_FACES];
    for (int face = 0; face < SK_SKY_BOX_FACES; face++)
        faces[face] = decode(load, request->found[face]);
    const SkImage *box = sk_sky_box_create(faces);
    for (int face = 0; face < SK_SKY_BOX_FACES; face++)
        sk_image_destroy(faces[face]);
    return box;
}

typedef struct Decoding {
    const SkLevelFiles *files;
    const SkImage **images;
    atomic_size_t done;
} Decoding;

static void decode_range(void *user, size_t begin, size_t end)
{
    Decoding *decoding = user;
    const SkLevelFiles *files = decoding->files;
    for (size_t i = begin; i < end && !sk_load_is_cancelled(files->load); i++) {
        decoding->images[i] = fulfil(files->load, &files->requests.items[i]);
        float share =
            (float)(atomic_fetch_add(&decoding->done, 1) + 1) / (float)files->requests.count;
        sk_load_set_progress(files->load, glm_lerp(PROGRESS_BEFORE_IMAGES, 1, share));
    }
}

bool sk_level_files_decode_images(SkLevelFiles *files, SkLevel *level)
{
    sk_load_set_progress(files->load, PROGRESS_BEFORE_IMAGES);
    SK_RESIZE(&level->images, files->requests.count);
    Decoding decoding = {.files = files, .images = level->images.items};
    SkJobs *jobs = sk_jobs_create(0);
    sk_jobs_run(jobs, files->requests.count, 1, decode_range, &decoding);
    sk_jobs_destroy(jobs);
    return !sk_load_is_cancelled(files->load);
}
