/* Property values as people type them. */
#pragma once

#include "scene/scene.h"

/* Changes `value`, which holds the present one, in one component or with ED_ALL_COMPONENTS in all.
 * Text stays borrowed. Ranges are left for the scene to check. */
bool ed_parse_value(SkScene *scene, const SkProperty *row, int component, const char *text,
                    SkValue *value, SkError *err);
/* The first row of the target that names a file of this kind, or NULL. */
const SkProperty *ed_file_row(const SkTarget *target, SkFileKind kind);
