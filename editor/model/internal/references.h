/* Between files and the paths by which the open scene names them. The caller frees what these give;
 * NULL is a failure. */
#pragma once

#include "editor/model/assets.h"

/* Whether the file's name fits the kind, in whatever folder it lies. */
bool ed_path_suits(EdAssetKind kind, const char *path);
/* "models", "textures" and so on. */
const char *ed_usual_folder(EdAssetKind kind);

/* The found path of what the scene names by `reference`. */
char *ed_find_reference(const EdEditor *editor, const char *reference, SkError *err);
/* The most portable way for the scene to name an absolute path; NULL if it is not absolute. */
char *ed_reference_to(const EdEditor *editor, const char *found);
/* The same for an asset's path or an absolute one. The file is checked, and imported if it lies
 * outside the project. */
char *ed_take_in_asset(EdEditor *editor, const char *path, SkError *err);

/* Refuses a prefab that does not load. */
bool ed_check_prefab(EdEditor *editor, const char *reference, SkError *err);
/* Refuses to write these objects over an open file, or into a prefab that would contain itself. */
bool ed_check_can_save_prefab(EdEditor *editor, const SkIdList *roots, const char *path,
                              SkError *err);
/* `prefab` has the paths of the open scene. */
bool ed_write_prefab(EdEditor *editor, SkScene *prefab, const char *path, SkError *err);
/* Fails with the report's first error. */
bool ed_fail_from_report(const SkReport *report, SkError *err);
