#include "script/prefabs.h"

#include "core/file.h"
#include "core/name_map.h"
#include "core/path.h"
#include "core/platform.h"
#include "scene/path_map.h"
#include "scene/prefab.h"
#include "script/prefab_library.h"
#include "script/sandbox.h"

enum {
    MAX_NESTING = 64
};

/* What a prefab may take once another has run out of time, as a share of the usual limit. */
#define SHARE_AFTER_A_TIMEOUT 0.01

/* One file. */
typedef struct Prefab {
    char *found; /* NULL stands for every file that is missing. */
    uint64_t stamp;
    SkScene *scene; /* NULL if it does not load, and then `cause` says why. */
    char *cause;
    bool is_loading;
    bool contains_itself;
} Prefab;

/* A path as a scene in some folder names it. Finding it once spares each instance the disk. */
typedef struct Request {
    char *name; /* The folder, a line end and the path. */
    char *folder;
    char *path;
    Prefab *prefab;
} Request;

struct SkPrefabLibrary {
    SkScriptHost host;
    SkMounts *own_mounts;
    SK_ARRAY(Prefab *) prefabs;
    SK_ARRAY(Request) requests;
    SkNameMap requests_by_name;
    SkReport warnings;
    int nesting;
    size_t cycles_met;
    double seconds_loading;
    double seconds_wasted; /* The part of that which went on prefabs that ran out of time. */
};

/* One scene's way into a library. */
typedef struct Source {
    SkPrefabLibrary *library;
    bool owns_library;
    char *folder; /* NULL for a scene with no file. */
} Source;

static const SkMounts *mounts_of(const SkPrefabLibrary *library)
{
    return library->host.mounts ? library->host.mounts : library->own_mounts;
}

/* An SkPathMapFn for a prefab's Source: what lies beside the prefab is named absolutely, so that it
 * is found from any scene. */
static char *pin_path(const char *path, void *user)
{
    const Source *source = user;
    SkOrigin origin = SK_FOUND_ABSOLUTE;
    char *found = sk_mounts_find(mounts_of(source->library), source->folder, path, &origin);
    if (found && origin == SK_FOUND_BESIDE)
        return found;
    free(found);
    return NULL;
}

static char *first_error(const SkReport *report)
{
    SkText cause = {0};
    for (size_t i = 0; i < report->problems.count && !cause.length; i++) {
        const SkProblem *problem = &report->problems.items[i];
        if (problem->severity == SK_ERROR)
            sk_text_printf(&cause, "%s, line %d: %s", sk_path_name(problem->where.file),
                           problem->where.line, problem->message);
    }
    return sk_text_take(&cause);
}

static void load_prefab(SkPrefabLibrary *library, Prefab *prefab)
{
    SkText bytes = {0};
    SkError err;
    if (!sk_mounts_read(mounts_of(library), prefab->found, SK_MAX_SCRIPT_BYTES, &bytes, &err)) {
        prefab->cause = sk_strdup(err.message);
        sk_text_release(&bytes);
        return;
    }
    SkReport report = {0};
    size_t cycles_met = library->cycles_met;
    prefab->is_loading = true;
    library->nesting++;
    SkScriptHost host = library->host;
    host.seconds = host.seconds > 0 ? host.seconds : SK_SCRIPT_SECONDS;
    host.seconds *= library->seconds_wasted > 0 ? SHARE_AFTER_A_TIMEOUT : 1;
    double start = sk_clock_seconds(), before = library->seconds_loading;
    prefab->scene = sk_load_bytes(&bytes, prefab->found, &host, library, &report);
    double seconds = sk_clock_seconds() - start;
    double own_seconds = seconds - (library->seconds_loading - before);
    library->seconds_loading = before + seconds;
    if (!prefab->scene && own_seconds >= host.seconds)
        library->seconds_wasted += own_seconds;
    library->nesting--;
    prefab->is_loading = false;
    if (prefab->scene) {
        sk_scene_map_paths(prefab->scene, pin_path, sk_scene_prefab_source(prefab->scene)->user);
        sk_report_append(&library->warnings, &report);
    } else {
        prefab->cause = first_error(&report);
        prefab->contains_itself = library->cycles_met != cycles_met;
    }
    sk_report_release(&report);
    sk_text_release(&bytes);
}

/* Takes `found` over. */
static Prefab *add_prefab(SkPrefabLibrary *library, char *found)
{
    Prefab *prefab = SK_NEW(Prefab, 1);
    prefab->found = found;
    SK_PUSH(&library->prefabs, prefab);
    return prefab;
}

static Prefab *prefab_at(SkPrefabLibrary *library, char *found)
{
    for (size_t i = 0; i < library->prefabs.count; i++) {
        if (sk_equal(library->prefabs.items[i]->found, found)) {
            free(found);
            return library->prefabs.items[i];
        }
    }
    Prefab *prefab = add_prefab(library, found);
    if (!found) {
        prefab->cause = sk_strdup("the file was not found");
        return prefab;
    }
    prefab->stamp = sk_mounts_stamp(mounts_of(library), found);
    if (library->nesting >= MAX_NESTING) {
        prefab->cause = sk_format("prefabs nest deeper than the limit of %d", MAX_NESTING);
        return prefab;
    }
    load_prefab(library, prefab);
    return prefab;
}

static const Prefab *request(const Source *source, const char *path)
{
    SkPrefabLibrary *library = source->library;
    char *name = sk_format("%s\n%s", source->folder ? source->folder : "", path);
    uint32_t index = 0;
    if (sk_name_map_get(&library->requests_by_name, name, &index)) {
        free(name);
        return library->requests.items[index].prefab;
    }
    Prefab *prefab =
        prefab_at(library, sk_mounts_find(mounts_of(library), source->folder, path, NULL));
    sk_name_map_put(&library->requests_by_name, name, (uint32_t)library->requests.count);
    SK_PUSH(&library->requests,
            (Request){name, sk_strdup(source->folder), sk_strdup(path), prefab});
    return prefab;
}

static bool allows(void *user, const char *path, SkError *err)
{
    const Source *source = user;
    const Prefab *prefab = request(source, path);
    if (!prefab->is_loading && !prefab->contains_itself)
        return true;
    source->library->cycles_met++;
    return sk_fail(err, "a prefab cycle: '%s' would contain itself", path);
}

static const SkScene *find(void *user, const char *path, SkError *err)
{
    if (!allows(user, path, err))
        return NULL;
    const Prefab *prefab = request(user, path);
    if (!prefab->scene)
        sk_fail(err, "%s", prefab->cause);
    return prefab->scene;
}

static void destroy_library(SkPrefabLibrary *library)
{
    for (size_t i = 0; i < library->prefabs.count; i++) {
        Prefab *prefab = library->prefabs.items[i];
        sk_scene_destroy(prefab->scene);
        free(prefab->found);
        free(prefab->cause);
        free(prefab);
    }
    for (size_t i = 0; i < library->requests.count; i++) {
        free(library->requests.items[i].name);
        free(library->requests.items[i].folder);
        free(library->requests.items[i].path);
    }
    SK_RELEASE(&library->prefabs);
    SK_RELEASE(&library->requests);
    sk_name_map_release(&library->requests_by_name);
    sk_report_release(&library->warnings);
    sk_mounts_destroy(library->own_mounts);
    free(library);
}

static void destroy_source(void *user)
{
    Source *source = user;
    if (source->owns_library)
        destroy_library(source->library);
    free(source->folder);
    free(source);
}

static void connect(SkScene *scene, SkPrefabLibrary *library, bool owns_library)
{
    Source *source = SK_NEW(Source, 1);
    *source = (Source){library, owns_library, sk_scene_folder(scene)};
    sk_scene_set_prefab_source(
        scene, (SkPrefabSource){
                   .find = find, .allows = allows, .destroy = destroy_source, .user = source});
}

void sk_prefabs_share(SkScene *prefab, SkPrefabLibrary *library)
{
    connect(prefab, library, false);
}

void sk_prefabs_attach(SkScene *scene, const SkScriptHost *host)
{
    SkPrefabLibrary *library = SK_NEW(SkPrefabLibrary, 1);
    library->host = *host;
    library->own_mounts = host->mounts ? NULL : sk_mounts_create(NULL);
    /* The scene itself counts as loading for as long as it is open. */
    if (sk_scene_file(scene))
        add_prefab(library, sk_path_absolute(sk_scene_file(scene)))->is_loading = true;
    connect(scene, library, true);
}

/* NULL for a scene whose prefabs come from elsewhere, or that has none. */
static SkPrefabLibrary *library_of(const SkScene *scene)
{
    const SkPrefabSource *source = sk_scene_prefab_source(scene);
    return source->find == find ? ((const Source *)source->user)->library : NULL;
}

double sk_prefabs_seconds_loading(const SkScene *scene)
{
    const SkPrefabLibrary *library = library_of(scene);
    if (!library)
        return 0;
    return library->seconds_loading - (library->nesting ? library->seconds_wasted : 0);
}

void sk_prefabs_set_memory_taken(const SkScene *scene, size_t bytes)
{
    if (library_of(scene))
        library_of(scene)->host.memory_taken = bytes;
}

void sk_prefabs_report(const SkScene *scene, SkReport *report)
{
    sk_report_append(report, &library_of(scene)->warnings);
}

static bool has_changed(const SkPrefabLibrary *library, const Request *request)
{
    const Prefab *prefab = request->prefab;
    char *found = sk_mounts_find(mounts_of(library), request->folder, request->path, NULL);
    bool is_same = sk_equal(found, prefab->found) &&
                   (!found || prefab->is_loading ||
                    sk_mounts_stamp(mounts_of(library), found) == prefab->stamp);
    free(found);
    return !is_same;
}

bool sk_prefabs_poll(SkScene *scene)
{
    const SkPrefabLibrary *library = library_of(scene);
    for (size_t i = 0; library && i < library->requests.count; i++) {
        if (has_changed(library, &library->requests.items[i])) {
            SkScriptHost host = library->host; /* Attaching destroys the library. */
            sk_prefabs_attach(scene, &host);
            return true;
        }
    }
    return false;
}
