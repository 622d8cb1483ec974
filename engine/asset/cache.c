/* Three layers: an SkAsset is a name, an Entry is the file that some names resolve to, and an
 * SkLoadResult is one load of that file. A name goes on showing its old result until the entry has
 * a newer one, and sk_assets_trim sweeps whatever no held name reaches. */
#include "asset/cache.h"

#include "asset/image_pool.h"
#include "asset/load_queue.h"
#include "core/name_map.h"

typedef struct Entry {
    char *key;
    const SkAssetKind *kind;
    char *found; /* NULL for a missing file, which has an entry for each of its names. */
    SkLoadResult *result;
    SkLoad *load; /* The one under way, or NULL. */
    bool is_outdated;
    bool is_cancelled; /* Left alone until it is asked for again. */
    bool is_marked;
} Entry;

struct SkAsset {
    char *key;
    const SkAssetKind *kind;
    char *folder;
    char *path;
    char *companions; /* NULL for none. */
    Entry *entry;
    SkLoadResult *shown;
    const void *data;
    uint64_t revision;
    size_t holders;
};

typedef struct Placeholder {
    const SkAssetKind *kind;
    void *data;
} Placeholder;

struct SkAssets {
    SkMounts *mounts;
    SkLoadQueue *queue;
    SK_ARRAY(SkAsset *) names;
    SK_ARRAY(Entry *) entries;
    SK_ARRAY(SkLoadResult *) results;
    SK_ARRAY(Placeholder) placeholders;
    SkNameMap names_by_key;
    SkNameMap entries_by_key;
    SkText scratch_key;
    SkModelMesh primitives[SK_PRIMITIVE_COUNT];
    uint64_t revision;
    uint64_t updated_revision; /* As of the last sk_assets_update. */
    size_t pending;            /* Entries with a load. */
    size_t finished;           /* Loads taken in since none was pending. */
    bool has_news;             /* Some name may be behind its entry. */
};

/* Entries */

static void set_result(SkAssets *assets, Entry *entry, SkLoadResult *result)
{
    entry->result = result;
    SK_PUSH(&assets->results, result);
    assets->has_news = true;
}

static void forget_load(SkAssets *assets, Entry *entry)
{
    entry->load = NULL;
    assets->pending--;
    assets->finished = assets->pending ? assets->finished + 1 : 0;
}

static void take_load(SkAssets *assets, Entry *entry)
{
    set_result(assets, entry, sk_load_take(entry->load));
    forget_load(assets, entry);
}

static void abandon_load(SkAssets *assets, Entry *entry)
{
    if (!entry->load)
        return;
    sk_load_abandon(entry->load);
    forget_load(assets, entry);
    entry->is_outdated = true;
}

static Entry *entry_for(SkAssets *assets, const SkAsset *asset)
{
    char *found = sk_mounts_find(assets->mounts, asset->folder, asset->path, NULL);
    char *file_key = found ? sk_found_path_key(found) : sk_format("?%s", asset->path);
    /* Companions are looked up from the scene's folder, so that too sets the file apart. */
    char *key = sk_format("%p\n%s\n%s\n%s", (const void *)asset->kind, file_key,
                          asset->companions && asset->folder ? asset->folder : "",
                          asset->companions ? asset->companions : "");
    free(file_key);
    uint32_t index = 0;
    if (sk_name_map_get(&assets->entries_by_key, key, &index)) {
        free(key);
        free(found);
        return assets->entries.items[index];
    }
    Entry *entry = SK_NEW(Entry, 1);
    *entry = (Entry){.key = key, .kind = asset->kind, .found = found, .is_outdated = true};
    sk_name_map_put(&assets->entries_by_key, key, (uint32_t)assets->entries.count);
    SK_PUSH(&assets->entries, entry);
    if (!found) {
        char *error = sk_format("cannot find %s '%s'", asset->kind->noun, asset->path);
        set_result(assets, entry, sk_load_result_create_failure(asset->kind, NULL, error));
    }
    return entry;
}

static void destroy_entry(SkAssets *assets, Entry *entry)
{
    abandon_load(assets, entry);
    free(entry->key);
    free(entry->found);
    free(entry);
}

/* Names */

/* Resolves the name afresh, and gives its entry a load if the disk is ahead of it. */
static void look_at_disk(SkAssets *assets, SkAsset *asset)
{
    Entry *entry = entry_for(assets, asset);
    assets->has_news |= entry != asset->entry;
    asset->entry = entry;
    if (!entry->found || entry->load)
        return;
    if (entry->is_outdated || sk_load_result_is_stale(entry->result, assets->mounts)) {
        entry->load = sk_load_queue_add(assets->queue, entry->kind, assets->mounts, asset->folder,
                                        entry->found, asset->companions);
        entry->is_outdated = entry->is_cancelled = false;
        assets->pending++;
    }
}

static const void *placeholder_for(SkAssets *assets, const SkAssetKind *kind)
{
    for (size_t i = 0; i < assets->placeholders.count; i++) {
        if (assets->placeholders.items[i].kind == kind)
            return assets->placeholders.items[i].data;
    }
    if (!kind->create_placeholder)
        return NULL;
    SK_PUSH(&assets->placeholders, (Placeholder){kind, kind->create_placeholder()});
    return SK_LAST(&assets->placeholders).data;
}

static void catch_up(SkAssets *assets, SkAsset *asset)
{
    SkLoadResult *result = asset->entry->result;
    if (!result || result == asset->shown)
        return;
    asset->shown = result;
    asset->data = result->data ? result->data : placeholder_for(assets, asset->kind);
    asset->revision = ++assets->revision;
}

static SkAsset *name_for(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                         const char *path)
{
    SkText *key = &assets->scratch_key;
    sk_text_truncate(key, 0);
    sk_text_printf(key, "%p\n%s\n%s", (const void *)kind, folder ? folder : "", path);
    uint32_t index = 0;
    if (sk_name_map_get(&assets->names_by_key, key->data, &index))
        return assets->names.items[index];
    SkAsset *asset = SK_NEW(SkAsset, 1);
    asset->key = sk_strdup(key->data);
    asset->kind = kind;
    asset->folder = sk_strdup(folder);
    size_t length = strcspn(path, "\n");
    asset->path = sk_strndup(path, length);
    asset->companions = path[length] ? sk_strdup(path + length + 1) : NULL;
    sk_name_map_put(&assets->names_by_key, asset->key, (uint32_t)assets->names.count);
    SK_PUSH(&assets->names, asset);
    return asset;
}

static SkAsset *hold(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                     const char *path)
{
    SkAsset *asset = name_for(assets, kind, folder, path);
    /* Polling passes over names that nobody holds, so those may be out of date. */
    if (asset->holders++ == 0 || asset->entry->is_cancelled)
        look_at_disk(assets, asset);
    return asset;
}

static void destroy_name(SkAsset *asset)
{
    free(asset->key);
    free(asset->folder);
    free(asset->path);
    free(asset->companions);
    free(asset);
}

SkAsset *sk_assets_get(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                       const char *path)
{
    SkAsset *asset = hold(assets, kind, folder, path);
    if (asset->entry->load)
        take_load(assets, asset->entry);
    catch_up(assets, asset);
    return asset;
}

SkAsset *sk_assets_request(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                           const char *path)
{
    SkAsset *asset = hold(assets, kind, folder, path);
    if (asset->entry->load)
        sk_load_start(asset->entry->load);
    else if (asset->holders == 1)
        catch_up(assets, asset);
    return asset;
}

void sk_asset_drop(SkAsset *asset)
{
    if (asset && asset->holders)
        asset->holders--;
}

SkAssetState sk_asset_state(const SkAsset *asset)
{
    if (!asset->shown)
        return SK_ASSET_LOADING;
    return asset->shown->data ? SK_ASSET_READY : SK_ASSET_FAILED;
}

const void *sk_asset_data(const SkAsset *asset)
{
    return asset->data;
}

const SkModel *sk_asset_model(const SkAsset *asset)
{
    return asset->kind == &sk_model_kind ? asset->data : NULL;
}

const SkImage *sk_asset_image(const SkAsset *asset)
{
    return asset->kind == &sk_image_kind ? asset->data : NULL;
}

uint64_t sk_asset_revision(const SkAsset *asset)
{
    return asset->revision;
}

const char *sk_asset_found_path(const SkAsset *asset)
{
    return asset->entry->found;
}

const char *sk_asset_error(const SkAsset *asset)
{
    return asset->shown ? asset->shown->error : NULL;
}

void sk_asset_report(const SkAsset *asset, SkWhere where, SkReport *report)
{
    const SkLoadResult *result = asset->shown;
    if (result && result->error)
        sk_report_add(report, SK_WARNING, where, "%s", result->error);
    for (size_t i = 0; result && i < result->report.problems.count; i++) {
        const SkProblem *problem = &result->report.problems.items[i];
        sk_report_add(report, problem->severity, where, "%s", problem->message);
    }
}

void sk_asset_list_files(const SkAsset *asset, SkPathList *list)
{
    for (size_t i = 0; asset->shown && i < asset->shown->watches.count; i++) {
        const SkWatch *watch = &asset->shown->watches.items[i];
        if (!watch->is_awaited && watch->stamp)
            SK_PUSH(list, sk_strdup(watch->path));
    }
}

/* The cache as a whole */

SkAssets *sk_assets_create(SkMounts *mounts)
{
    SkAssets *assets = SK_NEW(SkAssets, 1);
    assets->mounts = mounts ? mounts : sk_mounts_create(NULL);
    assets->queue = sk_load_queue_create();
    return assets;
}

void sk_assets_destroy(SkAssets *assets)
{
    if (!assets)
        return;
    for (size_t i = 0; i < assets->names.count; i++)
        assets->names.items[i]->holders = 0;
    sk_assets_trim(assets);
    sk_load_queue_destroy(assets->queue);
    for (size_t i = 0; i < assets->placeholders.count; i++)
        assets->placeholders.items[i].kind->destroy(assets->placeholders.items[i].data);
    for (size_t i = 0; i < SK_PRIMITIVE_COUNT; i++)
        sk_mesh_release(&assets->primitives[i]);
    SK_RELEASE(&assets->names);
    SK_RELEASE(&assets->entries);
    SK_RELEASE(&assets->results);
    SK_RELEASE(&assets->placeholders);
    sk_name_map_release(&assets->names_by_key);
    sk_name_map_release(&assets->entries_by_key);
    sk_text_release(&assets->scratch_key);
    sk_mounts_destroy(assets->mounts);
    free(assets);
}

const SkMounts *sk_assets_mounts(const SkAssets *assets)
{
    return assets->mounts;
}

void sk_assets_set_mounts(SkAssets *assets, SkMounts *mounts)
{
    /* Any file that a load read may now be found elsewhere. */
    for (size_t i = 0; i < assets->entries.count; i++) {
        abandon_load(assets, assets->entries.items[i]);
        assets->entries.items[i]->is_outdated = true;
    }
    sk_load_queue_drain(assets->queue);
    sk_mounts_destroy(assets->mounts);
    assets->mounts = mounts ? mounts : sk_mounts_create(NULL);
    sk_assets_poll(assets);
}

const SkModelMesh *sk_assets_primitive(SkAssets *assets, SkPrimitive primitive)
{
    SkModelMesh *mesh = &assets->primitives[primitive];
    if (!mesh->vertex_count)
        sk_mesh_init_primitive(mesh, primitive);
    return mesh;
}

void sk_assets_set_wake(SkAssets *assets, SkWakeFn *wake, void *user)
{
    sk_load_queue_set_wake(assets->queue, wake, user);
}

bool sk_assets_update(SkAssets *assets)
{
    for (size_t i = 0; assets->pending && i < assets->entries.count; i++) {
        Entry *entry = assets->entries.items[i];
        if (entry->load && sk_load_is_done(entry->load))
            take_load(assets, entry);
    }
    for (size_t i = 0; assets->has_news && i < assets->names.count; i++)
        catch_up(assets, assets->names.items[i]);
    assets->has_news = false;
    bool has_changed = assets->updated_revision != assets->revision;
    assets->updated_revision = assets->revision;
    return has_changed;
}

bool sk_assets_finish(SkAssets *assets)
{
    /* From the back, to run here the loads that the workers would reach last. */
    for (size_t i = assets->entries.count; assets->pending && i-- > 0;) {
        if (assets->entries.items[i]->load)
            take_load(assets, assets->entries.items[i]);
    }
    return sk_assets_update(assets);
}

uint64_t sk_assets_revision(const SkAssets *assets)
{
    return assets->revision;
}

SkAssetProgress sk_assets_progress(SkAssets *assets)
{
    SkAssetProgress progress = {.pending = assets->pending, .fraction = 1};
    if (!assets->pending)
        return progress;
    float done = (float)assets->finished;
    for (size_t i = assets->entries.count; i-- > 0;) {
        const Entry *entry = assets->entries.items[i];
        if (entry->load) {
            done += sk_load_progress(entry->load);
            progress.file = entry->found;
        }
    }
    progress.fraction = done / (float)(assets->finished + assets->pending);
    return progress;
}

void sk_assets_cancel(SkAssets *assets)
{
    for (size_t i = 0; i < assets->entries.count; i++) {
        Entry *entry = assets->entries.items[i];
        if (!entry->load)
            continue;
        abandon_load(assets, entry);
        entry->is_cancelled = true;
        if (!entry->result) {
            char *error =
                sk_format("loading %s '%s' was cancelled", entry->kind->noun, entry->found);
            set_result(assets, entry,
                       sk_load_result_create_failure(entry->kind, entry->found, error));
        }
    }
}

void sk_assets_poll(SkAssets *assets)
{
    for (size_t i = 0; i < assets->names.count; i++) {
        SkAsset *asset = assets->names.items[i];
        if (!asset->holders || asset->entry->is_cancelled)
            continue;
        look_at_disk(assets, asset);
        if (asset->entry->load)
            sk_load_start(asset->entry->load);
    }
    if (assets->has_news)
        sk_load_queue_wake_owner(assets->queue);
}

/* Sweeping. Each step keeps what is marked, and marks what that reaches. */

static void sweep_names(SkAssets *assets)
{
    size_t kept = 0;
    for (size_t i = 0; i < assets->names.count; i++) {
        SkAsset *asset = assets->names.items[i];
        if (!asset->holders) {
            sk_name_map_remove(&assets->names_by_key, asset->key);
            destroy_name(asset);
            continue;
        }
        asset->entry->is_marked = true;
        if (asset->shown)
            asset->shown->is_marked = true;
        if (kept != i)
            sk_name_map_put(&assets->names_by_key, asset->key, (uint32_t)kept);
        assets->names.items[kept++] = asset;
    }
    assets->names.count = kept;
}

static void sweep_entries(SkAssets *assets)
{
    size_t kept = 0;
    for (size_t i = 0; i < assets->entries.count; i++) {
        Entry *entry = assets->entries.items[i];
        if (!entry->is_marked) {
            sk_name_map_remove(&assets->entries_by_key, entry->key);
            destroy_entry(assets, entry);
            continue;
        }
        entry->is_marked = false;
        if (entry->result)
            entry->result->is_marked = true;
        if (kept != i)
            sk_name_map_put(&assets->entries_by_key, entry->key, (uint32_t)kept);
        assets->entries.items[kept++] = entry;
    }
    assets->entries.count = kept;
}

static void sweep_results(SkAssets *assets)
{
    size_t kept = 0;
    for (size_t i = 0; i < assets->results.count; i++) {
        SkLoadResult *result = assets->results.items[i];
        if (!result->is_marked) {
            sk_load_result_destroy(result);
            continue;
        }
        result->is_marked = false;
        assets->results.items[kept++] = result;
    }
    assets->results.count = kept;
}

void sk_assets_trim(SkAssets *assets)
{
    sweep_names(assets);
    sweep_entries(assets);
    sweep_results(assets);
    sk_load_queue_trim(assets->queue);
}
