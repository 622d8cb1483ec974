/* How the selected mesh's model is imported. The selected mesh is the primary, or the first mesh
 * under it. Settings live in a file beside the model, so changing one is no undo step. */
#pragma once

#include "asset/import_settings.h"
#include "editor/model/editor.h"

typedef enum EdImportField {
    ED_IMPORT_SCALE,
    ED_IMPORT_FACING,
    ED_IMPORT_CLIP_FILE, /* By index. One past the last adds a file, and NULL removes one. */
    ED_IMPORT_CUT_NAME,  /* Likewise, for the clips that are cut from others. */
    ED_IMPORT_CUT_SOURCE,
    ED_IMPORT_CUT_START,
    ED_IMPORT_CUT_END,
    ED_IMPORT_COLOR_MAP, /* By the index of the model's material. NULL gives back the model's own.
                          */
    ED_IMPORT_NORMAL_MAP,
    ED_IMPORT_FIELD_COUNT,
} EdImportField;

/* NULL with no such mesh, and while its file is loading. */
const SkModel *ed_selected_model(EdEditor *editor);
/* Its found path, which the caller frees. NULL too for one inside an archive. */
char *ed_selected_model_file(EdEditor *editor);

/* Takes what was typed, or an asset's path, then saves the settings and reloads the model. */
bool ed_set_import_field(EdEditor *editor, EdImportField field, size_t index, const char *text,
                         SkError *err);
/* The entry for a material of that name, or NULL. */
SkMaterialSettings *ed_material_settings(const SkImportSettings *settings, const char *name);

/* Adds a node on the mesh's bones for each light and camera of its model, as one undo step. */
bool ed_add_model_fittings(EdEditor *editor, SkError *err);
