/* One shared copy of each model, image or other asset, loaded at once or in the background, and
 * loaded again when its files change.
 *
 * These functions belong to one thread, the owner's. Workers only ever finish loads; what the
 * owner sees changes in sk_assets_get, sk_assets_update and sk_assets_finish and nowhere else. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"
#include "asset/primitives.h"

typedef struct SkAssets SkAssets;
/* A file as a scene names it. Several names for one file share their data. */
typedef struct SkAsset SkAsset;

extern const SkAssetKind sk_model_kind; /* SkModel. */
extern const SkAssetKind sk_image_kind; /* SkImage. */
extern const SkAssetKind sk_text_kind;  /* A NUL-terminated string, decoded to UTF-8. */

/* Takes over the mounts; NULL stands for none. */
SkAssets *sk_assets_create(SkMounts *mounts);
/* Cancels what is loading, and frees every asset, held or not. Accepts NULL. */
void sk_assets_destroy(SkAssets *assets);
const SkMounts *sk_assets_mounts(const SkAssets *assets);
/* Takes over other mounts and looks every name up again, as sk_assets_poll does. */
void sk_assets_set_mounts(SkAssets *assets, SkMounts *mounts);
const SkModelMesh *sk_assets_primitive(SkAssets *assets, SkPrimitive primitive);

/* Returns the asset, ready or failed; never NULL. `folder` is the scene's, or NULL. Asking again
 * costs one hash lookup. The caller becomes a holder.
 *
 * Further lines in `path` name companions, which the kind's loader is given. Those of a model are
 * files whose clips it takes: "hero.fbx\nwalk.fbx\nrun.fbx". */
SkAsset *sk_assets_get(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                       const char *path);
/* The same, but returns at once, and leaves the loading to a worker. */
SkAsset *sk_assets_request(SkAssets *assets, const SkAssetKind *kind, const char *folder,
                           const char *path);
/* Lets go, so that sk_assets_trim may free the asset. Accepts NULL. */
void sk_asset_drop(SkAsset *asset);

typedef enum SkAssetState {
    SK_ASSET_LOADING, /* For the first time: while it reloads, an asset stays as it was. */
    SK_ASSET_READY,
    SK_ASSET_FAILED, /* Missing, damaged or cancelled. */
} SkAssetState;

SkAssetState sk_asset_state(const SkAsset *asset);
/* NULL while loading; after a failure, the kind's placeholder or NULL. It stays valid until the
 * first sk_assets_trim after the revision has changed. */
const void *sk_asset_data(const SkAsset *asset);
const SkModel *sk_asset_model(const SkAsset *asset);
const SkImage *sk_asset_image(const SkAsset *asset);
/* Changes whenever the state or the data does. */
uint64_t sk_asset_revision(const SkAsset *asset);
/* The found path (core/mounts.h), or NULL if the file is missing. */
const char *sk_asset_found_path(const SkAsset *asset);
/* Why it failed, with the file's name; NULL unless it has. */
const char *sk_asset_error(const SkAsset *asset);
/* Adds the failure as a warning, and the loader's warnings and notes, all placed at `where`. */
void sk_asset_report(const SkAsset *asset, SkWhere where, SkReport *report);
/* Appends the found paths of all the files that the asset was made from, its own first. */
void sk_asset_list_files(const SkAsset *asset, SkPathList *list);

/* Called, on any thread, when a load ends or moves on. It should only post a message that
 * makes the owner call sk_assets_update. */
typedef void SkWakeFn(void *user);
void sk_assets_set_wake(SkAssets *assets, SkWakeFn *wake, void *user);

/* Takes in the loads that have ended. True if some asset's revision changed. */
bool sk_assets_update(SkAssets *assets);
/* Waits for every load, then updates. */
bool sk_assets_finish(SkAssets *assets);
/* Changes whenever the revision of any asset does. */
uint64_t sk_assets_revision(const SkAssets *assets);

typedef struct SkAssetProgress {
    size_t pending;   /* Files that no update has taken in yet; 0 when idle. */
    float fraction;   /* From 0 to 1, of all that was asked for since the cache was last idle. */
    const char *file; /* A pending file's found path, or NULL; valid until the next trim. */
} SkAssetProgress;

SkAssetProgress sk_assets_progress(SkAssets *assets);
/* Stops every load without waiting. Those assets fail as cancelled, or keep their old data, until
 * they are asked for again. */
void sk_assets_cancel(SkAssets *assets);

/* Looks at the disk, and starts background loads for the held assets whose files have changed,
 * appeared or gone. Call it about once a second. */
void sk_assets_poll(SkAssets *assets);
/* Frees the assets that nobody holds, and data that a reload has replaced. Call it once every
 * holder has caught up with the revisions. */
void sk_assets_trim(SkAssets *assets);
