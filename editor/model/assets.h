/* The files that scenes use. An asset's path runs from the project's root, or from a mount; outside
 * a project it runs from the scene's folder. */
#pragma once

#include "editor/model/editor.h"

typedef enum EdAssetKind {
    ED_ASSET_OTHER,
    ED_ASSET_MODEL,
    ED_ASSET_IMAGE,
    ED_ASSET_LEVEL,
    ED_ASSET_PREFAB, /* A script in neither of the next two folders. */
    ED_ASSET_SCENE,  /* A script in scenes/. */
    ED_ASSET_SCRIPT, /* A script in scripts/. */
    ED_ASSET_SHADER,
    ED_ASSET_FONT,
    ED_ASSET_SOUND,
    ED_ASSET_ARCHIVE,
    ED_ASSET_KIND_COUNT,
} EdAssetKind;

/* By its name alone. */
EdAssetKind ed_asset_kind(const char *path);
EdAssetKind ed_asset_kind_for(SkFileKind kind); /* What a path row takes. */
const char *ed_asset_icon(EdAssetKind kind);
const char *ed_asset_noun(EdAssetKind kind);

/* Where the editor keeps assets: the project's root, else the scene's folder, else NULL. */
const char *ed_assets_folder(const EdEditor *editor);
/* Fills an empty list with the files of every kind but ED_ASSET_OTHER, mounted ones included. */
void ed_list_assets(const EdEditor *editor, SkPathList *paths);
/* The found path (core/mounts.h) of an asset's path or an absolute one, which the caller frees. */
char *ed_find_asset(const EdEditor *editor, const char *path, SkError *err);
/* Whether the file or folder lies in ed_assets_folder, and so can be moved and deleted. */
bool ed_owns_asset(const EdEditor *editor, const char *path);

/* Asks for a file of that kind. NULL if the user cancels; the caller frees it. */
char *ed_pick_asset(EdEditor *editor, EdAssetKind kind);

/* Copies a file into a folder of the project, or with NULL into the usual one for its kind. A model
 * brings its textures, and is refused if it is damaged. A file that is there already is not copied
 * again. Gives the asset's path, which the caller frees. */
char *ed_import_asset(EdEditor *editor, const char *file, const char *folder, SkError *err);
/* Writes a model as .skm: beside it if it is the project's, and otherwise in models/. */
char *ed_convert_model(EdEditor *editor, const char *path, SkError *err);
/* Adds a level from a .bsp file, or mounts a pk3 or zip file and adds its level if it has just one.
 */
bool ed_import_level(EdEditor *editor, const char *file, SkError *err);

/* Renames or moves a file or folder, and rewrites what refers to it: the open scene with its
 * history, exported scripts, glTF files and project.json. It warns of other files that name it. */
bool ed_move_asset(EdEditor *editor, const char *from, const char *to, SkError *err);
/* Asks, then moves a file or folder to .skene/trash. */
bool ed_delete_asset(EdEditor *editor, const char *path, SkError *err);

/* Keeps the window alive until the asset is no longer loading. To give up, it calls
 * sk_assets_cancel. Without one, the editor blocks. */
typedef void EdWaitFn(const SkAsset *asset, void *user);
void ed_set_waiter(EdEditor *editor, EdWaitFn *wait, void *user);
